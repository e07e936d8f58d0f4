// The effort of the page's `perfect`, for `bagh` to be given.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { root } from "./folders";

const header = await readFile(join(root, "bindings/web/calls.hpp"), "utf8");

export const perfectEffort = Number(
  /perfect_effort_on_page = ([\d']+);/.exec(header)?.[1]?.replaceAll("'", ""),
);
