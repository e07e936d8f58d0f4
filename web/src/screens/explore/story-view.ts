// A line after a move, as a small board at its telling moment. A tap puts that on the large one.
import { Board } from "../../board/board";
import type { ToldLine } from "../../engine/protocol";
import type { Words } from "../../language/words";
import { button } from "../../ui/controls";
import { html } from "../../ui/dom";
import type { Study } from "./study";

/** Where the lines leave the game, and how to show one. */
export interface Fork {
  study: Study;
  ply: number;
  go: (line: ToldLine) => void;
}

export function isShowing({ study, ply }: Pick<Fork, "study" | "ply">, line: ToldLine): boolean {
  return study.steps[ply]?.move.text === line.moves[0]?.text;
}

export function lineView(
  words: Words,
  fork: Fork,
  line: ToldLine,
  signal: AbortSignal,
): HTMLElement {
  const board = new Board(words, fork.study.game, 0, signal);
  board.element.inert = true;
  board.show({ position: line.position, advice: line.arrows, rings: line.rings });
  const heading = button({
    label: words.tell(line.heading),
    act: () => {
      fork.go(line);
    },
  });
  heading.setAttribute("aria-current", String(isShowing(fork, line)));
  return html(
    "div",
    { class: "story-line miniature" },
    heading,
    board.element,
    html("small", {}, words.tell(line.state)),
  );
}
