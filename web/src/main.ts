// Starts the page, and shows the screen that its address names.
import "./styles/base.css";
import "./styles/board.css";
import "./styles/home.css";
import "./styles/table.css";
import "./styles/games.css";
import "./styles/rules.css";
import "./styles/review.css";
import "./styles/learn.css";

import "./polyfills";
import { App, type Screen, wantedLanguage } from "./app/app";
import { recordOfLink } from "./app/links";
import { Navigator } from "./app/navigator";
import { Problem } from "./app/problem";
import type { Route } from "./app/routes";
import { type Engine, startEngine } from "./engine/engine";
import { englishWords, wordsIn } from "./language/language";
import type { Words } from "./language/words";
import { openPacks } from "./packs/packs";
import { exploreScreen } from "./screens/explore/explore-screen";
import { gamesScreen } from "./screens/games-screen";
import { homeScreen } from "./screens/home-screen";
import { bookScreen } from "./screens/learn/book-screen";
import { courseScreen, lessonScreen } from "./screens/learn/course-screens";
import { learnScreen } from "./screens/learn/learn-screen";
import { drillScreen, practiceScreen } from "./screens/learn/practice-screen";
import { dailyScreen, puzzleScreen, puzzlesScreen } from "./screens/learn/puzzle-screens";
import { scoreScreen } from "./screens/learn/score-screen";
import { playScreen } from "./screens/play/play-screen";
import { loadingScreen, problemScreen } from "./screens/problem-screen";
import { packListener } from "./sheets/unlock-sheet";
import { isBrowserFit } from "./start/fitness";
import { deleteUnplayedGames, findGame, type KeptGame } from "./state/library";
import { recover } from "./state/shelf";
import { fill, html } from "./ui/dom";
import { Notices } from "./ui/notices";
import { closeSheets } from "./ui/sheet";
import { raiseShield, shieldEachTap } from "./ui/shield";

const stage = html("main");

function keptGame(id: string): KeptGame {
  const game = findGame(id);
  if (!game) {
    throw new Problem("games.missing");
  }
  return game;
}

function screenOf(route: Route): Screen {
  switch (route.screen) {
    case "home":
      return homeScreen;
    case "games":
      return gamesScreen;
    case "play":
      return playScreen(keptGame(route.id));
    case "review":
      return exploreScreen(keptGame(route.id), "review");
    case "explore":
      return exploreScreen(keptGame(route.id), "moves");
    case "link":
      return async (app, signal) =>
        exploreScreen(await recordOfLink(app.engine, route.query), "moves")(app, signal);
    case "learn":
      return learnScreen;
    case "course":
      return courseScreen;
    case "puzzles":
      return puzzlesScreen;
    case "daily":
      return dailyScreen;
    case "book":
      return bookScreen;
    case "score":
      return scoreScreen;
    case "lesson":
      return lessonScreen(route.query);
    case "puzzle":
      return puzzleScreen(route.query);
    case "practice":
      return practiceScreen(route.query);
    case "drill":
      return drillScreen(route.query);
    case "unknown":
      throw new Problem("link.unknown");
  }
}

async function show(app: App, route: Route, signal: AbortSignal): Promise<void> {
  // The screen that is being left shows until the next is ready, but takes no more taps.
  stage.inert = true;
  app.engine.abandon();
  await app.followLanguage();
  let screen: HTMLElement;
  try {
    screen = await screenOf(route)(app, signal);
  } catch (error) {
    const home = (): void => {
      app.navigator.replace({ screen: "home" });
    };
    screen = problemScreen(app.words, "link.bad", error, "button.menu", home);
  }
  if (!signal.aborted) {
    closeSheets();
    document.documentElement.lang = app.words.code;
    document.title = app.words.say("app.name");
    stage.replaceChildren(screen);
    stage.inert = false;
    raiseShield();
    app.notices.place();
    // A screen reader then starts at the top of the new screen.
    screen.tabIndex = -1;
    screen.focus({ preventScroll: true });
  }
}

async function start(engine: Engine, words: Words): Promise<void> {
  if (!getComputedStyle(document.documentElement).getPropertyValue("--sky")) {
    throw new Problem("app.incomplete"); // The styles have not come.
  }

  const notices = new Notices(document.body);
  const games = await engine.call("games", {});
  const packs = await openPacks(engine);

  let lifetime = new AbortController();
  const navigator = new Navigator((route) => {
    lifetime.abort();
    lifetime = new AbortController();
    return show(app, route, lifetime.signal);
  });
  const app: App = new App(engine, packs, games, navigator, notices);
  app.words = words;
  packs.listen(packListener(app));
  await recover();
  shieldEachTap();
  await navigator.refresh();

  deleteUnplayedGames();
  void app.offline.keep();
}

async function takeOver(): Promise<void> {
  const engine = startEngine();
  const words = await wordsIn(wantedLanguage()).catch(() => englishWords);
  fill(document.body, stage);
  document.documentElement.lang = words.code;
  fill(stage, loadingScreen(words));
  await start(engine, words).catch((error: unknown) => {
    const reload = (): void => {
      location.reload();
    };
    fill(stage, problemScreen(words, "app.failed", error, "app.reload", reload));
  });
}

// Otherwise index.html goes on saying what the page needs.
if (isBrowserFit()) {
  void takeOver();
}
