// What the person picks before a game: the game, the level, the rule of repetition and their side.
import { languages } from "../language/language";
import type { App } from "./app";
import {
  type Game,
  type Level,
  levels,
  type Line,
  repetitions,
  type Side,
} from "../engine/protocol";
import { at } from "../board/vector";
import { changeSettings, settings } from "../state/settings";
import { art } from "../ui/art";
import { button, chooser } from "../ui/controls";
import { html, picture } from "../ui/dom";

export function chosenGame(app: App): Game {
  const wanted = settings().game ?? languages.find(({ code }) => code === app.words.code)?.game;
  return app.games.find(({ name }) => name === wanted) ?? at(app.games, 0);
}

export type Rules = Pick<Line, "game" | "repetition">;

export function chosenRules(app: App): Rules {
  return { game: chosenGame(app), repetition: settings().repetition };
}

export function chosenLevel(app: App, game: Game): Level {
  return app.levelIn(game, settings().level);
}

export function repetitionChooser(app: App): HTMLElement {
  const { say } = app.words;
  const options = repetitions.map((rule) => [rule, say(`repetition.${rule}`)] as const);
  const select = chooser(options, settings().repetition, (repetition) => {
    changeSettings({ repetition });
    app.changed();
  });
  return html("label", { class: "repetition" }, html("span", {}, say("home.repetition")), select);
}

export function gameChooser(app: App, chosen: () => void): HTMLElement {
  const options = app.games.map((game) => [game.name, app.words.tell(game.title)] as const);
  const select = chooser(options, chosenGame(app).name, (game) => {
    changeSettings({ game });
    chosen();
  });
  return html("label", {}, html("span", {}, app.words.say("home.game")), select);
}

/** `rules` is asked again whenever something has changed, as is whether their pack is here. */
export function levelChooser(app: App, rules: () => Rules, signal: AbortSignal): HTMLElement {
  const { say } = app.words;
  const options = levels.map((level) => [level, say(`level.${level}`)] as const);
  const select = chooser(options, settings().level, (level) => {
    changeSettings({ level });
    app.changed();
  });
  const top = at([...select.options], levels.indexOf("perfect"));
  const showTopLevel = (): void => {
    const { game, repetition } = rules();
    const level = say(repetition === "ban" ? "level.strongest" : "level.perfect");
    const name = app.hasPack(game) ? level : say("network.locked", { level });
    if (top.text !== name) {
      top.text = name;
    }
    const cannotBeHad = app.whyNoPack(game) !== null;
    if (top.disabled !== cannotBeHad) {
      top.disabled = top.hidden = cannotBeHad;
      select.value = chosenLevel(app, game);
    }
  };
  showTopLevel();
  app.watch(showTopLevel, signal);
  return html("label", {}, html("span", {}, say("home.level")), select);
}

export function modeButtons(app: App, start: (person: Side | null) => Promise<void>): HTMLElement {
  const modes = [
    ["home.tiger", "tigers"],
    ["home.goat", "goats"],
    ["home.both", null],
  ] as const;
  const buttons = modes.map(([key, person]) => {
    const act = (): void => {
      app.attempt(() => start(person));
    };
    const element = button({ label: app.words.say(key), act });
    const sides: Side[] = person ? [person] : ["tigers", "goats"];
    element.prepend(html("span", { class: "faces" }, ...sides.map((side) => picture(art[side]))));
    return element;
  });
  return html("div", { class: "modes" }, ...buttons);
}
