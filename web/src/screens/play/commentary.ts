// Which words go with the state of a game.
import type {
  Game,
  Hint,
  Play,
  Repetition,
  Result,
  Seating,
  Side,
  Value,
  Warning,
} from "../../engine/protocol";
import type { Words } from "../../language/language";
import type { Session } from "./session";

export interface Commentary {
  heading: string;
  detail: string;
  /** Whose face goes with it; none for a draw. */
  side: Side | null;
  tone: "plain" | "advice" | "bad" | "end";
}

export function describeSeating(
  words: Words,
  { person, level }: Seating,
  repetition: Repetition,
): string {
  const { say } = words;
  const seating = person
    ? say(`play.as-${person}`, { level: words.level(level, repetition) })
    : say("play.two-players");
  return repetition === "ban" ? `${seating} · ${say("play.under-ban")}` : seating;
}

export function describeValue({ say }: Words, { winner, plies }: Value): string {
  return winner === "draw" || plies === null
    ? say(`value.${winner}`)
    : say(`value.${winner}-in`, { plies });
}

export function describeEnd({ say }: Words, game: Game, { winner, cause }: Result): string {
  if (cause === "resignation") {
    return say(winner === "goats" ? "end.tigers-resigned" : "end.goats-resigned");
  }
  if (cause === "ban") {
    return say(winner === "goats" ? "end.tigers-banned" : "end.goats-banned");
  }
  return say(`end.${cause}`, { count: game.capturesToWin });
}

function describeHint({ say }: Words, { move: { text: move }, value }: Hint, side: Side): string {
  if (!value) {
    return say("hint.unproven", { move });
  }
  if (value.winner !== side) {
    return say(value.winner === "draw" ? "hint.draws" : "hint.lost", { move });
  }
  const { plies } = value;
  return plies === null ? say("hint.wins", { move }) : say("hint.wins-in", { move, plies });
}

function describeWarning({ say }: Words, { value }: Warning): string {
  if (!value) {
    return say("coach.goat-lost");
  }
  const { winner, plies } = value;
  if (winner === "draw") {
    return say("coach.slips");
  }
  return plies === null ? say(`coach.${winner}`) : say(`coach.${winner}-within`, { plies });
}

/** For what is said from the solution. A search keeps to the ban. */
function withCaveat({ say }: Words, play: Play, sentence: string, isFromPack: boolean): string {
  return isFromPack && play.repetition === "ban"
    ? `${sentence} ${say("value.ignores-ban")}`
    : sentence;
}

function instruction({ say }: Words, play: Play): string {
  if (play.isComputersTurn) {
    return say("play.thinking");
  }
  if (play.openingLeft > 0) {
    return `${say("play.how-place")} ${say("play.opening", { count: play.openingLeft })}`;
  }
  if (play.mustKill) {
    return say("play.must-kill");
  }
  if (play.hasStoodTwice) {
    return say("play.stood-twice");
  }
  if (play.position.toMove === "tigers") {
    return say("play.how-tigers");
  }
  if (play.position.shed > 0) {
    return say("play.how-place");
  }
  return say(play.position.piles.length > 0 ? "play.how-pile" : "play.how-step");
}

export function commentaryOn(words: Words, { play, asides, kept }: Session): Commentary {
  const { say } = words;
  if (play.result) {
    const { winner } = play.result;
    // A file's tags alone do not show that the computer played.
    const isFeat = play.heldPerfect && kept.origin !== "opened";
    return {
      heading: say(isFeat ? "end.held" : `end.${winner}`),
      detail: describeEnd(words, play.game, play.result),
      side: winner === "draw" ? null : winner,
      tone: "end",
    };
  }
  const side = play.position.toMove;
  const heading = say(play.seating.person === side ? "play.your-move" : `play.${side}-to-move`);
  if (asides.warning) {
    const { warning } = asides;
    const detail = withCaveat(
      words,
      play,
      describeWarning(words, warning),
      warning.exact && warning.value !== null,
    );
    return { heading: say("play.coach"), detail, side, tone: "bad" };
  }
  if (asides.isStuck) {
    return { heading, detail: say("play.stuck"), side, tone: "bad" };
  }
  if (asides.hint) {
    const { hint } = asides;
    const detail = withCaveat(words, play, describeHint(words, hint, side), hint.value !== null);
    return { heading, detail, side, tone: "advice" };
  }
  if (asides.isDrawOffered) {
    return { heading, detail: say("play.draw-offered"), side, tone: "advice" };
  }
  return { heading, detail: instruction(words, play), side, tone: "plain" };
}

/** Why the person cannot move just now. */
export function whyLocked({ say }: Words, { play, asides }: Session): string | null {
  if (play.result) {
    return say("play.locked-over");
  }
  if (play.isComputersTurn) {
    return say(asides.warning ? "play.locked-coach" : "play.locked-turn");
  }
  return null;
}
