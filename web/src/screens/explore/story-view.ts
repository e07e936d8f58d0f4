// A line after a move, as buttons for its milestones.
import type { Message, ToldLine } from "../../engine/protocol";
import type { Words } from "../../language/language";
import { button } from "../../ui/controls";
import { html } from "../../ui/dom";
import type { Study } from "./study";

/** Where the lines leave the game, and how to show the place after so many plies of one. */
export interface Fork {
  study: Study;
  ply: number;
  go: (line: ToldLine, plies: number) => void;
}

export function lineView({ say, tell }: Words, fork: Fork, line: ToldLine): HTMLElement {
  const { study } = fork;
  const isShowing = study.steps[fork.ply]?.move.text === line.moves[0]?.text;
  const stop = (words: Message, plies: number): HTMLElement => {
    const act = (): void => {
      fork.go(line, plies);
    };
    const element = button({ label: tell(words), act });
    const isCurrent = isShowing && study.bookmark.ply === fork.ply + plies;
    element.setAttribute("aria-current", String(isCurrent));
    return element;
  };
  const first = stop(line.heading, 1);
  first.classList.add("first");
  const stops = line.stops.map(({ words, plies, is_parting }) => {
    const element = stop(words, plies);
    const move = line.moves[plies - 1]?.text ?? "";
    element.append(html("small", {}, say("story.at", { ply: plies - 1, move })));
    element.classList.toggle("parting", is_parting);
    return element;
  });
  const rest = line.note !== null && html("small", {}, tell(line.note));
  return html("div", { class: "story-line" }, first, ...stops, rest);
}
