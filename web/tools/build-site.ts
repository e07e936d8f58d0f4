// The command that builds a site: build-site FOLDER [GAME...] [--db DIR|FILE]
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { findPacks } from "./pack-files";
import { buildSite, expectReplaceable } from "./site";

try {
  const { values, positionals } = parseArgs({
    options: { db: { type: "string" } },
    allowPositionals: true,
  });
  const [name, ...games] = positionals;
  if (name === undefined) {
    throw new Error("name the folder to build the site in");
  }
  // npm runs its scripts in web/, and paths are meant from where it was called.
  process.chdir(process.env.INIT_CWD ?? ".");
  const folder = resolve(name);
  await expectReplaceable(folder);
  const packs = findPacks(games, values.db);
  await buildSite(folder, packs);
  console.error(`The page is in ${folder}, with packs for ${packs.map((p) => p.game).join(", ")}.`);
} catch (error) {
  const cause = error instanceof Error ? error.message : String(error);
  console.error(`The page was not built: ${cause}`);
  process.exitCode = 1;
}
