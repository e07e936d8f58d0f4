// The folder that the site's builder writes.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { copyFile, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { findPacks } from "../.tools/pack-files.js";
import { buildSite } from "../.tools/site.js";
import { site, smallPacks } from "./support/sites.js";

async function emptyFolder(t) {
  const parent = await mkdtemp(join(tmpdir(), "bagh-site-"));
  t.after(() => rm(parent, { recursive: true }));
  await mkdir(join(parent, "site"));
  return join(parent, "site");
}

test("a pack's parts make up the pack, and have the listed sizes and checksums", async () => {
  const { folder, download } = await site({ offered: "square-4x4", parts: 5 });
  const parts = await Promise.all(download.parts.map(({ path }) => readFile(join(folder, path))));
  const { file } = smallPacks.find(({ game }) => game === "square-4x4");
  assert.equal(parts.length, 5);
  assert.ok(Buffer.concat(parts).equals(await readFile(file)));
  for (const [index, bytes] of parts.entries()) {
    const digest = createHash("sha256").update(bytes).digest("base64");
    assert.equal(download.parts[index].bytes, bytes.length);
    assert.equal(download.parts[index].integrity, `sha256-${digest}`);
  }
});

test("the same source gives the same version, and another leaves no old files", async (t) => {
  const folder = await emptyFolder(t);
  const first = await buildSite(folder, smallPacks);
  assert.equal(first.version, (await site()).version);
  const second = await buildSite(folder, smallPacks.slice(1));
  assert.notEqual(second.version, first.version);
  const versions = (await readdir(folder)).filter((name) => name.startsWith("page-"));
  assert.deepEqual(versions, [second.version]);
});

test("a build that fails leaves the last site as it was", async (t) => {
  const folder = await emptyFolder(t);
  await buildSite(folder, smallPacks);
  const before = await readdir(join(folder, ".."), { recursive: true });
  const packs = [
    { ...smallPacks[0], bundled: false },
    { ...smallPacks[1], file: "no-such-pack" },
  ];
  await assert.rejects(buildSite(folder, packs), /no-such-pack/);
  assert.deepEqual(await readdir(join(folder, ".."), { recursive: true }), before);
});

test("a folder with somebody's files in it is not replaced", async (t) => {
  for (const name of ["notes.txt", "index.html", "page-one.txt"]) {
    const folder = await emptyFolder(t);
    await writeFile(join(folder, name), "mine");
    await assert.rejects(buildSite(folder, smallPacks), { message: new RegExp(`holds ${name}`) });
    assert.equal(await readFile(join(folder, name), "utf8"), "mine");
  }
});

test("a game is found by any of its names, and an unknown name is refused", () => {
  assert.deepEqual(findPacks(["Len Choa"]), smallPacks);
  assert.throws(() => findPacks(["len-chao-x"]), /len-chao-x/);
});

test("a game with piles is neither solved nor packed", () => {
  assert.deepEqual(findPacks(["bagh-batti"]), smallPacks);
});

test("a pack given for the databases is used as it is, and a missing one is refused", async (t) => {
  const file = join(await emptyFolder(t), "mine.baghpack");
  assert.throws(() => findPacks([], file), /mine\.baghpack/);
  await copyFile(smallPacks.find(({ game }) => game === "len-choa").file, file);
  assert.equal(findPacks([], file).find(({ game }) => game === "len-choa").file, file);
});
