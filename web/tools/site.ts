// Writes the folder that a static host serves:
//
//     index.html, service-worker.js, the manifest and the icons
//     page-VERSION/   code, drawings, languages, puzzles and bundled packs
//     packs/          the other packs' parts, each named after its bytes
//
// So no cache can hand a page the files of another version.
import { existsSync } from "node:fs";
import { mkdir, readdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Listing } from "../src/packs/listing";
import { folderPattern, folderPrefix, type Release } from "../src/service-worker/release";
import { compileLanguages, compilePage, compileServiceWorker, type Files } from "./bundle";
import { integrityOf, nameFor } from "./checksums";
import { icon, manifest, pictures } from "./icons";
import { indexPage } from "./index-page";
import { cutPack, type PackFile, usualPartBytes } from "./parts";

export interface Site {
  /** The name of its page-VERSION folder. */
  version: string;
  packs: Listing[];
}

/** What the page needs that keeps its address from one version to the next. */
const beside: Files = new Map([
  ["manifest.webmanifest", manifest],
  ["icon.svg", icon],
]);

async function writeFiles(folder: string, files: Files): Promise<void> {
  for (const [path, bytes] of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), bytes);
  }
}

function checksums(files: Files): { path: string; integrity: string }[] {
  return [...files].map(([path, bytes]) => ({ path, integrity: integrityOf(bytes) }));
}

async function writeSite(folder: string, packFiles: PackFile[], partBytes: number): Promise<Site> {
  const bundled: Files = new Map();
  const packs: Listing[] = [];
  for (const pack of packFiles) {
    const listing = await cutPack(pack, partBytes, async (path, bytes) => {
      if (pack.bundled) {
        bundled.set(path, bytes);
      } else {
        await writeFiles(folder, new Map([[path, bytes]]));
      }
    });
    packs.push(listing);
  }

  const html = await indexPage();
  const puzzles = new Map(packFiles.flatMap((pack) => [...pack.puzzles]));
  const page: Files = new Map([...(await compilePage(packs, puzzles)), ...bundled]);
  const languageFiles = compileLanguages();
  const inputs = [page, new Map(languageFiles.values()), beside, await compileServiceWorker(null)];
  const version = folderPrefix + nameFor([html, inputs.map(checksums)]);

  const kept: Files = new Map(beside);
  for (const [name, bytes] of page) {
    kept.set(`${version}/${name}`, bytes);
  }
  const index = html.replace(/\b(src|href)="([^"]+)"/g, (link, attribute: string, name: string) =>
    page.has(name) ? `${attribute}="${version}/${name}"` : link,
  );
  const languages: Release["languages"] = {};
  for (const [code, [name, bytes]] of languageFiles) {
    const file: Files = new Map([[`${version}/${name}`, bytes]]);
    await writeFiles(folder, file);
    [languages[code]] = checksums(file);
  }
  const worker = await compileServiceWorker({ folder: version, files: checksums(kept), languages });
  await writeFiles(folder, new Map([...kept, ...pictures, ...worker, ["index.html", index]]));
  return { version, packs };
}

/** The folder is replaced as a whole, so it must hold nobody's work. */
export async function expectReplaceable(folder: string): Promise<void> {
  const names = existsSync(folder) ? await readdir(folder) : [];
  const isVersion = (name: string) => folderPattern.exec(name)?.[0] === name;
  const ours = ["index.html", "service-worker.js", "packs", ...beside.keys(), ...pictures.keys()];
  const other = names.some(isVersion)
    ? names.find((name) => !isVersion(name) && !ours.includes(name))
    : names[0];
  if (other !== undefined) {
    throw new Error(`${folder} would be replaced, but holds ${other}`);
  }
}

/** A site that was in the folder stays as it is until the new one is whole. */
export async function buildSite(
  folder: string,
  packs: PackFile[],
  partBytes = usualPartBytes,
): Promise<Site> {
  await expectReplaceable(folder);
  const scratch = `${folder}.building`;
  const clear = () => rm(scratch, { recursive: true, force: true });
  await clear();
  try {
    const site = await writeSite(join(scratch, "new"), packs, partBytes);
    if (existsSync(folder)) {
      await rename(folder, join(scratch, "old"));
    }
    await rename(join(scratch, "new"), folder);
    return site;
  } finally {
    await clear();
  }
}
