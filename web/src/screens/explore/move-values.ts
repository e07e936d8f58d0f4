// The value of each move: as badges on the board, and as a list.
import type { Badge } from "../../board/badges";
import type { ExploredMove, Move, Value } from "../../engine/protocol";
import type { Words } from "../../language/language";
import { html } from "../../ui/dom";
import { describeValue } from "../play/commentary";

function badgeText(words: Words, { winner, plies }: Value): string {
  if (winner === "draw") {
    return "=";
  }
  return words.say(`badge.${winner}`) + (plies === null ? "" : words.number(plies));
}

export function badgesOf(words: Words, moves: ExploredMove[]): Badge[] {
  return moves.flatMap(({ move, value }) =>
    value ? { move, text: badgeText(words, value), winner: value.winner } : [],
  );
}

export function moveList(
  words: Words,
  moves: ExploredMove[],
  play: (move: Move) => void,
): HTMLElement {
  const rows = moves.map(({ move, value, replies, losingReplies }) => {
    const traps = { losing: losingReplies, count: replies };
    const row = html(
      "button",
      { type: "button" },
      value &&
        html(
          "span",
          { class: `badge ${value.winner}`, "aria-hidden": "true" },
          badgeText(words, value),
        ),
      html("strong", {}, move.text),
      html(
        "span",
        {},
        value && describeValue(words, value),
        losingReplies > 0 && html("small", {}, words.say("explore.traps", traps)),
      ),
    );
    row.addEventListener("click", () => {
      play(move);
    });
    return html("li", {}, row);
  });
  return html("ul", { class: "move-list" }, ...rows);
}
