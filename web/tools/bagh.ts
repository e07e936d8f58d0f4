// Runs the program.
import { spawnSync, type StdioOptions } from "node:child_process";

import { program } from "./folders";

/** What `bagh` prints goes to the standard error, unless it is captured. */
export function bagh(words: string[], stdio: StdioOptions = ["ignore", 2, 2]) {
  const result = spawnSync(program, words, { stdio, encoding: "utf8" });
  if (result.error) {
    throw new Error(`cannot run ${program}: ${result.error.message}`);
  }
  if (result.status !== 0) {
    throw new Error(`\`bagh ${words.join(" ")}\` failed`);
  }
  return result;
}
