import assert from "node:assert/strict";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { launchOptions, phoneOptions } from "./support/browser.js";
import { holds, marked, play, press, saved, sees, start, storedRecords } from "./support/person.js";
import { openPhone, visit } from "./support/phone.js";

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

test("a killed browser loses no move that it has shown", async (t) => {
  const { url } = await openPhone(t);
  const profile = await mkdtemp(join(tmpdir(), "bagh-profile-"));
  const launch = () =>
    chromium.launchPersistentContext(profile, { ...launchOptions, ...phoneOptions, ...quick });
  let context = await launch();
  t.after(() => context.close().then(() => rm(profile, { recursive: true, maxRetries: 5 })));
  const [page] = context.pages();
  await page.goto(url);
  await start(page, "both", { game: "bagh-chal" });
  const browser = await context.browser().newBrowserCDPSession();
  const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
  await play(page, "C1 A1A2 C5 A2A1 A3 A1A2 E3 A2A1 C2 A1A2");
  const closed = context.waitForEvent("close");
  // It leads the group of all its processes.
  process.kill(-processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
  await closed;

  context = await launch();
  const [next] = context.pages();
  await next.goto(url);
  await press(next, "Continue your game");
  await holds(next, "A2", "tigers");
  assert.deepEqual((await goats(next)).sort(), ["A3", "C1", "C2", "C5", "E3"]);
});

test("settings and deletions that had not reached the disk are brought back too", async (t) => {
  const { page } = await visit(t, quick);
  await start(page, "both");
  await play(page, "B1");
  const onDisk = await page.evaluate(() => ({ ...localStorage }));
  await page.goBack();
  await page.getByLabel("Game").selectOption("len-choa");
  await press(page, "Your games");
  await press(page, "More");
  await press(page, "Delete");
  await press(page, "Delete");
  await sees(page, "No games yet.");
  await page.evaluate((values) => {
    localStorage.clear();
    Object.assign(localStorage, values);
  }, onDisk);
  await page.reload();
  await sees(page, "No games yet.");
  await page.goBack();
  assert.equal(await page.getByLabel("Game").inputValue(), "len-choa");
});

test("games stay when the browser clears IndexedDB for room", async (t) => {
  const { page, context, url } = await visit(t, quick);
  await start(page, "both");
  await play(page, "B1");
  const browser = await context.newCDPSession(page);
  const { origin } = new URL(url);
  await browser.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
  await page.reload();
  await holds(page, "B1", "goats");
});

test("Continue opens a game that the tiger left before a first move", async (t) => {
  const { page } = await visit(t, quick);
  await start(page, "tiger", { level: "beginner" });
  await sees(page, "Your move");
  const placed = await goats(page);
  await press(page, "Back");
  await press(page, "Continue your game");
  await sees(page, "You are the tigers");
  assert.deepEqual(await goats(page), placed);
});

test("the game that starts is the one that is shown, whatever another tab chose", async (t) => {
  const { page, context, url } = await visit(t, quick);
  await page.getByLabel("Game").selectOption("len-choa");
  const other = await context.newPage();
  await other.goto(url);
  await start(other, "both", { game: "square-4x4", level: "beginner" });
  await page.waitForFunction(() => localStorage["bagh.settings"].includes("beginner"));
  await start(page, "goat");
  assert.match(await page.locator(".titles").innerText(), /Len Choa\s+You are the goats · Perfect/);
});

test("the coach's warning waits through a reload, and in each tab until one answers", async (t) => {
  const { page, context } = await visit(t, quick);
  await start(page, "goat", { game: "huli-mane-ata" });
  const other = await context.newPage();
  await other.goto(page.url());
  await sees(other, "Your move");
  await press(page, "Coach");
  await play(page, "B2");
  await sees(other, "That move lets the win slip");
  await page.reload();
  await sees(page, "That move lets the win slip");
  assert.match((await storedRecords(page))[0], /1\. B2\n$/);
  await press(other, "Play on");
  await sees(page, "Your move");
  await sees(other, "Your move");
  assert.equal((await storedRecords(page)).length, 1);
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
  await page.reload();
  await press(page, "Redo");
  await sees(page, "Tigers win");
  assert.equal((await storedRecords(page)).length, 1);
  await press(page, "Undo");
  await sees(page, "Tigers to move");
  await page.goBack();
  await press(page, "Your games");
  await sees(page, "Square 4×4 · Tigers won");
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
  const record = await saved(page);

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

test("the place in a long list outlasts a deletion, and a look at a game", async (t) => {
  const { page } = await visit(t, { ...quick, link: "#/games" });
  const record = (_, index) => `[Game "len-choa"]\n[Event "Row ${index + 1}"]\n\n1. B2 *\n\n`;
  await openFile(page, Array.from({ length: 50 }, record).join(""));
  await press(page, "Show more");
  const row = (number) => page.getByRole("listitem").filter({ hasText: `Row ${number}` });
  const placeOf = async (number) => (await row(number).boundingBox()).y;
  await row(39).getByRole("button", { name: "More" }).tap();
  const place = await placeOf(38);
  await press(page, "Delete");
  await press(page, "Delete");
  await row(39).waitFor({ state: "detached" });
  assert.equal(await placeOf(38), place);

  await row(40).getByText("Len Choa").tap();
  await page.locator(".explore").waitFor();
  await page.goBack();
  await page.waitForFunction(() => document.querySelector(".list")?.scrollTop > 0);
  const back = await placeOf(40);
  assert.ok(back > 0 && back < page.viewportSize().height);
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
  const store = () =>
    page.evaluate((values) => {
      for (const [key, value] of Object.entries(values)) {
        localStorage.setItem(key, JSON.stringify(value));
      }
      localStorage.setItem("bagh.game.cut", '{"record": "[Ga');
      localStorage.setItem("bagh.game.odd", '{"record": "1. Z9"}');
    }, stored);
  await store();
  await page.reload();
  assert.equal(await page.getByLabel("Game").inputValue(), "bagh-chal");
  await press(page, "Your games");
  await sees(page, "This game cannot be read");
  await page.getByText("You are the goats · Club").tap();
  await press(page, "Redo");
  await holds(page, "D1", "goats");

  // As if the browser had been killed with only the first version's values on the disk.
  await store();
  await page.reload();
  await holds(page, "D1", "goats");
  await holds(page, "C3", "tigers");
});

test("the game goes on when IndexedDB never answers", async (t) => {
  const { page } = await visit(t, quick);
  await start(page, "both");
  await page.evaluate(() => {
    const { setTimeout } = globalThis;
    globalThis.setTimeout = (work) => setTimeout(work, 0);
    indexedDB.open = () => ({});
  });
  await play(page, "B1");
  assert.match((await storedRecords(page))[0], /1\. B1/);
});
