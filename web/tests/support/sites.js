// Sites for the tests, built once for each test file from the source as it is now.
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gameNamed } from "../../.tools/catalog.js";
import { findPacks } from "../../.tools/pack-files.js";
import { buildSite } from "../../.tools/site.js";

const scratch = mkdtempSync(join(tmpdir(), "bagh-sites-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

const sites = new Map();

/** The small games' packs, each with its `game` and its `file`. */
export const smallPacks = findPacks([], join(scratch, "databases"));

async function build(folder, { offered, parts = 4, without, as }) {
  const packs = smallPacks
    .filter(({ game }) => game !== without)
    .map((pack) => ({ ...pack, bundled: pack.game !== offered }));
  const download = packs.find((pack) => !pack.bundled);
  if (as) {
    download.rules = gameNamed(as).rules;
  }
  const partBytes = download && Math.ceil(statSync(download.file).size / parts);
  const site = await buildSite(folder, packs, partBytes);
  return { folder, version: site.version, download: site.packs.find((pack) => !pack.bundled) };
}

/**
 * A site with the small games' packs. That of the game `offered` is a `download` in so many
 * `parts`, listed for the game `as` if that is given, and that of the game `without` is left
 * out. Each choice gives another `version`.
 */
export function site(choices = {}) {
  const key = JSON.stringify(choices);
  if (!sites.has(key)) {
    sites.set(key, build(join(scratch, String(sites.size)), choices));
  }
  return sites.get(key);
}
