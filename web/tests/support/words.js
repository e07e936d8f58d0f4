// The page's own words, for tests that go through all of them.
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { build } from "esbuild";

const folder = new URL("../../../language/catalogues/", import.meta.url);

export const languageCodes = readdirSync(folder).flatMap(
  (file) => /^(.*)\.arb$/.exec(file)?.[1] ?? [],
);
export const catalogueOf = (code) =>
  JSON.parse(readFileSync(new URL(`${code}.arb`, folder), "utf8"));

/** A module of src/language. */
export async function load(module) {
  const entryPoints = [fileURLToPath(new URL(`../../src/language/${module}`, import.meta.url))];
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    loader: { ".arb": "json" },
    define: { LANGUAGES: JSON.stringify(languageCodes.map((code) => ({ code }))) },
    format: "esm",
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

const { Words } = await load("words.ts");
export const wordsIn = (code) => new Words(code, catalogueOf(code));
