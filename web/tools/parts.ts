// Cuts a pack into the parts that the page fetches.
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import type { Listing, Part } from "../src/packs/listing";
import { integrityOf, nameFor } from "./checksums";

export interface PackFile {
  rules: string;
  file: string;
  bundled: boolean;
  /** For each game that it serves, the JSON of its puzzles. */
  puzzles: Map<string, string>;
}

/** A broken download loses no more than this. */
export const usualPartBytes = 4_000_000;

export async function cutPack(
  { rules, file, bundled }: PackFile,
  partBytes: number,
  write: (path: string, bytes: Uint8Array) => Promise<void>,
): Promise<Listing> {
  const { size } = await stat(file);
  const step = bundled ? size : partBytes;
  const parts: Part[] = [];
  for (let start = 0; start < size; start += step) {
    const bytes = await buffer(createReadStream(file, { start, end: start + step - 1 }));
    const integrity = integrityOf(bytes);
    const path = `packs/${nameFor(integrity)}.bin`;
    await write(path, bytes);
    parts.push({ path, bytes: bytes.length, integrity });
  }
  return { rules, edition: nameFor(parts), bytes: size, bundled, parts };
}
