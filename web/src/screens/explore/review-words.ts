// Which words go with the review's verdicts.
import type { Move, Refutation, Review, ReviewedMove, Side, Slip } from "../../engine/protocol";
import type { Key } from "../../language/en";
import type { Words } from "../../language/language";

const mostNamed = 4;

function verdictKey(reviewed: ReviewedMove, side: Side): Key {
  const { verdict, value, best, onlyMove, repeats, unranked } = reviewed;
  const couldWin = best.winner === side;
  if (verdict === "slower") {
    return couldWin ? "review.slower" : "review.less-stubborn";
  }
  if (verdict === "blunder") {
    if (repeats) {
      return "review.win-to-repetition";
    }
    if (value.winner === "draw") {
      return "review.win-to-draw";
    }
    return couldWin ? "review.win-to-loss" : "review.draw-to-loss";
  }
  if (reviewed.conceded) {
    return `review.${side}-concede`;
  }
  if (onlyMove) {
    return couldWin ? "review.only-win" : "review.only-draw";
  }
  return unranked ? "review.holds" : "review.best";
}

export function blunders({ moves }: Review): number[] {
  return moves.flatMap(({ verdict }, index) => (verdict === "blunder" ? index : []));
}

/** The indices of the moves that are no blunders, but cost room for error or a goat. */
export function narrowingMoves({ moves }: Review): number[] {
  return moves.flatMap(({ narrowedTo, savingMove }, index) =>
    narrowedTo || savingMove ? index : [],
  );
}

export function nameBetter({ say }: Words, better: Move[]): string {
  const names = better.map((move) => move.text);
  const moves = [...names.slice(0, mostNamed), ...(names.length > mostNamed ? ["…"] : [])].join(
    ", ",
  );
  return names.length > 0 ? say("review.better", { moves }) : "";
}

function describeRoom({ say }: Words, { room, narrowedTo }: ReviewedMove): string {
  if (room && narrowedTo) {
    const { safe: safeNext, legal: legalNext } = narrowedTo;
    return say("review.narrows", { ...room, safeNext, legalNext });
  }
  return room ? say("review.room", { ...room }) : "";
}

/** Of the move with this index, which `side` made. A blunder's better moves are kept back. */
export function explainMove(words: Words, review: Review, index: number, side: Side): string[] {
  const { say } = words;
  const reviewed = review.moves[index];
  if (!reviewed) {
    return [];
  }
  const { verdict, better, savingMove } = reviewed;
  return [
    say(verdictKey(reviewed, side)),
    verdict === "blunder" ? "" : nameBetter(words, better),
    index === review.decidingMove ? say("review.decided") : "",
    savingMove ? say("review.gives-goat", { move: savingMove.text }) : "",
    describeRoom(words, reviewed),
  ].filter(Boolean);
}

export function explainSlip({ say }: Words, { move, loss, plies }: Slip): string {
  return say(`search.loses-${loss}`, { move: move.text, plies });
}

export function explainRefutation({ say }: Words, { line, repeats }: Refutation): string {
  const move = line.first.text;
  if (repeats || line.winner === "draw") {
    return say("review.try-draws", { move });
  }
  return say(line.exact ? "review.try-loses" : "review.try-loses-somehow", { move });
}

export function summarise({ say }: Words, review: Review): string[] {
  const tally = (side: Side) => {
    const { moves, slower, blunders } = review[side];
    return slower === null
      ? say(`review.${side}-unranked`, { moves, blunders })
      : say(`review.${side}`, { moves, slower, blunders });
  };
  return [
    review.decidingMove === null ? say("review.no-blunder") : "",
    tally("goats"),
    tally("tigers"),
    say("review.legend"),
    review.ignoredRepetition === null ? "" : say("review.ignored-repetition"),
  ].filter(Boolean);
}
