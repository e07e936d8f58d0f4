// The page's own words, for tests that go through all of them.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** A module of src/language. */
export async function load(module) {
  const entryPoints = [fileURLToPath(new URL(`../../src/language/${module}`, import.meta.url))];
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    loader: { ".arb": "json" },
    format: "esm",
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
