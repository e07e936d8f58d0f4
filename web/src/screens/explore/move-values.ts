// The value of each move: as badges on the board, and as a list.
import type { Badge } from "../../board/badges";
import type { BookMove, ExploredMove, Move } from "../../engine/protocol";
import type { Words } from "../../language/words";
import { html } from "../../ui/dom";

function kindOf({ winner, cost }: NonNullable<ExploredMove["value"]>): Badge["kind"] {
  return cost ? "concedes" : winner;
}

export function badgesOf(words: Words, moves: ExploredMove[]): Badge[] {
  return moves.flatMap(({ move, value }) =>
    value ? { move, text: words.tell(value.badge), kind: kindOf(value) } : [],
  );
}

export function moveList(
  words: Words,
  moves: (ExploredMove & Partial<BookMove>)[],
  play: (move: Move) => void,
): HTMLElement {
  const rows = moves.map(({ move, value, mirrors, note }) => {
    const row = html(
      "button",
      { type: "button" },
      value &&
        html(
          "span",
          { class: `badge ${kindOf(value)}`, "aria-hidden": "true" },
          words.tell(value.badge),
        ),
      html("strong", {}, move.text),
      mirrors ? html("small", {}, words.tell(mirrors)) : null,
      html(
        "span",
        {},
        value && words.tell(value.words),
        value?.cost ? html("small", {}, words.tell(value.cost)) : null,
        note ? html("small", {}, words.tell(note)) : null,
      ),
    );
    row.addEventListener("click", () => {
      play(move);
    });
    return html("li", {}, row);
  });
  return html("ul", { class: "move-list" }, ...rows);
}
