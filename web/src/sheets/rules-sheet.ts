// "How to play": the rules in four pictures, drawn on the board of the game itself.
import type { App } from "../app/app";
import { Board } from "../board/board";
import type { Game, Lesson } from "../engine/protocol";
import type { Words } from "../language/language";
import { html } from "../ui/dom";
import { openSheet } from "../ui/sheet";

function lessonSection(
  { say }: Words,
  game: Game,
  lesson: Lesson,
  signal: AbortSignal,
): HTMLElement {
  const { topic, position, moves } = lesson;
  const board = new Board(game, 0, signal);
  board.element.inert = true;
  board.show({ position, advice: moves });
  const facts = { goats: game.goats, opening: game.openingGoats, kills: game.capturesToWin };
  const hasOpening = topic === "placing" && game.openingGoats > 1;
  return html(
    "section",
    { class: "lesson" },
    board.element,
    html("h3", {}, say(`rules.${topic}`)),
    html("p", {}, say(hasOpening ? "rules.opening-text" : `rules.${topic}-text`, facts)),
  );
}

/** Of the record's game. */
export async function openRules(app: App, record: string): Promise<void> {
  const { words } = app;
  const { game, lessons } = await app.engine.call("lessons", { record });
  const content = html("div", { class: "rules", tabindex: 0 });
  const { signal } = openSheet(words, words.say("home.rules"), content);
  const notes = (["draws", "moving", "plies"] as const).map((topic) =>
    html(
      "section",
      {},
      html("h3", {}, words.say(`rules.${topic}`)),
      html("p", {}, words.say(`rules.${topic}-text`)),
    ),
  );
  content.append(...lessons.map((lesson) => lessonSection(words, game, lesson, signal)), ...notes);
}
