// Plays whole games on the page's own worker, and times each call from the question to the reply.
import type { Calls } from "../../src/engine/calls";
import type { Reply } from "../../src/engine/messages";
import type { Seating } from "../../src/engine/protocol";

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

/**
 * Runs in an idle page, and gives the game's record too. The person takes every hint, and every
 * draw that `perfect` offers; or `unaided`, plays 60 plies as `expert` does, which reads no pack.
 * A `record` is only reviewed.
 */
export async function timeGame({
  seed,
  unaided,
  record: given,
}: {
  seed: number;
  unaided?: boolean;
  record?: string;
}): Promise<Times & { record: string }> {
  const times: Times = { reply: [], hint: [], review: [] };
  async function call<Name extends keyof Calls>(
    name: Name,
    request: Parameters<Calls[Name]>[0],
    list: number[] = [],
  ) {
    const began = performance.now();
    const { data } = await new Promise<MessageEvent<Reply>>((resolve) => {
      lastWorker.addEventListener("message", resolve, { once: true });
      lastWorker.postMessage({ name, request, id: 0 });
    });
    list.push(performance.now() - began);
    if (!("answer" in data)) {
      throw new Error(JSON.stringify(data));
    }
    return data.answer as ReturnType<Calls[Name]>;
  }

  if (given) {
    await call("review", { record: given }, times.review);
    return { ...times, record: given };
  }
  const record = await call("compose", { game: seed % 4 < 2 ? "bagh-bakri" : "bagh-chal" });
  const seating: Seating = { person: seed % 2 === 0 ? "goats" : "tigers", level: "perfect" };
  const start = await call("begin", { record, ply: 0, seating, date: "", afresh: true });
  let play = await call("play", { saved: start, action: { kind: "look" } });
  if (play.playing_level !== "perfect") {
    throw new Error("the engine does not have the pack");
  }
  while (!play.result && (unaided ? play.plies < 60 : !play.offers_draw)) {
    const { saved } = play;
    if (play.is_computers_turn) {
      play = await call("play", { saved, action: { kind: "reply", seed } }, times.reply);
    } else if (unaided) {
      const other: Seating = {
        person: seating.person === "goats" ? "tigers" : "goats",
        level: "expert",
      };
      const begun = await call("begin", {
        ...saved,
        ply: play.plies,
        seating: other,
        date: "",
        afresh: false,
      });
      const { last_move } = await call("play", { saved: begun, action: { kind: "reply", seed } });
      play = await call("play", {
        saved,
        action: { kind: "move", from: null, to: 0, ...last_move },
      });
    } else {
      const { move } = await call("hint", saved, times.hint);
      play = await call("play", { saved, action: { kind: "move", ...move } });
    }
  }
  await call("review", play.saved, times.review);
  return { ...times, record: play.saved.record };
}
