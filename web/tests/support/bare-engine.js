// A site that has the engine and nothing else, under the page's own CSP. Its `engine` is a global.
import { copyFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export { perfectEffort } from "../../.tools/effort.js";

const source = fileURLToPath(new URL("../../src/engine", import.meta.url));
const built = fileURLToPath(new URL("../../../build/web-engine", import.meta.url));

const html = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="script-src 'self' 'wasm-unsafe-eval'">
<link rel="icon" href="data:,">
<script type="module" src="main.js"></script>
<input type="file">`;

const main = `import { startEngine } from "./engine.js";
globalThis.engine = startEngine();`;

export async function buildBareEngine(folder) {
  await build({
    entryPoints: [join(source, "engine.ts"), join(source, "worker.ts")],
    alias: { "bagh-wasm": join(built, "bagh.mjs") },
    bundle: true,
    format: "esm",
    outdir: folder,
  });
  await copyFile(join(built, "bagh.wasm"), join(folder, "bagh.wasm"));
  await writeFile(join(folder, "index.html"), html);
  await writeFile(join(folder, "main.js"), main);
  return { folder };
}

/** Hands the file to the page, as the global `file`. */
export async function giveFile(page, path) {
  await page.setInputFiles("input", path);
  await page.$eval("input", (input) => void (globalThis.file = input.files[0]));
}
