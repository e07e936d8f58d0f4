// The course, puzzles, practice, mistakes that come back, the opening book, the score, and sounds.
import assert from "node:assert/strict";
import { test } from "node:test";

import {
  assertFitsThumb,
  choose,
  play,
  press,
  sees,
  solveByHints,
  start,
} from "./support/person.js";
import { openPhone, visit } from "./support/phone.js";
import { smallPacks } from "./support/sites.js";
import { button, chooseGame, offering } from "./support/unlocking.js";

const game = "square-4x4";
const puzzles = JSON.parse(smallPacks.find((pack) => pack.game === game).puzzles.get(game));
const linkTo = ({ position }) => `#/puzzle?${new URLSearchParams({ game, position })}`;
const board = (page) => page.locator(".table > .board").getAttribute("data-position");
const idle = (page) => page.locator('.exercise:not([aria-busy="true"])').waitFor();

async function visitLearning(t, options) {
  const phone = await visit(t, { reducedMotion: "reduce", ...options });
  await chooseGame(phone.page);
  await press(phone.page, "Learn");
  return phone;
}

/** A goat is to be placed, and only one point holds the draw. */
const toHold = puzzles.find(
  ({ phase, to_move, goal }) => phase === "placing" && to_move === "goats" && goal === "draw",
);

const placeWrongly = (page, { solution }) =>
  page.locator(`.point:not([data-point="${solution[0]}"])[aria-label*="empty"]`).first().tap();

async function missPuzzle(page, url) {
  await page.goto(url + linkTo(toHold));
  await idle(page);
  await placeWrongly(page, toHold);
  await sees(page, /^Not [A-D]/);
  return toHold;
}

test("a lesson's exercises are taken in turn, and the course shows what is done", async (t) => {
  const { page } = await visitLearning(t);
  await button(page, /^Course/).tap();
  await button(page, /Leave no goat hanging/).tap();
  await sees(page, "Exercise 1 of 3");
  await sees(page, /Right \d+% of the time/);
  await assertFitsThumb(page);
  await solveByHints(page);
  await press(page, "Next");
  await sees(page, "Exercise 2 of 3");
  await press(page, "Back");
  await button(page, /Leave no goat hanging.*1 of 3 solved/).waitFor();
});

test("a puzzle refuses a wrong move and says why, takes its solution, and counts once", async (t) => {
  const { page, url } = await visitLearning(t);
  const puzzle = await missPuzzle(page, url);
  await sees(page, "After that:");
  assert.equal(await board(page), puzzle.position);
  for (const move of puzzle.solution.filter((_, ply) => ply % 2 === 0)) {
    await play(page, move);
    await idle(page);
  }
  await sees(page, "Solved!");
  await page.reload();
  await sees(page, "Solved!");
  await page.goto(`${url}#/puzzles`);
  await sees(page, `1 of ${puzzles.length} solved`);
  await page.getByRole("combobox", { name: "Theme" }).selectOption(puzzle.theme);
  await sees(page, `1 of ${puzzles.filter(({ theme }) => theme === puzzle.theme).length} solved`);
});

test("a puzzle that was got wrong comes back in ten minutes, and again after a hint", async (t) => {
  const { page, url } = await visitLearning(t, { site: offering, sendsRanges: true });
  const puzzle = await missPuzzle(page, url);
  await page.goto(`${url}#/learn`);
  await sees(page, "The next is due in 10 minutes");
  await page.clock.setFixedTime(Date.now() + 11 * 60_000);
  await page.reload();
  await button(page, /1 position is due/).tap();
  await sees(page, "You got this puzzle wrong");
  assert.equal(await board(page), puzzle.position);
  await solveByHints(page);
  await sees(page, "This position comes back in 10 minutes");
});

