// How the person has done against the computer.
import type { Screen } from "../../app/app";
import { chosenGame } from "../../app/choices";
import type { Tally, Training } from "../../engine/learning";
import type { Words } from "../../language/words";
import { fill, html } from "../../ui/dom";
import { listScreen } from "./list-screen";
import { judgeGames, trainingIn } from "./training";

const mostBars = 14;

function tallyView({ tell }: Words, { name, results, blunders, games }: Tally): HTMLElement {
  const bars = games.slice(-mostBars).map(({ outcome, mistakes }) => {
    const bar = html("span", { class: outcome }, String(mistakes ?? ""));
    bar.style.setProperty("--mistakes", String(mistakes ?? 0));
    return bar;
  });
  return html(
    "section",
    { class: "tally" },
    html("h2", {}, tell(name)),
    html("p", {}, tell(results)),
    html("p", {}, tell(blunders)),
    html("div", { class: "bars", "aria-hidden": "true" }, ...bars),
  );
}

export const scoreScreen: Screen = async (app, signal) => {
  const { words } = app;
  const game = chosenGame(app);
  const rows = html("div", { class: "stack" });
  const show = ({ score }: Training): void => {
    const played = score.filter(({ games }) => games.length > 0);
    fill(
      rows,
      ...played.map((tally) => tallyView(words, tally)),
      html("small", {}, words.say(played.length > 0 ? "score.legend" : "score.empty")),
    );
  };
  const training = await trainingIn(app, game);
  show(training);
  judgeGames(app, game, training, show, signal);
  return listScreen(app, words.say("score.title", { game: game.title }), rows);
};
