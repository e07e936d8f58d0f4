// Has `bagh` solve and pack the games of a site, unless an earlier build has their packs.
import { spawnSync } from "node:child_process";
import { mkdirSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { Game } from "../src/engine/protocol";
import { bagh } from "./bagh";
import { builtInGames, gameNamed } from "./catalog";
import { nameFor } from "./checksums";
import { packsFolder, program } from "./folders";
import type { PackFile } from "./parts";
import { puzzlesOf } from "./puzzles";

/** Such a game is solved in a moment, and its pack comes with the page. */
function isSmall(game: Game): boolean {
  return game.points.length <= 16;
}

/** As `bagh` has it. A misspelt pack must not be taken for a new folder, and solved into. */
function namesPack(db: string): boolean {
  return db.endsWith(".baghpack") || statSync(db, { throwIfNoEntry: false })?.isFile() === true;
}

/** Solving again would read the whole database, to check it. An older one has no forced kills. */
function isUpToDate(options: string[]): boolean {
  const info = spawnSync(program, ["info", "--json", ...options], { encoding: "utf8" });
  const found = info.status === 0 && (JSON.parse(info.stdout) as Record<string, unknown>);
  return found && found.complete === true && found.forced_kills === true;
}

function fileOf({ rules }: Game): string {
  return join(packsFolder, `${nameFor(rules)}.baghpack`);
}

function makePack(game: Game, db: string | undefined): string {
  const file = fileOf(game);
  if (!isUpToDate(["--db", file])) {
    const options = ["--game", game.name, ...(db === undefined ? [] : ["--db", db])];
    mkdirSync(packsFolder, { recursive: true });
    if (!isUpToDate(options)) {
      bagh(["solve", ...options, ...(isSmall(game) ? [] : ["--outcomes-only"])]);
    }
    bagh(["pack", "--output", file, ...options]);
  }
  return file;
}

function canBePacked(game: Game): boolean {
  if (game.has_piles) {
    console.error(
      `${game.name} gets no pack, as none can hold piles. The page plays it by search.`,
    );
  }
  return !game.has_piles;
}

/** Of these games, the large ones whose packs have still to be made. */
export function lackingPacks(names: string[], db = process.env.BAGH_DB || undefined): string[] {
  const isGiven = ({ name }: Game) =>
    db !== undefined &&
    namesPack(db) &&
    spawnSync(program, ["info", "--game", name, "--db", db]).status === 0;
  return names.filter((name) => {
    const game = gameNamed(name);
    return (
      !isSmall(game) && !game.has_piles && !isGiven(game) && !isUpToDate(["--db", fileOf(game)])
    );
  });
}

/** By the figures of docs/performance.md, which are for two cores. */
export function minutesToPack(names: string[]): number {
  const games = new Map(names.map(gameNamed).map((game) => [game.rules, game]));
  const seconds = [...games.values()].reduce(
    (sum, { points }) => sum + (points.length < 25 ? 45 : 130),
    0,
  );
  return Math.max(Math.round((2 * seconds) / availableParallelism() / 60), 2);
}

/** The small games' packs, and those of the named games. `db` is as for `bagh --db`. */
export function findPacks(
  names: string[],
  db = process.env.BAGH_DB || undefined,
): (PackFile & { game: string })[] {
  const games = [...builtInGames().filter(isSmall), ...names.map(gameNamed)].filter(canBePacked);
  const files = new Map<string, string>();
  if (db !== undefined && namesPack(db)) {
    const info = bagh(["info", "--json", "--db", db], ["ignore", "pipe", 2]);
    const owner = gameNamed((JSON.parse(info.stdout) as { game: string }).game);
    // Fails if the pack has the name of that game, but other rules.
    bagh(["info", "--game", owner.name, "--db", db], ["ignore", "ignore", 2]);
    files.set(owner.rules, db);
    db = join(packsFolder, "databases");
  }
  return [...new Map(games.map((game) => [game.rules, game])).values()].map((game) => {
    const { name, rules } = game;
    const file = files.get(rules) ?? makePack(game, db);
    return {
      game: name,
      rules,
      file,
      bundled: isSmall(game),
      puzzles: puzzlesOf(file, rules, isSmall(game) ? 30 : 120),
    };
  });
}
