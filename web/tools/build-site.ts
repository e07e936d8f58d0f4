// The command that builds a site: build-site FOLDER [GAME...] [--db DIR|FILE] [--no-waiting]
//
// With --no-waiting it leaves out the large packs that are not made yet, and prints their games.
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { findPacks, lackingPacks, minutesToPack } from "./pack-files";
import { buildSite, expectReplaceable } from "./site";

try {
  const { values, positionals } = parseArgs({
    options: { db: { type: "string" }, "no-waiting": { type: "boolean" } },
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
  const lacking = lackingPacks(games, values.db);
  const waits = values["no-waiting"] !== true;
  if (waits && lacking.length > 0) {
    console.error(
      `Solving and packing ${lacking.join(", ")} takes about ${minutesToPack(lacking)} minutes here.`,
    );
  } else if (!waits) {
    console.log(lacking.join(" "));
  }
  const packs = findPacks(
    games.filter((game) => waits || !lacking.includes(game)),
    values.db,
  );
  await buildSite(folder, packs);
  console.error(`The page is in ${folder}, with packs for ${packs.map((p) => p.game).join(", ")}.`);
} catch (error) {
  const cause = error instanceof Error ? error.message : String(error);
  console.error(`The page was not built: ${cause}`);
  process.exitCode = 1;
}
