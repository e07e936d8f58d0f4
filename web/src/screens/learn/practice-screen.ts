// Practice against perfect play: from any position, or of a mistake that has come back.
import type { App, Screen } from "../../app/app";
import { chosenGame } from "../../app/choices";
import { linkRoute, positionParts, recordOfLink } from "../../app/links";
import { Problem } from "../../app/problem";
import { routeWith } from "../../app/routes";
import { nullIfNotSolved } from "../../engine/engine";
import type { Card, Deed } from "../../engine/learning";
import type { Game, Moment, Side } from "../../engine/protocol";
import { randomNumber } from "../../state/library";
import { withLog } from "../../state/progress";
import { type Exercise, exerciseScreen } from "./exercise-screen";
import { learnScreen } from "./learn-screen";
import { trainingIn } from "./training";

export function practise(app: App, moment: Moment): void {
  app.attempt(async () => {
    app.navigator.go(linkRoute(await positionParts(app.engine, moment), "practice"));
  });
}

function practice(
  app: App,
  game: Game,
  start: Moment & { side?: Side; drill?: string },
): Omit<Exercise, "title" | "next"> {
  const ask = async (deeds: Deed[], seed?: number): Promise<Card> => {
    const card = await withLog((logged) =>
      app.ask(game, "practice", { ...logged, ...start, deeds, seed }),
    ).catch(nullIfNotSolved);
    if (!card) {
      throw new Problem(app.whyNoPack(game) ?? "learn.needs-solution");
    }
    return card;
  };
  return {
    subtitle: app.words.tell(game.title),
    isSlow: true,
    judge: ask,
    reply: (deeds) => ask(deeds, randomNumber()),
  };
}

/** The query is that of a link, and may name a `side`. */
export function practiceScreen(query: string): Screen {
  return async (app, signal) => {
    const { say } = app.words;
    const record = await recordOfLink(app.engine, query);
    const { game, start, steps } = await app.engine.call("line", { record });
    const fields = Object.fromEntries(new URLSearchParams(query));
    const side = (["tigers", "goats"] as const).find((each) => each === fields.side);
    const again = (): void => app.navigator.replace({ screen: "practice", query });
    const other =
      (side ?? (steps[steps.length - 1]?.position ?? start).to_move) === "goats"
        ? "tigers"
        : "goats";
    const turn = (): void => app.navigator.go(routeWith("practice", { ...fields, side: other }));
    return exerciseScreen(
      app,
      {
        ...practice(app, game, { record, ply: steps.length, side }),
        title: say("home.practice"),
        extra: { label: say("practice.other-side"), icon: "redo", act: turn },
        next: () => ({ label: say("practice.start-over"), icon: "first", act: again }),
      },
      signal,
    );
  };
}

/** The first that is due, after so many as were `skipped`. With none left, it is the list again. */
export function drillScreen(query: string): Screen {
  return async (app, signal) => {
    const { say } = app.words;
    const game = chosenGame(app);
    const skipped = Number(new URLSearchParams(query).get("skipped"));
    const { due } = await trainingIn(app, game);
    const memory = { drill: due[skipped], ...(app.navigator.recall() as object) };
    const { drill } = memory;
    if (!drill) {
      app.navigator.rename({ screen: "learn" });
      return learnScreen(app, signal);
    }
    app.navigator.remember(memory);
    const goOn = (): void => {
      app.attempt(async () => {
        const now = (await trainingIn(app, game)).due;
        const passed = skipped + Number(now.includes(drill));
        if (now[passed]) {
          app.navigator.replace(routeWith("drill", { skipped: String(passed) }));
        } else {
          app.navigator.back();
        }
      });
    };
    const record = await app.engine.call("compose", { game: game.name });
    return exerciseScreen(
      app,
      {
        ...practice(app, game, { record, ply: 0, drill }),
        title: say("drill.yours"),
        next: ({ state }) => ({
          label: say(state === "going" ? "drill.skip" : "drill.next"),
          icon: "next",
          act: goOn,
        }),
      },
      signal,
    );
  };
}
