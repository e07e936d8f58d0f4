// The built-in games, as the page's own engine knows them.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { loadCore } from "../src/engine/core";
import type { Calls, Game } from "../src/engine/protocol";
import { engineFolder } from "./folders";

const core = await loadCore({
  wasmBinary: await readFile(join(engineFolder, "bagh.wasm")),
  readBlob: () => false,
});

function call<Name extends keyof Calls>(name: Name, request: Parameters<Calls[Name]>[0]) {
  const reply = core(name, request);
  if ("failure" in reply) {
    throw new Error(reply.failure.english);
  }
  return reply.answer as ReturnType<Calls[Name]>;
}

export function builtInGames(): Game[] {
  return call("games", {});
}

export function gameNamed(name: string): Game {
  return call("line", { record: call("compose", { game: name }) }).game;
}
