// Piles, goats at the start, tigers first and compulsory kills.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  assertFitsThumb,
  choose,
  drag,
  holds,
  marked,
  play,
  point,
  press,
  sees,
  start,
} from "./support/person.js";
import { visit } from "./support/phone.js";

const quick = { reducedMotion: "reduce" };
const labelled = (page, name) => page.getByLabel(name, { exact: true }).waitFor();
const heights = (page) => page.locator(".table .height").allInnerTexts();

function linkToFixture(name) {
  const game = JSON.parse(readFileSync(new URL(`../../tests/fixtures/${name}`, import.meta.url)));
  const record = `[Board ${JSON.stringify(JSON.stringify(game))}]\n\n*`;
  return `#/link?${new URLSearchParams({ record })}`;
}

async function playFromHere(page, mode) {
  await choose(page, "Play from here");
  await press(page, mode);
  await page.locator(".play").waitFor();
}

test("a pile shows its height, and loses one goat to a step and one to a kill", async (t) => {
  const { page } = await visit(t, quick);
  await start(page, "both", { game: "sher-bakar-piles" });
  assert.deepEqual(await heights(page), ["5", "5", "5", "4"]);
  await labelled(page, "D4, pile of 4 goats");
  assert.equal(await page.locator(".shed").isVisible(), false);

  await play(page, "B2B1");
  await page
    .getByRole("log")
    .getByText("A goat steps off the pile on B2 to B1. Goats left on B2: 4.")
    .waitFor();
  await point(page, "C1").tap();
  await labelled(page, "E3, empty: jump here to kill one goat of the pile on D2");
  await point(page, "E3").tap();
  await labelled(page, "Goats killed: 1 of 13");
  assert.deepEqual(await heights(page), ["4", "4", "5", "4"]);

  await point(page, "B1").tap();
  await point(page, "B2").tap();
  assert.deepEqual(await marked(page, '[aria-pressed="true"]'), ["B2"]);
  await press(page, "Undo");
  await labelled(page, "D2, pile of 5 goats");
});

test("the top goat is dragged off a pile while the rest stays, and the last is a lone goat", async (t) => {
  const position = "XXTXX/X[2]X[5]X/XXXXX/X[5]X[4]X/XXTXX g @0 c3";
  const link = `#/link?${new URLSearchParams({ game: "sher-bakar-piles", position })}`;
  const { page } = await visit(t, { ...quick, link });
  await labelled(page, "B2, pile of 2 goats");
  const below = point(page, "B2").locator(".below");
  const before = await below.boundingBox();
  await drag(page, point(page, "B2"), point(page, "A2"), async () => {
    assert.equal(await page.locator(".held").count(), 1);
    assert.deepEqual(await below.boundingBox(), before);
  });
  await labelled(page, "A2, goat");
  await labelled(page, "B2, goat");
  assert.deepEqual(await heights(page), ["5", "5", "4"]);
});

test("a goat flies off a pile, and one flies from a pile to the mouth", async (t) => {
  const { page } = await visit(t);
  await start(page, "both", { game: "bagh-batti" });
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    globalThis.flights = [];
    Element.prototype.animate = function (...given) {
      globalThis.flights.push(`${this.parentElement.dataset.point} ${this.className}`);
      return animate.apply(this, given);
    };
  });
  await play(page, "B2B1 C1E3");
  assert.deepEqual(await page.evaluate(() => globalThis.flights), [
    "B1 piece",
    "E3 piece",
    "D2 killed",
  ]);
});

