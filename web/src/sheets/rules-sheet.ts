// "How to play": the rules in four pictures, drawn on the board of the game itself.
import type { App } from "../app/app";
import { Board } from "../board/board";
import type { Game, Lesson } from "../engine/protocol";
import type { Words } from "../language/language";
import { html } from "../ui/dom";
import { openSheet } from "../ui/sheet";
import { tellRule } from "./rules-words";

function lessonSection(words: Words, game: Game, lesson: Lesson, signal: AbortSignal): HTMLElement {
  const { topic, position, moves } = lesson;
  const board = new Board(words, game, 0, signal);
  board.element.inert = true;
  board.show({ position, advice: moves });
  const { heading, text } = tellRule(words, game, topic);
  return html(
    "section",
    { class: "lesson" },
    board.element,
    html("h3", {}, heading),
    html("p", {}, text),
  );
}

/** Of the record's game. */
export async function openRules(app: App, record: string): Promise<void> {
  const { words } = app;
  const { game, repetition, lessons } = await app.engine.call("lessons", { record });
  const content = html("div", { class: "rules", tabindex: 0 });
  const { signal } = openSheet(words, words.say("home.rules"), content);
  content.closest("dialog")?.classList.add("wide");
  const notes = ([repetition === "ban" ? "ban" : "draws", "moving", "plies"] as const).map(
    (topic) =>
      html(
        "section",
        {},
        html("h3", {}, words.say(`rules.${topic}`)),
        html("p", {}, words.say(`rules.${topic}-text`)),
      ),
  );
  content.append(...lessons.map((lesson) => lessonSection(words, game, lesson, signal)), ...notes);
}
