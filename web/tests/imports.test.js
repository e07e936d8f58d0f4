// The files that keep packs can be read from the bottom up. Imports of types count too.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";

function importsOf(file) {
  return [...readFileSync(new URL(file), "utf8").matchAll(/(?:from|import) "(\.[^"]+)"/g)]
    .map(([, path]) => new URL(`${path}.ts`, file))
    .filter((url) => existsSync(url))
    .map(String);
}

test("no file of packs/ imports itself by way of others", () => {
  const cleared = new Set();
  const follow = (file, trail) => {
    assert.ok(!trail.includes(file), [...trail, file].join("\n imports "));
    if (!cleared.has(file)) {
      importsOf(file).forEach((next) => follow(next, [...trail, file]));
      cleared.add(file);
    }
  };
  follow(new URL("../src/packs/packs.ts", import.meta.url).href, []);
  assert.ok([...cleared].some((file) => file.endsWith("packs/store.ts")));
});
