// Where the tools find things. They run from web/.tools, which is as deep as their source.
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const source = join(root, "web");

/** What scripts/build-wasm makes. */
export const engineFolder = join(root, "build/web-engine");

/** Whole packs, kept from one build to the next. */
export const packsFolder = join(root, "build/web-packs");

export const program = process.env.BAGH_PROGRAM ?? join(root, "build/bagh");
