// What the person picks before a game: the game, the level and their side.
import type { App } from "../app/app";
import { type Game, levels, type Side } from "../engine/protocol";
import { at } from "../board/vector";
import { changeSettings, settings } from "../state/settings";
import { art } from "../ui/art";
import { button, chooser } from "../ui/controls";
import { html, picture } from "../ui/dom";

export function chosenGame(app: App): Game {
  return app.games.find(({ name }) => name === settings().game) ?? at(app.games, 0);
}

export function gameChooser(app: App, chosen: () => void): HTMLElement {
  const options = app.games.map((game) => [game.name, app.words.title(game)] as const);
  const select = chooser(options, chosenGame(app).name, (game) => {
    changeSettings({ game });
    chosen();
  });
  return html("label", {}, html("span", {}, app.words.say("home.game")), select);
}

/** `game` is asked again whenever something has changed, as is whether its pack is here. */
export function levelChooser(app: App, game: () => Game, signal: AbortSignal): HTMLElement {
  const { say } = app.words;
  const options = levels.map((level) => [level, say(`level.${level}`)] as const);
  const select = chooser(options, settings().level, (level) => {
    changeSettings({ level });
    app.changed();
  });
  const nameTopLevel = (): void => {
    const name = say(app.hasPack(game()) ? "level.perfect" : "level.locked");
    const option = at([...select.options], levels.indexOf("perfect"));
    if (option.text !== name) {
      option.text = name;
    }
  };
  nameTopLevel();
  app.watch(nameTopLevel, signal);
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
