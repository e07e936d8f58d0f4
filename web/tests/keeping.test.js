import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import {
  choose,
  holds,
  marked,
  play,
  press,
  sees,
  start,
  storedRecords,
} from "./support/person.js";
import { visit } from "./support/phone.js";

const quick = { reducedMotion: "reduce" };
const goats = (page) => marked(page, '[data-holds="goats"]');

async function openFile(page, content) {
  const chooser = page.waitForEvent("filechooser");
  await press(page, "Open a record");
  await (
    await chooser
  ).setFiles({ name: "games.txt", mimeType: "text/plain", buffer: Buffer.from(content) });
}

test("a reload in mid-game keeps the game, and what can be redone", async (t) => {
  const { page } = await visit(t, quick);
  await start(page, "both");
  await play(page, "B1 C1 D1");
  await press(page, "Undo");
  await holds(page, "D1", "nothing");
  await page.reload();
  await holds(page, "C1", "goats");
  await press(page, "Redo");
  await holds(page, "D1", "goats");
});

test("the Back button and a killed tab lose no game", async (t) => {
  const { page, context, url } = await visit(t, quick);
  await start(page, "goat", { game: "bagh-chal", level: "club" });
  await play(page, "C1");
  await page.goBack();
  await press(page, "Continue your game");
  await sees(page, "Your move");
  const tigers = await marked(page, '[data-holds="tigers"]');
  await page.close();

  const next = await context.newPage();
  await next.goto(url);
  await press(next, "Continue your game");
  await sees(next, "You are the goats · Club");
  assert.deepEqual(await goats(next), ["C1"]);
  assert.deepEqual(await marked(next, '[data-holds="tigers"]'), tigers);
});

test("a second tab on the same game follows it", async (t) => {
  const { page, context } = await visit(t, quick);
  await start(page, "both");
  await play(page, "B1");
  const other = await context.newPage();
  await other.goto(page.url());
  await play(other, "C1");
  await holds(page, "C1", "goats");
  await play(page, "D1");
  await holds(other, "D1", "goats");
  assert.equal((await storedRecords(page)).length, 1);
});

test("a tab that missed the other's move keeps its own as another game", async (t) => {
  const { page, context } = await visit(t, quick);
  await start(page, "both");
  await play(page, "B1");
  const other = await context.newPage();
  await other.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  await other.goto(page.url());
  await holds(other, "B1", "goats");
  await play(page, "C1");
  await other.waitForFunction(() => JSON.stringify(localStorage).includes("C1"));
  await play(other, "D1");
  const records = await storedRecords(other);
  assert.deepEqual(records.map((record) => /[CD]1/.exec(record)[0]).sort(), ["C1", "D1"]);
});

test("a finished game stays as it ended when play goes on after an undo", async (t) => {
  const { page } = await visit(t, quick);
  await start(page, "both", { game: "square-4x4" });
  await play(page, "B1 A1C1 B1 C1A1 B1 A1C1");
  await press(page, "Undo");
  await sees(page, "Tigers to move");
  await press(page, "Redo");
  await sees(page, "Tigers win");
  assert.equal((await storedRecords(page)).length, 1);
  await press(page, "Undo");
  await sees(page, "Tigers to move");
  await page.goBack();
  await press(page, "Your games");
  await sees(page, "Square 4×4 · Tigers win");
  await sees(page, "Square 4×4 · Unfinished");
});

test("a device that will not store a game says so, and the game goes on", async (t) => {
  const { page } = await visit(t, quick);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await start(page, "both");
  await play(page, "B1 C1");
  await sees(page, "The game could not be stored on this device.");
  await page.goBack();
  await press(page, "Continue your game");
  await holds(page, "C1", "goats");
});

test("a saved record opens on another device, ready to play on, and can be deleted", async (t) => {
  const { page } = await visit(t, quick);
  await start(page, "both", { game: "adu-huli" });
  await play(page, "A3 A1B2 F4");
  const download = page.waitForEvent("download");
  await choose(page, "Save as a record");
  const record = await readFile(await (await download).path());

  const { page: other } = await visit(t, { link: "#/games" });
  await openFile(other, record);
  await sees(other, "Tigers to move");
  assert.deepEqual(await goats(other), ["A3", "F4"]);
  await other.goBack();
  await press(other, "More");
  await press(other, "Delete");
  await press(other, "Delete");
  await sees(other, "No games yet.");
});

test("a file's good records are kept, its bad ones named, and its text stays text", async (t) => {
  const { page } = await visit(t, { link: "#/games" });
  const markup = "<img src=x onerror=reportError(1)>बाघ";
  const good = `[Game "bagh-chal"]\r\n[Event "${markup}"]\r\n\r\n1. C3 {${markup}} *\r\n\r\n`;
  const bad = '[Game "bagh-chal"]\r\n\r\n1. C3 A1A3 *\r\n';
  await openFile(page, Buffer.from(`\ufeff${good}${bad}`, "utf16le"));
  await sees(page, "Games opened: 1. Games that could not be read: 1.");
  await sees(page, /no goat on A2 to jump/);
  await press(page, "Close");
  await page.getByText(markup).tap();
  await page.locator("blockquote").getByText(markup).waitFor();
});

test("the moves before a mistake are offered, and a file's notes are shown", async (t) => {
  const { page } = await visit(t, { link: "#/games" });
  const sheet = '[Game "bagh-chal"]\n[Goats "Zo\xeb"]\n\n1. C1 A1B1 2. A3 B1B5 3. A2 1-0\n';
  await openFile(page, Buffer.from(sheet, "latin1"));
  await sees(page, /B1B5/);
  await sees(page, /line 2 is not UTF-8/);
  await press(page, "Open the moves before the mistake");
  await page.waitForURL(/review/);
  await page.goBack();
  await sees(page, "Bagh-Chal · Unfinished");
  await sees(page, "3 plies");
});

test("a file that is empty or too large is refused with the cause", async (t) => {
  const { page } = await visit(t, { link: "#/games" });
  await openFile(page, "");
  await sees(page, "That file could not be opened.");
  await press(page, "Close");
  await openFile(page, " ".repeat(1_000_001));
  await sees(page, "That file has more than 1 MB");
});

test("what the first version stored still opens, and what is spoilt does no harm", async (t) => {
  const { page } = await visit(t);
  const stored = JSON.parse(
    await readFile(new URL("../../tests/fixtures/page-storage.json", import.meta.url)),
  );
  await page.evaluate((values) => {
    for (const [key, value] of Object.entries(values)) {
      localStorage.setItem(key, JSON.stringify(value));
    }
    localStorage.setItem("bagh.game.cut", '{"record": "[Ga');
    localStorage.setItem("bagh.game.odd", '{"record": "1. Z9"}');
  }, stored);
  await page.reload();
  assert.equal(await page.getByLabel("Game").inputValue(), "bagh-chal");
  await press(page, "Your games");
  await sees(page, "This game cannot be read");
  await page.getByText("You are the goats · Club").tap();
  await press(page, "Redo");
  await holds(page, "D1", "goats");
});
