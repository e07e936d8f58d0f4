// The puzzles that are built into a site. The page judges them with no pack, so it gets only those
// in which each right move is the only one. They are kept beside the packs, for the next build.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { bagh } from "./bagh";
import { builtInGames, call, openPack } from "./catalog";
import { nameFor } from "./checksums";
import { packsFolder } from "./folders";

/** A few have a second right move. */
const spare = 10;

function findPuzzles(pack: string, game: string, count: number): string {
  const words = ["puzzles", "--json", "--game", game, "--db", pack, "--seed", "1"];
  const found = ["win", "draw", "kill"].flatMap((goal) => {
    const { stdout } = bagh(
      [...words, "--goal", goal, "--count", String(count / 3 + spare)],
      "pipe",
    );
    const all = stdout.split("\n").filter((puzzle) => puzzle && call("isForced", { puzzle }));
    return all.slice(0, count / 3).map((puzzle) => JSON.parse(puzzle) as { id: string });
  });
  // An id is a hash, so this mixes them, and in the same way at every build.
  return JSON.stringify(found.sort((a, b) => (a.id < b.id ? -1 : 1)));
}

/** Up to `count` for each built-in game that the pack serves, by its name. */
export function puzzlesOf(pack: string, rules: string, count: number): Map<string, string> {
  const games = builtInGames().filter((game) => game.rules === rules);
  const { stdout } = bagh(["info", "--json", "--db", pack], "pipe");
  const { digest } = JSON.parse(stdout) as { digest: string };
  openPack(pack);
  const lists = games.map(({ name }): [string, string] => {
    const file = join(packsFolder, `${nameFor([name, digest, count])}.puzzles.json`);
    if (!existsSync(file)) {
      mkdirSync(packsFolder, { recursive: true });
      writeFileSync(`${file}.${process.pid}`, findPuzzles(pack, name, count));
      renameSync(`${file}.${process.pid}`, file);
    }
    return [name, readFileSync(file, "utf8")];
  });
  return new Map(lists.filter(([, list]) => list !== "[]"));
}
