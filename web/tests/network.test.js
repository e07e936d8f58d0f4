// Perfect play with no download: the page reads the site's pack by ranges, and makes do when it cannot.
import assert from "node:assert/strict";
import { test } from "node:test";

import { faults } from "./support/host.js";
import { followHint, play, press, sees, start, storedRecords } from "./support/person.js";
import { openPhone, visit } from "./support/phone.js";
import { site } from "./support/sites.js";
import {
  button,
  chooseGame,
  offering,
  partsAskedFor,
  placeGoat,
  seeOpponent,
  visitOffer,
} from "./support/unlocking.js";

const game = "square-4x4";

async function playFromSite(t) {
  const phone = await visitOffer(t, { sendsRanges: true, reducedMotion: "reduce" });
  await start(phone.page, "goat");
  await placeGoat(phone.page, 11);
  await seeOpponent(phone.page, "Perfect");
  return phone;
}

async function reviewOf(page) {
  await page.locator(".graph").waitFor();
  const marks = await page.locator(".chips button").allTextContents();
  return { marks, remarks: await page.locator(".remarks button").allTextContents() };
}

test("a whole game is exact with no download, as are its hints and its review", async (t) => {
  const { page, host } = await visitOffer(t, { sendsRanges: true, reducedMotion: "reduce" });
  await sees(page, /about [\d.]+ MB a game/);
  await start(page, "tiger");
  while (await followHint(page)) {
    assert.equal(await page.getByText("not proven").count(), 0);
  }
  await sees(page, "You are the tigers · Perfect");
  const [record] = await storedRecords(page);
  assert.match(record, /\[Level "perfect"\]/);
  await press(page, "Review game");
  assert.deepEqual((await reviewOf(page)).marks, []);
  assert.deepEqual(partsAskedFor(host), []);
  assert.ok(host.ranges.length > 3);
});

test("the explorer and the review say from the site what they say from a pack on the device", async (t) => {
  const link = `#/link?game=${game}&moves=B2+A1A2+C2+D1C1+B3`;
  const seen = [];
  for (const options of [{ site: offering, sendsRanges: true }, { site: site() }]) {
    const { page } = await visit(t, { ...options, link });
    await page.locator(".move-list .badge").first().waitFor();
    const moves = await page.locator(".move-list li").allTextContents();
    await press(page, "Review");
    const review = await reviewOf(page);
    await press(page, "Show why");
    await page.locator(".panel .pair .miniature").first().waitFor();
    seen.push({ moves, ...review, why: await page.locator(".verdict").textContent() });
  }
  assert.ok(seen[0].marks.length > 0);
  assert.deepEqual(seen[0], seen[1]);
});

const failures = {
  "The connection was lost": (host, isOn) => (host.down = isOn),
  "The site is busy": (host, isOn) => (host.rangeFault = isOn ? faults.busy : null),
  "What arrived was damaged": (host, isOn) =>
    (host.rangeFault = isOn ? (response, body) => response.end(body.map((byte) => ~byte)) : null),
};

for (const [cause, fail] of Object.entries(failures)) {
  test(`after "${cause}" in mid-game, the stand-in plays on by name, until the site is back`, async (t) => {
    const { page, host } = await playFromSite(t);
    fail(host, true);
    await placeGoat(page, 10);
    await placeGoat(page, 9);
    await seeOpponent(page, "Casual");
    await sees(page, cause);
    await press(page, "Hint");
    await sees(page, "not proven");
    fail(host, false);
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await seeOpponent(page, "Perfect");
    assert.match((await storedRecords(page))[0], /\[Level "casual"\]/);
  });
}

test("a site that falls silent holds up neither a move nor Undo, and is then given up", async (t) => {
  const { page, host } = await visitOffer(t, { sendsRanges: true });
  host.rangeFault = () => undefined;
  await start(page, "goat");
  await press(page, "Hint");
  await play(page, "B2");
  await press(page, "Undo");
  await placeGoat(page, 11);
  await seeOpponent(page, "Casual");
});

test("a host without ranges is named as the cause, and is not asked for much", async (t) => {
  const { page, host } = await visitOffer(t);
  await sees(page, "This site cannot send the solution a little at a time");
  await start(page, "goat");
  await placeGoat(page, 11);
  await seeOpponent(page, "Casual");
  assert.ok(host.ranges.length <= 2);
});

for (const [answer, level] of [
  ["Save data", "Casual"],
  ["Read from the site as I play", "Perfect"],
]) {
  test(`a browser that saves data is asked first, and "${answer}" is remembered`, async (t) => {
    const { page, host, url } = await openPhone(t, { site: offering, sendsRanges: true });
    await page.addInitScript(() =>
      Object.defineProperty(navigator, "connection", { value: { saveData: true } }),
    );
    await page.goto(url);
    await chooseGame(page);
    await button(page, "Play as Goat").tap();
    await sees(page, "Your browser asks to save data");
    const blocks = () => host.ranges.filter((range) => range !== "bytes=0-0");
    assert.deepEqual(blocks(), []);
    await press(page, answer);
    await placeGoat(page, 11);
    await page.reload();
    await placeGoat(page, 10);
    await seeOpponent(page, level);
    assert.equal(blocks().length > 0, level === "Perfect");
  });
}
