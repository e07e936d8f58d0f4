// A second look at one bad move: another try at it, or the answer. The engine judges and tells.
import type { App } from "../../app/app";
import type { Message, Mistake, Proposal, ToldLine } from "../../engine/protocol";
import type { Study } from "./study";

export interface SecondLook {
  /** The ply before the move, where each of these lines leaves the game. */
  ply: number;
  stage: "asking" | "refuted" | "found" | "answered";
  words: Message;
  title?: Message | null;
  /** What refutes a try, or the two lines that show why. */
  lines?: ToldLine[];
  caveat?: Message | null;
}

function mistakeAt({ record, review }: Study, ply: number): Mistake {
  return { record, ply, exact: review !== null };
}

export async function askAgain(app: App, study: Study, ply: number): Promise<SecondLook> {
  const words = await app.ask(study.game, "task", mistakeAt(study, ply));
  await study.visit({ ply, tried: null });
  return { ply, stage: "asking", words };
}

/** A wrong try is shown where it goes wrong, and the rest of the line that punishes it is there to walk. */
export async function judgeTry(
  app: App,
  study: Study,
  ply: number,
  move: Proposal,
): Promise<SecondLook> {
  const { holds, words, line } = await app.ask(study.game, "try", {
    ...mistakeAt(study, ply),
    move,
  });
  await study.follow(ply, line.moves, line.plies);
  return holds ? { ply, stage: "found", words } : { ply, stage: "refuted", words, lines: [line] };
}

export async function showAnswer(app: App, study: Study, ply: number): Promise<SecondLook> {
  const why = await app.ask(study.game, "explain", mistakeAt(study, ply));
  const first = why.lines[why.starts_with_better ? 1 : 0];
  await (first
    ? study.follow(ply, first.moves, first.plies)
    : study.visit({ ply: ply + 1, tried: null }));
  return { ply, stage: "answered", ...why };
}