test("the puzzle of the day is the same for all on one day, and its link opens it on any", async (t) => {
  const dailyAt = async (time, options) => {
    const { page, url } = await openPhone(t, options);
    await page.clock.setFixedTime(time);
    await page.goto(`${url}#/daily`);
    return { page, position: await board(page) };
  };
  const first = await dailyAt("2027-01-05T08:00Z", { timezoneId: "Asia/Kolkata" });
  const second = await dailyAt("2027-01-05T20:00Z", { timezoneId: "Europe/London", locale: "ta" });
  const later = await dailyAt("2027-01-06T08:00Z");
  assert.equal(second.position, first.position);
  assert.notEqual(later.position, first.position);
  await press(first.page, "Share the puzzle");
  const link = await first.page.getByRole("textbox").inputValue();
  await later.page.evaluate((hash) => (location.hash = hash), new URL(link).hash);
  await later.page.locator(`.board[data-position="${first.position}"]`).waitFor();
});

test("practice ends at the move that gives the result away, which can be taken back", async (t) => {
  const { page, url } = await visitLearning(t);
  await page.goto(url + linkTo(toHold).replace("puzzle", "practice"));
  await sees(page, "Hold the draw");
  await placeWrongly(page, toHold);
  await sees(page, /^[A-D]\d loses/);
  await sees(page, "This position comes back in 10 minutes");
  await page.locator(".tools button:has(.icon-undo)").tap();
  await sees(page, "Hold the draw");
  await play(page, toHold.solution[0]);
  await page.locator('.board[data-position*=" g "]').waitFor();
  assert.notEqual(await board(page), toHold.position);
});

test("the book ranks the first moves, once for each mirror image, and follows one", async (t) => {
  const { page } = await visitLearning(t, { site: offering, sendsRanges: true });
  await press(page, "Openings");
  await page.locator(".move-list .badge").first().waitFor();
  // The free points of the 4×4 board are on an edge or inside.
  assert.equal(await page.locator(".move-list li").count(), 2);
  const before = await board(page);
  await page.locator(".move-list button").first().tap();
  await page.locator(`.table > .board:not([data-position="${before}"])`).waitFor();
  await press(page, "Undo");
  await page.locator(`.board[data-position="${before}"]`).waitFor();
});

test("the score counts a game and its mistakes, which then come back", async (t) => {
  const { page, url } = await visitLearning(t);
  await page.goto(url + linkTo(toHold).replace("puzzle", "link"));
  await choose(page, "Play from here");
  await press(page, "Play as Goat");
  await page.locator(".play").waitFor();
  await placeWrongly(page, toHold);
  await page
    .locator(`.play > .board[data-position*=" g "]:not([data-position="${toHold.position}"])`)
    .waitFor();
  await sees(page, "Your move");
  await choose(page, "Resign");
  await page.locator("dialog .primary").tap();
  await page.locator('.status[data-tone="end"]').waitFor();
  await page.goto(`${url}#/score`);
  await sees(page, "0 won, 0 drawn, 1 lost");
  await sees(page, /Goats against/);
  await sees(page, /in 1 game/);
  await page.goto(`${url}#/learn`);
  await sees(page, "1 position is due");
});

test("a move, a kill and the end each sound and vibrate, until the switch is off", async (t) => {
  const { page, url } = await openPhone(t);
  await page.addInitScript(() => {
    Object.assign(globalThis, { rung: [], shaken: [] });
    AudioBufferSourceNode.prototype.start = function () {
      globalThis.rung.push(this.buffer.duration);
    };
    navigator.vibrate = (pattern) => globalThis.shaken.push(pattern);
  });
  await page.goto(url);
  await start(page, "both", { game });
  await play(page, "B1 A1C1");
  await choose(page, "Resign");
  await page.locator("dialog .primary").tap();
  await page.waitForFunction(
    () => new Set(globalThis.rung).size === 3 && globalThis.shaken.length === 3,
  );
  await press(page, "Back");
  await page.getByRole("switch", { name: "Sound" }).tap();
  await start(page, "both");
  await play(page, "B1 A1C1");
  assert.equal(await page.evaluate(() => globalThis.shaken.length + globalThis.rung.length), 6);
});
