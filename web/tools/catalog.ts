// The page's own engine, for the site's builder: above all, its built-in games.
import { fstatSync, openSync, readSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Calls } from "../src/engine/calls";
import { loadCore } from "../src/engine/core";
import type { Game } from "../src/engine/protocol";
import { engineFolder } from "./folders";

const core = await loadCore({
  wasmBinary: await readFile(join(engineFolder, "bagh.wasm")),
  readBlob: (file, offset, bytes) =>
    readSync(file, bytes, 0, bytes.length, offset) === bytes.length,
});

function answerOf(name: string, request: object): unknown {
  const reply = core(name, request);
  if (!("answer" in reply)) {
    throw new Error("failure" in reply ? reply.failure.english : `${name} got no answer`);
  }
  return reply.answer;
}

export function call<Name extends keyof Calls>(name: Name, request: Parameters<Calls[Name]>[0]) {
  return answerOf(name, request) as ReturnType<Calls[Name]>;
}

export function openPack(path: string): void {
  const blob = openSync(path, "r");
  answerOf("openPack", { blob, size: fstatSync(blob).size });
}

export function builtInGames(): Game[] {
  return call("games", {});
}

export function gameNamed(name: string): Game {
  return call("line", { record: call("compose", { game: name }) }).game;
}
