// All that there is to learn from, in the chosen game.
import type { App, Screen } from "../../app/app";
import { chosenGame, gameChooser } from "../../app/choices";
import { linkRoute } from "../../app/links";
import { type Route, routeWith } from "../../app/routes";
import type { Training } from "../../engine/learning";
import type { Game } from "../../engine/protocol";
import { fill, html } from "../../ui/dom";
import type { Icon } from "../../ui/icons";
import { entry, listScreen } from "./list-screen";
import { gamesWithPuzzles } from "./puzzles";
import { judgeGames, trainingIn } from "./training";

function entriesFor(app: App, game: Game, { due, what_is_due, score }: Training): HTMLElement[] {
  const { say, tell } = app.words;
  const row = (icon: Icon, label: string, detail: string, route: Route | false) =>
    entry(icon, say(label), detail, route ? () => app.navigator.go(route) : null);
  const hasPuzzles = gamesWithPuzzles.includes(game.name);
  const hasPack = app.hasPack(game);
  const orWhyNot = (detail: string) =>
    hasPack ? detail : say(app.whyNoPack(game) ?? "learn.needs-solution");
  return [
    row("bulb", "course.title", say("course.about"), { screen: "course" }),
    row("star", "learn.daily", "", gamesWithPuzzles.length > 0 && { screen: "daily" }),
    row(
      "question",
      "home.puzzles",
      say(hasPuzzles ? "puzzle.about" : "learn.no-puzzles"),
      hasPuzzles && { screen: "puzzles" },
    ),
    row(
      "target",
      "home.practice",
      orWhyNot(say("practice.aim")),
      hasPack && linkRoute({ game: game.name }, "practice"),
    ),
    row(
      "undo",
      "drill.yours",
      tell(what_is_due),
      hasPack && due.length > 0 && routeWith("drill", { skipped: "0" }),
    ),
    row("book", "home.openings", "", hasPack && { screen: "book" }),
    row("chart", "score.tab", tell(score[0]?.results ?? null), { screen: "score" }),
  ];
}

export const learnScreen: Screen = async (app, signal) => {
  const game = chosenGame(app);
  const entries = html("div", { class: "stack" });
  let training = await trainingIn(app, game);
  const show = (latest = training): void => {
    training = latest;
    fill(entries, ...entriesFor(app, game, training));
  };
  show();
  app.watchPack(game, show, signal);
  judgeGames(app, game, training, show, signal);
  return listScreen(
    app,
    app.words.say("learn.title"),
    gameChooser(app, () => void app.navigator.refresh()),
    entries,
  );
};
