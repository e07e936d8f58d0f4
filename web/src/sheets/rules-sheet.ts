// "How to play": the rules in four pictures, drawn on the board of the game itself.
import type { App } from "../app/app";
import { Board } from "../board/board";
import type { Game, Lesson } from "../engine/protocol";
import type { Words } from "../language/words";
import { html } from "../ui/dom";
import { openSheet } from "../ui/sheet";

function lessonSection(words: Words, game: Game, lesson: Lesson, signal: AbortSignal): HTMLElement {
  const { position, moves = [] } = lesson;
  const told = [html("h3", {}, words.tell(lesson.heading)), html("p", {}, words.tell(lesson.text))];
  if (!position) {
    return html("section", {}, ...told);
  }
  const board = new Board(words, game, 0, signal);
  board.element.inert = true;
  board.show({ position, advice: moves });
  return html("section", { class: "lesson miniature" }, board.element, ...told);
}

/** Of the record's game. */
export async function openRules(app: App, record: string): Promise<void> {
  const { words } = app;
  const { game, lessons } = await app.engine.call("lessons", { record });
  const content = html("div", { class: "rules", tabindex: 0 });
  const { signal } = openSheet(words, words.say("home.rules"), content);
  content.closest("dialog")?.classList.add("wide");
  content.append(...lessons.map((lesson) => lessonSection(words, game, lesson, signal)));
}
