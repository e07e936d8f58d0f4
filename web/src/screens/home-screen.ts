// The first screen.
import type { App, Screen } from "../app/app";
import { linkRoute, rulesParts } from "../app/links";
import type { Side } from "../engine/protocol";
import { languageCodes, Words } from "../language/language";
import { takeNewVersion } from "../site/offline";
import { openRules } from "../sheets/rules-sheet";
import { unlockButton } from "../sheets/unlock-sheet";
import { keptGames } from "../state/library";
import { changeSettings, settings } from "../state/settings";
import { button, chooser } from "../ui/controls";
import { html } from "../ui/dom";
import {
  chosenGame,
  chosenLevel,
  chosenRules,
  gameChooser,
  levelChooser,
  modeButtons,
  repetitionChooser,
} from "../app/choices";

function heading(app: App): HTMLElement {
  const { say, code } = app.words;
  const names = languageCodes.map((each) => [each, new Words(each).say("language.name")] as const);
  const language = chooser<string>(names, code, (chosen) => {
    changeSettings({ language: chosen });
    void app.navigator.refresh();
  });
  language.setAttribute("aria-label", say("app.language"));
  for (const option of language.options) {
    option.lang = option.value;
  }
  const name = html(
    "div",
    { class: "under-notices" },
    html("h1", {}, say("app.name")),
    html("p", {}, say("app.motto")),
  );
  return html("header", {}, name, language);
}

/** The game that was played last, if it is unfinished. */
async function continueButton(app: App): Promise<HTMLElement | null> {
  const last = keptGames().find(({ origin }) => origin === "played");
  const summary =
    last && (await app.engine.call("summarise", { record: last.record }).catch(() => null));
  if (!last || !summary?.playable) {
    return null;
  }
  const act = (): void => {
    app.navigator.go({ screen: "play", id: last.id });
  };
  return button({ label: app.words.say("home.continue"), icon: "play", look: "primary", act });
}

function startOfChosenGame(app: App): Promise<string> {
  return app.engine.call("compose", rulesParts(chosenRules(app)));
}

function otherScreens(app: App): HTMLElement {
  const { say } = app.words;
  const rules = (): void => {
    app.attempt(async () => openRules(app, await startOfChosenGame(app)));
  };
  const games = (): void => {
    app.navigator.go({ screen: "games" });
  };
  const explore = (): void => {
    app.navigator.go(linkRoute(rulesParts(chosenRules(app))));
  };
  return html(
    "nav",
    { class: "tools" },
    button({ label: say("home.rules"), icon: "question", act: rules }),
    button({ label: say("home.games"), icon: "folder", act: games }),
    button({ label: say("home.explore"), icon: "lens", act: explore }),
  );
}

function noteOnLevel(app: App): string {
  const { say } = app.words;
  const { game, repetition } = chosenRules(app);
  const whyNoPack = app.whyNoPack(game);
  if (whyNoPack) {
    return say(whyNoPack);
  }
  if (settings().level !== "perfect") {
    return "";
  }
  if (!app.hasPack(game)) {
    return say("home.stand-in", { level: say("level.casual") });
  }
  return repetition === "ban" ? say("home.strongest") : "";
}

/** What the person should know of the level that they chose, and of this copy of the page. */
function notes(app: App, signal: AbortSignal): HTMLElement {
  const { say } = app.words;
  const [standIn, offline] = [html("p"), html("p")];
  const take = button({
    label: say("app.update"),
    look: "primary",
    act: takeNewVersion,
  });
  const update = html("div", { class: "update" }, html("p", {}, say("app.new-version")), take);
  const show = (): void => {
    standIn.textContent = noteOnLevel(app);
    const { state, hasNewVersion } = app.offline;
    offline.textContent = state === "ready" || state === null ? "" : say(`offline.${state}`);
    update.hidden = !hasNewVersion;
  };
  show();
  app.watch(show, signal);
  return html("div", { class: "notes" }, standIn, offline, update);
}

export const homeScreen: Screen = async (app, signal) => {
  const start = async (person: Side | null): Promise<void> => {
    const moment = { record: await startOfChosenGame(app), ply: 0 };
    const level = chosenLevel(app, chosenGame(app));
    app.navigator.go(await app.begin(moment, { person, level }, true, signal));
  };
  const game = () => chosenGame(app);
  const chosen = (): void => {
    app.changed();
  };
  return html(
    "div",
    { class: "home" },
    heading(app),
    await continueButton(app),
    modeButtons(app, start),
    html(
      "div",
      { class: "pickers" },
      gameChooser(app, chosen),
      levelChooser(app, () => chosenRules(app), signal),
    ),
    repetitionChooser(app),
    unlockButton(app, game, signal, "until deleted"),
    notes(app, signal),
    otherScreens(app),
  );
};
