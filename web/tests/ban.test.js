// Games in which no position may stand twice.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  choose,
  marked,
  play,
  point,
  press,
  sees,
  start,
  storedRecords,
} from "./support/person.js";
import { visit } from "./support/phone.js";

const quick = { reducedMotion: "reduce" };

/** A tiger that steps from B4 into the corner has no move but the one back. */
function linkWith(to_move, more = {}) {
  const position = `X/GGG/GXX/XTX ${to_move} @0 c2`;
  return `#/link?${new URLSearchParams({ game: "len-choa", repetition: "ban", position, ...more })}`;
}

async function playFromHere(page) {
  await choose(page, "Play from here");
  await press(page, "Two Players Mode");
  await page.locator(".play").waitFor();
}

for (const [locale, refusal] of [
  ["en", "A1C2 would repeat a position, and repetition is banned."],
  ["ne", "A1C2 ले पहिलेकै अवस्था ल्याउँछ, र दोहोर्‍याउन पाइँदैन।"],
]) {
  test(`in ${locale}, the explorer neither offers nor takes a banned move`, async (t) => {
    const { page } = await visit(t, { ...quick, locale, link: linkWith("t") });
    await play(page, "B4C4 C2A1 C4B4");
    await point(page, "A1").tap();
    assert.deepEqual(await marked(page, ".target"), []);
    await point(page, "C2").tap();
    await sees(page, refusal);
  });
}

test("a side whose every move is banned loses, and the next game has the ban too", async (t) => {
  const { page } = await visit(t, { ...quick, link: linkWith("g") });
  await playFromHere(page);
  await play(page, "C2C3 B4A4 C3C2");
  assert.match(
    await page.locator(".status").innerText(),
    /Goats win\s+Every move of the tigers would repeat a position/,
  );
  await press(page, "Review game");
  await sees(page, "Values and verdicts ignore the ban");
  await page.keyboard.press("End");
  await page.locator(".caption").getByText("Every move of the tigers").waitFor();
  await page.goBack();
  await press(page, "Play again");
  await sees(page, "Drag a goat from the shed");
  await sees(page, "Two players · No repetition");
});

test("under the ban the top level is not called perfect, and a hint says what it ignores", async (t) => {
  const { page } = await visit(t, quick);
  await page.getByLabel("Game").selectOption("len-choa");
  await page.getByLabel("Repetition").selectOption("ban");
  await sees(page, "the strongest level is not perfect");
  await start(page, "goat");
  await sees(page, "You are the goats · Strongest");
  await press(page, "Hint");
  await sees(page, /Hint: .* wins.* \(ignoring the ban\)\./);
  await play(page, "B2");
  assert.match((await storedRecords(page))[0], /\[Repetition "ban"\].*\[Level "strongest"\]/s);
  await choose(page, "How to play");
  await sees(page, "A side with no move left loses.");
  assert.doesNotMatch(await page.locator(".rules").innerText(), /third time/);
});

test("a shared link keeps the ban, and one whose moves break it is refused", async (t) => {
  const { page, url } = await visit(t, { link: linkWith("t", { moves: "B4C4 C2A1 C4B4" }) });
  await choose(page, "Share the game");
  assert.match(await page.getByLabel("Link").inputValue(), /&repetition=ban&/);
  await page.goto(url + linkWith("t", { moves: "B4C4 C2A1 C4B4 A1C2" }));
  await sees(page, "A1C2 would repeat a position");
  await page.goto(url + linkWith("t", { repetition: "never" }));
  await sees(page, "The rule of repetition is draw or ban, not 'never'.");
});
