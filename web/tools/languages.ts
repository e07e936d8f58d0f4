// The catalogues, for the site's builder.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

import type { Language } from "../src/language/language";
import type { Catalogue } from "../src/language/words";
import { root } from "./folders";

const folder = join(root, "language/catalogues");

function read(file: string): Language & { catalogue: Catalogue } {
  const all = JSON.parse(readFileSync(join(folder, file), "utf8")) as Record<string, string>;
  return {
    code: basename(file, ".arb"),
    name: all["language.name"] ?? "",
    game: all["@@x-game"] ?? "",
    catalogue: Object.fromEntries(Object.entries(all).filter(([key]) => !key.startsWith("@"))),
  };
}

/** English comes first. */
export const languages = readdirSync(folder)
  .filter((file) => file.endsWith(".arb"))
  .map(read)
  .sort((a, b) => Number(b.code === "en") - Number(a.code === "en"));
