// The training log, kept up to date with the games that the person has played.
import type { App } from "../../app/app";
import type { Training } from "../../engine/learning";
import type { Game } from "../../engine/protocol";
import { keptGames } from "../../state/library";
import { withLog } from "../../state/progress";

/** To judge a game costs as much data as its review. The others wait for the next visit. */
const mostJudgedFromSite = 3;

/** Unless it `judges`, it reads no pack, and so answers at once. */
export async function trainingIn(app: App, game: Game, judges = false): Promise<Training> {
  const record = await app.engine.call("compose", { game: game.name });
  const games = keptGames()
    .filter(({ origin }) => origin === "played")
    .map((kept) => ({ id: kept.id, stamp: String(kept.time), record: kept.record }));
  return withLog((logged) => {
    const request = { ...logged, record, games, judges };
    return judges ? app.ask(game, "training", request) : app.engine.call("training", request);
  });
}

/** Judges the games that wait for that, the latest first, and shows the log after each. */
export function judgeGames(
  app: App,
  game: Game,
  first: Training,
  show: (training: Training) => void,
  signal: AbortSignal,
): void {
  app.attempt(async () => {
    const most = app.readsFromSite(game) ? mostJudgedFromSite : Infinity;
    for (
      let left = first.unjudged, done = 0;
      left > 0 && done < most && app.hasPack(game);
      done++
    ) {
      const training = await trainingIn(app, game, true);
      signal.throwIfAborted();
      show(training);
      left = training.unjudged < left ? training.unjudged : 0;
    }
  });
}
