// Plays whole games on the page's own worker, and times each call from the question to the reply.
import type { Reply } from "../../src/engine/messages";
import type { Calls, Seating } from "../../src/engine/protocol";

export type Times = Record<"reply" | "hint" | "review", number[]>;

declare let lastWorker: Worker;

/** Runs in the page, before its script. */
export function exposeWorker(): void {
  globalThis.Worker = class extends Worker {
    constructor(...words: ConstructorParameters<typeof Worker>) {
      super(...words);
      Object.assign(globalThis, { lastWorker: this });
    }
  };
}

/** Runs in an idle page. The person takes every hint, and every draw that `perfect` offers. */
export async function timeGame(seed: number): Promise<Times> {
  const times: Times = { reply: [], hint: [], review: [] };
  async function call<Name extends keyof Calls>(
    name: Name,
    request: Parameters<Calls[Name]>[0],
    list: number[] = [],
  ) {
    const began = performance.now();
    const { data } = await new Promise<MessageEvent<Reply>>((resolve) => {
      lastWorker.addEventListener("message", resolve, { once: true });
      lastWorker.postMessage({ name, request });
    });
    list.push(performance.now() - began);
    if ("failure" in data) {
      throw new Error(data.failure.english);
    }
    return data.answer as ReturnType<Calls[Name]>;
  }

  const record = await call("compose", { game: seed % 4 < 2 ? "bagh-bakri" : "bagh-chal" });
  const seating: Seating = { person: seed % 2 === 0 ? "goats" : "tigers", level: "perfect" };
  const start = await call("begin", { record, ply: 0, seating, date: "", afresh: true });
  let play = await call("play", { saved: start, action: { kind: "look" } });
  if (play.playing_level !== "perfect") {
    throw new Error("the engine does not have the pack");
  }
  while (!play.result && !play.offers_draw) {
    const { saved } = play;
    if (play.is_computers_turn) {
      play = await call("play", { saved, action: { kind: "reply", seed } }, times.reply);
    } else {
      const { move } = await call("hint", saved, times.hint);
      play = await call("play", { saved, action: { kind: "move", ...move } });
    }
  }
  await call("review", play.saved, times.review);
  return times;
}
