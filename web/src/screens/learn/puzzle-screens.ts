// The choice of puzzles, one puzzle, and the puzzle of the day.
import type { App, Screen } from "../../app/app";
import { chosenGame } from "../../app/choices";
import { linkRoute, linkTo, recordOfLink } from "../../app/links";
import { Problem } from "../../app/problem";
import type { Deed } from "../../engine/learning";
import { offerLink } from "../../sheets/share-sheet";
import { solvedIds, withLog } from "../../state/progress";
import { changeSettings, settings } from "../../state/settings";
import { button, chooser, enable } from "../../ui/controls";
import { html } from "../../ui/dom";
import { exerciseScreen } from "./exercise-screen";
import { listScreen } from "./list-screen";
import { practiceScreen } from "./practice-screen";
import {
  gamesWithPuzzles,
  isWanted,
  nextPuzzle,
  type Puzzle,
  puzzleOfDay,
  puzzlesOf,
} from "./puzzles";

const partsOf = ({ game, position }: Puzzle) => ({ game, position });

export const puzzlesScreen: Screen = async (app) => {
  const { say, tell } = app.words;
  const game = chosenGame(app);
  const puzzles = await puzzlesOf(game.name);
  const [progress, advice] = [html("p", { role: "status" }), html("small")];
  const act = (): void => {
    const next = nextPuzzle(puzzles);
    if (next) {
      app.navigator.go(linkRoute(partsOf(next), "puzzle"));
    }
  };
  const start = button({ label: say("puzzle.next"), icon: "play", look: "primary", act });
  const show = (): void => {
    const [wanted, solved] = [puzzles.filter(isWanted), solvedIds()];
    const done = wanted.filter(({ id }) => solved.has(id)).length;
    progress.textContent = say("learn.progress", { done, count: wanted.length });
    advice.textContent = say(done < wanted.length ? "puzzle.about" : "puzzle.try-other");
    enable(start, done < wanted.length);
  };
  const filter = (
    setting: `puzzle${"Side" | "Difficulty" | "Theme"}`,
    label: string,
    any: string,
    options: (readonly [string, string])[],
  ): HTMLElement => {
    const select = chooser([["", say(any)], ...options], settings()[setting], (value) => {
      changeSettings({ [setting]: value });
      show();
    });
    return html("label", {}, html("span", {}, say(label)), select);
  };
  // A theme that was chosen in another game stays on offer, or it could not be seen to be on.
  const themes = [...new Set([...puzzles.map(({ theme }) => theme), settings().puzzleTheme])]
    .filter(Boolean)
    .sort();
  show();
  return listScreen(
    app,
    say("worksheet.puzzles", { game: tell(game.title) }),
    filter(
      "puzzleSide",
      "learn.side",
      "puzzle.any-side",
      ["goats", "tigers"].map((side) => [side, say(`side.${side}`)]),
    ),
    filter(
      "puzzleDifficulty",
      "home.level",
      "puzzle.any-level",
      ["easy", "medium", "hard"].map((each) => [each, say(`difficulty.${each}`)]),
    ),
    filter(
      "puzzleTheme",
      "puzzle.theme",
      "puzzle.any-theme",
      themes.map((theme) => [theme, say(`theme.${theme}`)]),
    ),
    progress,
    start,
    advice,
  );
};

async function screenOf(
  app: App,
  puzzles: Puzzle[],
  puzzle: Puzzle,
  title: string,
  signal: AbortSignal,
): Promise<HTMLElement> {
  const { say, tell } = app.words;
  const { game } = await app.engine.call("line", {
    record: await app.engine.call("compose", partsOf(puzzle)),
  });
  const request = (deeds: Deed[]) => ({ puzzle: JSON.stringify(puzzle), deeds });
  const share = (): void => offerLink(app, say("learn.share"), linkTo(partsOf(puzzle), "puzzle"));
  return exerciseScreen(
    app,
    {
      title: say(title),
      subtitle: tell(game.title),
      judge: (deeds) =>
        withLog((logged) => app.engine.call("puzzle", { ...logged, ...request(deeds) })),
      explain: (deeds) =>
        app.ask(game, "puzzle", { ...request(deeds), log: "", now: 0, explains: true }),
      extra: { label: say("learn.share"), icon: "share", act: share },
      next() {
        const next = nextPuzzle(puzzles, puzzle);
        return next
          ? {
              label: say("puzzle.next"),
              icon: "next",
              act: () => app.navigator.replace(linkRoute(partsOf(next), "puzzle")),
            }
          : { label: say("button.done"), icon: "tick", act: app.navigator.back };
      },
    },
    signal,
  );
}

/** A link outlives the site's choice of puzzles: any other position is set as practice. */
export function puzzleScreen(query: string): Screen {
  return async (app, signal) => {
    const record = await recordOfLink(app.engine, query);
    const { game, start } = await app.engine.call("line", { record });
    const puzzles = game.built_in ? await puzzlesOf(game.name) : [];
    const puzzle = puzzles.find(({ position }) => position === start.text);
    return puzzle
      ? screenOf(app, puzzles, puzzle, "home.puzzles", signal)
      : practiceScreen(query)(app, signal);
  };
}

/** In the first game that has puzzles, whichever the person has chosen. */
export const dailyScreen: Screen = async (app, signal) => {
  const game = app.games.find(({ name }) => gamesWithPuzzles.includes(name));
  const puzzles = await puzzlesOf(game?.name ?? "");
  // It stays through a reload after midnight, as its moves do.
  const memory = { time: Date.now(), ...(app.navigator.recall() as object) };
  const puzzle = puzzleOfDay(puzzles, new Date(memory.time));
  if (!puzzle) {
    throw new Problem("learn.no-puzzles");
  }
  app.navigator.remember(memory);
  return screenOf(app, puzzles, puzzle, "learn.daily", signal);
};
