// What the person has learnt: the puzzles and exercises that they have solved, and the training log.
import * as shelf from "./shelf";

const solvedKey = "bagh.solved";
const logKey = "bagh.training";

export function solvedIds(): Set<unknown> {
  const { ids } = { ...(shelf.read(solvedKey) as { ids?: unknown } | null) };
  return new Set(Array.isArray(ids) ? ids : []);
}

export function noteSolved(id: string): void {
  shelf.write(solvedKey, { ids: [...solvedIds().add(id)] });
}

function storedLog(): string {
  const { text } = { ...(shelf.read(logKey) as { text?: unknown } | null) };
  return typeof text === "string" ? text : "";
}

/** Stores the log that a call gives back. If another has changed it meanwhile, it calls again. */
export async function withLog<Answer extends { log: string | null }>(
  call: (logged: { log: string; now: number }) => Promise<Answer>,
): Promise<Answer> {
  for (;;) {
    const log = storedLog();
    const answer = await call({ log, now: Math.floor(Date.now() / 1000) });
    if (answer.log === null || answer.log === log) {
      return answer;
    }
    if (log === storedLog()) {
      shelf.write(logKey, { text: answer.log });
      return answer;
    }
  }
}
