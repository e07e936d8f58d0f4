// The engine in its worker: that it plays as the native program does, and how it fails.
/* global engine, file */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFile, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { buildBareEngine, giveFile, perfectEffort } from "./support/bare-engine.js";
import { faults } from "./support/host.js";
import { openPhone, visit } from "./support/phone.js";
import { smallPacks } from "./support/sites.js";

const program =
  process.env.BAGH_PROGRAM ?? fileURLToPath(new URL("../../build/bagh", import.meta.url));
const scratch = await mkdtemp(join(tmpdir(), "bagh-engine-"));
after(() => rm(scratch, { recursive: true }));
const site = await buildBareEngine(scratch);

const packOf = (game) => smallPacks.find((pack) => pack.game === game).file;

async function visitWithPack(t, path) {
  const phone = await visit(t, { site });
  await giveFile(phone.page, path);
  await phone.page.evaluate(() => engine.openPack(file));
  return phone;
}

/** The answer, or the failure as `{ kind, code }`. */
function call(page, name, request) {
  return page.evaluate(
    ([name, request]) =>
      engine.call(name, request).catch(({ failure: { kind, code } }) => ({ kind, code })),
    [name, request],
  );
}

const startOf = (game) => ({ record: `[Game "${game}"]\n\n*`, ply: 0 });

/** The first moves of a game, in which the person takes every hint, and which were replies. */
function playOnPage(page, options) {
  return page.evaluate(async ({ start, seating, seed }) => {
    const saved = await engine.call("begin", { ...start, seating, date: "", afresh: true });
    let play = await engine.call("play", { saved, action: { kind: "look" } });
    const moves = [];
    while (!play.result && play.plies < 30) {
      const isReply = play.is_computers_turn;
      const action = isReply
        ? { kind: "reply", seed }
        : { kind: "move", ...(await engine.call("hint", play.saved)).move };
      play = await engine.call("play", { saved: play.saved, action });
      moves.push({ text: play.last_move.text, isReply });
    }
    return moves;
  }, options);
}

function nativeReplies(moves, { game, level, seed }) {
  const questions = moves.flatMap(({ isReply }, ply) => {
    const before = moves.slice(0, ply).map(({ text }) => text);
    return isReply
      ? `position startpos moves ${before.join(" ")}\ngo nodes ${perfectEffort}\n`
      : [];
  });
  const words = ["engine", "--game", game, "--db", packOf(game), "--level", level, "--seed", seed];
  const said = execFileSync(program, words, { input: questions.join(""), encoding: "utf8" });
  return [...said.matchAll(/^bestmove (\S+)/gm)].map((match) => match[1]);
}

for (const [game, level, person, seed] of [
  ["square-4x4", "perfect", "goats", 1],
  ["square-4x4", "perfect", "tigers", 2 ** 53 - 1],
  ["hat-diviyan-keliya", "perfect", "goats", 2],
  ["len-choa", "perfect", "tigers", 3],
  ["square-4x4", "beginner", "goats", 4],
  ["square-4x4", "expert", "tigers", 5],
]) {
  test(`the seed ${seed} gives ${level} the native program's moves in ${game}`, async (t) => {
    const { page } = await visitWithPack(t, packOf(game));
    const moves = await playOnPage(page, {
      start: startOf(game),
      seating: { person, level },
      seed,
    });
    const replies = moves.filter(({ isReply }) => isReply).map(({ text }) => text);
    assert.ok(replies.length >= 3);
    assert.deepEqual(replies, nativeReplies(moves, { game, level, seed }));
  });
}

test("calls made together get their own answers, with text in any script unchanged", async (t) => {
  const { page } = await visit(t, { site });
  const answers = await page.evaluate(() =>
    Promise.all([
      engine.call("summarise", { record: '[Title "बाघचाल 🐐"]\n\n*' }).then(({ title }) => title),
      engine.call("compose", { game: "../games/len-choa.json" }).catch((e) => e.failure.code),
      engine.call("games", {}).then((games) => games[0].name),
    ]),
  );
  assert.deepEqual(answers, ["बाघचाल 🐐", "unknown-game", "bagh-bakri"]);
});

test("the deepest variations that a record may have fit the module's stack", async (t) => {
  const { page } = await visit(t, { site });
  const shuffle = ["B1A1", "D4E4", "A1B1", "E4D4"];
  const moves = Array.from({ length: 100 }, (_, ply) => {
    const other = ply % 2 === 0 ? "E1D1" : "D5C5";
    return `${other} (${shuffle[ply % 4]}`;
  });
  const start = '[Game "bagh-chal"]\n[Position "XTGXT/GGGGG/GGGGG/GGGGX/TGXGT t @0 c3"]\n\n';
  const { record } = await call(page, "summarise", {
    record: start + moves.join("\n") + ")".repeat(100),
  });
  assert.equal(record.split("(").length - 1, 100);
});

test("a blob of many parts is read as the whole file is", async (t) => {
  const { page } = await visitWithPack(t, packOf("square-4x4"));
  const whole = await call(page, "explore", startOf("square-4x4"));
  assert.notEqual(whole.value, null);
  await page.evaluate(async () => {
    await engine.closePack(await engine.openPack(file));
  });
  assert.equal((await call(page, "explore", startOf("square-4x4"))).has_values, false);
  await page.evaluate(() => engine.openPack(new Blob([file.slice(0, 999), file.slice(999)])));
  assert.deepEqual(await call(page, "explore", startOf("square-4x4")), whole);
});

test("a blob whose storage is gone is the machine's failure, and the engine goes on", async (t) => {
  const { page } = await visitWithPack(t, packOf("len-choa"));
  const path = join(scratch, "gone.baghpack");
  await copyFile(packOf("square-4x4"), path);
  await giveFile(page, path);
  assert.ok((await page.evaluate(() => file.size)) > 0);
  await rm(path);
  const { kind, code } = await page.evaluate(() => engine.openPack(file).catch((e) => e.failure));
  assert.deepEqual({ kind, code }, { kind: "machine", code: "cannot-read-pack" });
  assert.notEqual((await call(page, "explore", startOf("len-choa"))).value, null);
});

const engineFailed = { kind: "machine", code: "engine-failed" };

for (const name of ["worker.js", "bagh.wasm"]) {
  test(`calls fail while ${name} cannot be had, and work once it can`, async (t) => {
    const { page, host, url } = await openPhone(t, { site });
    const mend = host.spoil(name, (response) => {
      faults.missing(response.setHeader("Cache-Control", "no-store"));
    });
    await page.goto(url);
    assert.deepEqual(await call(page, "games", {}), engineFailed);
    mend();
    assert.equal((await call(page, "games", {}))[0].name, "bagh-bakri");
  });
}

test("after a crash the call fails, and the next worker can be given the packs again", async (t) => {
  const { page } = await visitWithPack(t, packOf("len-choa"));
  await page.workers()[0].evaluate(() => {
    JSON.parse = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  assert.deepEqual(await call(page, "explore", startOf("len-choa")), engineFailed);
  const { rules } = smallPacks.find(({ game }) => game === "len-choa");
  assert.equal(await page.evaluate((rules) => engine.hasPack(rules), rules), false);
  await page.evaluate(() => engine.openPack(file));
  assert.notEqual((await call(page, "explore", startOf("len-choa"))).value, null);
});
