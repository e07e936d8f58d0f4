// What stands over the board: the engine's prompt, unless there is something more pressing.
import type { Side } from "../../engine/protocol";
import type { Words } from "../../language/words";
import type { Session } from "./session";

export interface Commentary {
  heading: string;
  detail: string;
  /** Whose face goes with it; none for a draw. */
  side: Side | null;
  tone: "plain" | "advice" | "bad" | "end";
}

export function commentaryOn({ say, tell }: Words, { play, asides }: Session): Commentary {
  const { heading, detail, side } = play.prompt;
  const prompt = { heading: tell(heading), detail: tell(detail), side };
  if (play.result) {
    return { ...prompt, tone: "end" };
  }
  if (asides.warning) {
    return { heading: say("play.coach"), detail: tell(asides.warning), side, tone: "bad" };
  }
  if (asides.isStuck) {
    return { ...prompt, detail: say("play.stuck"), tone: "bad" };
  }
  if (asides.hint) {
    return { ...prompt, detail: tell(asides.hint.words), tone: "advice" };
  }
  if (asides.isDrawOffered) {
    return { ...prompt, detail: say("play.draw-offered"), tone: "advice" };
  }
  return { ...prompt, tone: "plain" };
}

/** Why the person cannot move just now. */
export function whyLocked({ say, tell }: Words, { play, asides }: Session): string | null {
  if (play.locked === null) {
    return null;
  }
  return asides.warning && !play.result ? say("play.locked-coach") : tell(play.locked);
}
