// What a person enters in the explorer, and what Share and Save then give.
import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, holds, play, press, saved, sees, share, storedRecords } from "./support/person.js";
import { visit } from "./support/phone.js";

const quick = { reducedMotion: "reduce" };
const movesIn = (link) => new URLSearchParams(link.split("?")[1]).get("moves");

async function explore(t) {
  const { page } = await visit(t, quick);
  await page.getByLabel("Game").selectOption("huli-mane-ata");
  await press(page, "Explore");
  return page;
}

test("moves that are entered are reviewed, and kept as one game", async (t) => {
  const page = await explore(t);
  await play(page, "B2 A1B3 B4 B3A3");
  await press(page, "Review");
  await sees(page, "Goats, 2 moves");
  await press(page, "Go to the start");
  await sees(page, "The start");
  await press(page, "Go to the end");
  await holds(page, "A3", "tigers");
  await play(page, "A2");
  await sees(page, "Goats, 3 moves");
  await page.reload();
  await sees(page, "Goats, 3 moves");
  await press(page, "Back");
  await press(page, "Your games");
  await sees(page, "5 plies");
  assert.equal((await storedRecords(page)).length, 1);
});

test("a line that is entered anew is the one that is shared and reviewed, and both stay", async (t) => {
  const page = await explore(t);
  await play(page, "B2 A1B3");
  await press(page, "Go to the start");
  await sees(page, "The start");
  await play(page, "B3 A1C2 B4");
  assert.equal(movesIn(await share(page, "Share the game")), "B3 A1C2 B4");
  await press(page, "Review");
  await sees(page, "Goats, 2 moves");
  const lines = (await storedRecords(page)).map((record) => record.split("\n\n")[1].trim());
  assert.deepEqual(lines.sort(), ["1. B2 A1B3(B2)", "1. B3 A1C2 2. B4"]);
});

test("moves that are tried beside a game wait for the person, and can become a game", async (t) => {
  const { page } = await visit(t, { ...quick, link: "#/link?game=bagh-chal&moves=C3+A1B1" });
  await play(page, "A1 E5D5");
  assert.equal(movesIn(await share(page, "Share the game")), "C3 A1B1");
  await press(page, "Go to the start");
  await sees(page, "The start");
  await page.reload();
  await press(page, "Back to the moves that you tried");
  await holds(page, "D5", "tigers");
  assert.deepEqual(await storedRecords(page), []);
  await choose(page, "Keep these moves as a game");
  await sees(page, "These moves are kept");
  assert.match(await saved(page), /1\. C3 A1B1 2\. A1 E5D5/);
});

test("a line that is entered beside a kept game is there on the next visit, and goes with it", async (t) => {
  const page = await explore(t);
  await play(page, "B2 A1B3");
  await press(page, "Go to the start");
  await sees(page, "The start");
  await play(page, "B3 A1C2");
  const [context, address] = [page.context(), page.url()];
  await page.close();
  const next = await context.newPage();
  await next.goto(address);
  await press(next, "Back to the moves that you tried");
  await holds(next, "C2", "tigers");
  await press(next, "Back");
  await press(next, "Your games");
  await press(next, "More");
  await press(next, "Delete");
  await press(next, "Delete");
  await sees(next, "No games yet.");
  assert.deepEqual(await next.evaluate(() => Object.keys(localStorage)), ["bagh.settings"]);
});
