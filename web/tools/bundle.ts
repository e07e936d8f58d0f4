// Compiles the page, its guard, the engine's worker and the service worker.
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build, type BuildOptions, type Plugin } from "esbuild";
import type { Listing } from "../src/packs/listing";
import type { Release } from "../src/service-worker/release";
import { packedName } from "../src/site/packed";
import { engineFolder, source } from "./folders";
import { languages } from "./languages";
import { oldestBrowsers } from "./oldest-browsers";

export type Files = Map<string, Uint8Array | string>;

async function compile(options: BuildOptions): Promise<Files> {
  const { outputFiles } = await build({
    absWorkingDir: source,
    bundle: true,
    minify: true,
    charset: "utf8",
    target: Object.entries(oldestBrowsers).map(([name, version]) => `${name}${version}`),
    outdir: "site",
    ...options,
    write: false,
  });
  return new Map(outputFiles.map((file) => [basename(file.path), file.contents]));
}

/** A script is given a drawing's bare name, which the document would look for beside itself. */
const drawingsAsUrls: Plugin = {
  name: "drawings-as-urls",
  setup(plugin) {
    plugin.onResolve({ filter: /\.svg$/, namespace: "file" }, ({ kind, path, resolveDir }) =>
      kind === "import-statement" ? { path: join(resolveDir, path), namespace: "url" } : null,
    );
    plugin.onLoad({ filter: /./, namespace: "url" }, ({ path }) => ({
      contents: `import name from ${JSON.stringify(path)};
        export default new URL(name, import.meta.url).href;`,
      resolveDir: source,
    }));
  },
};

const compressedWasm: Plugin = {
  name: "compressed-wasm",
  setup(plugin) {
    const loader = join(source, "src/compressed-wasm.ts");
    plugin.onResolve({ filter: /^bagh-wasm$/ }, ({ importer }) => ({
      path: importer === loader ? join(engineFolder, "bagh.mjs") : loader,
    }));
  },
};

/** The files find each other by their names alone, so they can go into any one folder. */
export async function compilePage(packs: Listing[], puzzles: Map<string, string>): Promise<Files> {
  const files = await compile({
    entryPoints: { main: "src/main.ts", worker: "src/engine/worker.ts" },
    format: "esm",
    loader: { ".svg": "file", ".arb": "json" },
    define: {
      LISTED_PACKS: JSON.stringify(packs),
      LANGUAGES: JSON.stringify(languages.map(({ code, name, game }) => ({ code, name, game }))),
      GAMES_WITH_PUZZLES: JSON.stringify([...puzzles.keys()]),
    },
    plugins: [drawingsAsUrls, compressedWasm],
  });
  for (const [game, list] of puzzles) {
    files.set(packedName(`puzzles-${game}`), gzipSync(list));
  }
  return files.set(
    packedName("bagh.wasm"),
    gzipSync(await readFile(join(engineFolder, "bagh.wasm"))),
  );
}

/** By code, each but English as the name of its file and its bytes. */
export function compileLanguages(): Map<string, [string, Uint8Array]> {
  return new Map(
    languages
      .filter(({ code }) => code !== "en")
      .map(({ code, catalogue }) => [
        code,
        [packedName(`language-${code}`), gzipSync(JSON.stringify(catalogue))],
      ]),
  );
}

export function compileServiceWorker(release: Release | null): Promise<Files> {
  return compile({
    entryPoints: ["src/service-worker/service-worker.ts"],
    define: { RELEASE: JSON.stringify(release) },
  });
}

export async function compileGuard(): Promise<string> {
  const [script] = (await compile({ entryPoints: ["src/start/guard.ts"] })).values();
  return Buffer.from(script ?? "")
    .toString()
    .trim();
}
