// Which words go with the review's verdicts.
import type { Review, ReviewedMove, Side } from "../../engine/protocol";
import type { Key } from "../../language/en";
import type { Words } from "../../language/language";

const mostNamed = 4;

function verdictKey({ verdict, value, best, onlyMove, repeats }: ReviewedMove, side: Side): Key {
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
  if (onlyMove) {
    return couldWin ? "review.only-win" : "review.only-draw";
  }
  // With no distances, a move that keeps a win or a loss may still not be the best.
  return value.winner !== "draw" && value.plies === null ? "review.holds" : "review.best";
}

/** Of the move with this index, which `side` made. */
export function explainMove({ say }: Words, review: Review, index: number, side: Side): string[] {
  const reviewed = review.moves[index];
  if (!reviewed) {
    return [];
  }
  const names = reviewed.better.map((move) => move.text);
  const moves = [...names.slice(0, mostNamed), ...(names.length > mostNamed ? ["…"] : [])].join(
    ", ",
  );
  return [
    say(verdictKey(reviewed, side)),
    names.length > 0 ? say("review.better", { moves }) : "",
    index === review.decidingMove ? say("review.decided") : "",
  ].filter(Boolean);
}

export function summarise({ say }: Words, review: Review): string[] {
  return [
    review.decidingMove === null ? say("review.no-blunder") : "",
    say("review.goats", { ...review.goats }),
    say("review.tigers", { ...review.tigers }),
    review.ignoredRepetition === null ? "" : say("review.ignored-repetition"),
  ].filter(Boolean);
}
