// The first screen.
import type { App, Screen } from "../app/app";
import { linkRoute, rulesParts } from "../app/links";
import type { Side } from "../engine/protocol";
import { languages } from "../language/language";
import { bytesAGame } from "../packs/distant-pack";
import { describeStandIn } from "../sheets/pack-words";
import { takeNewVersion } from "../site/offline";
import { openRules } from "../sheets/rules-sheet";
import { unlockButton } from "../sheets/unlock-sheet";
import { keptGames } from "../state/library";
import { changeSettings, settings } from "../state/settings";
import { button, chooser, toggle } from "../ui/controls";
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
  const names = languages.map((each) => [each.code, each.name] as const);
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
    button({
      label: say("learn.title"),
      icon: "bulb",
      act: () => app.navigator.go({ screen: "learn" }),
    }),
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
  const distant = app.packs.distant(game.rules);
  distant?.check();
  if (settings().level !== "perfect") {
    return "";
  }
  if (!app.hasPack(game)) {
    return describeStandIn(app.words, distant?.trouble ?? null);
  }
  const data = distant && say("network.uses", { size: app.words.size(bytesAGame) });
  return [repetition === "ban" && say("home.strongest"), data].filter(Boolean).join(" ");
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

function soundSwitch(app: App): HTMLElement {
  return toggle(app.words.say("home.sound"), settings().sound, (sound) =>
    changeSettings({ sound }),
  );
}

export const homeScreen: Screen = async (app, signal) => {
  const start = async (person: Side | null): Promise<void> => {
    const moment = { record: await startOfChosenGame(app), ply: 0 };
    // From now on it stays, whatever the language.
    changeSettings({ game: chosenGame(app).name });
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
    unlockButton(app, game, signal, "always"),
    notes(app, signal),
    otherScreens(app),
    html(
      "footer",
      { class: "notes" },
      soundSwitch(app),
      app.words.code !== "en" && html("p", {}, app.words.say("language.model-made")),
    ),
  );
};