for (const [game, why] of [
  ["bagh-bandi-piles", "cannot be packed for a phone"],
  ["adu-huli", "This site does not have the solution of this game"],
]) {
  test(`${game}, with no pack to be had, offers no perfect play, and says why`, async (t) => {
    const { page } = await visit(t, quick);
    const level = page.getByLabel("Level");
    await page.getByLabel("Game").selectOption(game);
    await sees(page, why);
    assert.equal(await level.inputValue(), "expert");
    assert.equal(await level.locator('[value="perfect"][disabled]').count(), 1);
    assert.equal(await page.locator(".unlock").isVisible(), false);

    await start(page, "tiger");
    await sees(page, "You are the tigers · Expert");
    await sees(page, "Your move");
    assert.equal(await page.locator(".unlock").isVisible(), false);
    await press(page, "Hint");
    await sees(page, "(by search, not proven)");
    await choose(page, "Resign");
    await press(page, "Resign the game");
    await press(page, "Review game");
    await sees(page, "a short search found these");
    await sees(page, why);
    assert.equal(await page.locator(".unlock").isVisible(), false);
    await press(page, "Moves");
    await page.locator(".move-list").waitFor();
    await sees(page, why);
    assert.equal(await page.locator(".unlock").isVisible(), false);
  });
}

test("perfect is chosen again for a game that can have it", async (t) => {
  const { page } = await visit(t, quick);
  await page.getByLabel("Game").selectOption("bagh-batti");
  await start(page, "goat", { game: "len-choa" });
  await sees(page, "You are the goats · Perfect");
});

test("the fourteenth kill ends a game with piles, and fits the smallest phone", async (t) => {
  const position = "XXTXX/X[5]X[2]X/XXXXX/XXXXX/XXTXX t @0 c13";
  const link = `#/link?${new URLSearchParams({ game: "bagh-batti", position })}`;
  const { page } = await visit(t, { ...quick, link, viewport: { width: 320, height: 520 } });
  await playFromHere(page, "Two Players Mode");
  await play(page, "C1A3");
  await sees(page, "The tigers have killed 14 goats.");
  await labelled(page, "Goats killed: 14 of 14");
  await assertFitsThumb(page);
});

test("the rules of a game with piles tell of piles, and of no shed", async (t) => {
  const { page } = await visit(t);
  await page.getByLabel("Game").selectOption("sher-bakar-piles");
  await press(page, "How to play");
  await sees(page, "All 19 goats start on the board.");
  const text = await page.locator(".rules").innerText();
  assert.match(text, /Only the top goat of a pile steps.*With 13 kills/s);
  assert.doesNotMatch(text, /shed|must make/);
});

test("a record's own game with piles is played against the computer", async (t) => {
  const { page } = await visit(t, { ...quick, link: linkToFixture("small-piles.json") });
  await labelled(page, "A2, pile of 4 goats");
  await playFromHere(page, "Play as Goat");
  await play(page, "C3C4");
  await page.locator('.table [data-point="B1"]:not([data-holds="tigers"])').waitFor();
  await labelled(page, "C3, pile of 2 goats");
});

for (const [locale, refusal] of [
  ["en", "Kills are compulsory, and the tiger on A2 can kill on A3."],
  ["hi", "मारना ज़रूरी है, और A2 का बाघ A3 की बकरी मार सकता है।"],
]) {
  test(`in ${locale}, the tigers start beside standing goats, and may not pass a kill by`, async (t) => {
    const link = linkToFixture("small-compulsory.json");
    const { page } = await visit(t, { ...quick, link, locale });
    await holds(page, "B3", "goats");
    await play(page, "A1A2 A3");
    await point(page, "A2").tap();
    assert.deepEqual(await marked(page, ".target"), ["A4"]);
    await point(page, "A1").tap();
    await sees(page, refusal);
  });
}

test("the rules tell who starts, and that kills are compulsory", async (t) => {
  const { page } = await visit(t, { ...quick, link: linkToFixture("small-compulsory.json") });
  await playFromHere(page, "Two Players Mode");
  await play(page, "A1A2 A3");
  await sees(page, "Kills are compulsory: jump a goat.");
  await choose(page, "How to play");
  await sees(
    page,
    "The tigers go first. Of the 5 goats, the board starts with 2. The shed holds 3,",
  );
  await sees(page, "If any kill is possible, the tigers must make one.");
});
