// How a record's game ended, which its last position alone does not always show.
import { type Engine, EngineError } from "../engine/engine";
import type { Result } from "../engine/protocol";

/** Null if it goes on, or if play went on past a draw by repetition. */
export async function resultOf(engine: Engine, record: string): Promise<Result | null> {
  try {
    const saved = { record, undone: [] };
    return (await engine.call("play", { saved, action: { kind: "look" } })).result;
  } catch (error) {
    if (error instanceof EngineError && error.failure.kind === "input") {
      return null;
    }
    throw error;
  }
}
