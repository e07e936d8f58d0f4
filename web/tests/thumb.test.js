import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import {
  assertFitsThumb,
  centre,
  choose,
  holds,
  play,
  point,
  press,
  sees,
  start,
} from "./support/person.js";
import { visit } from "./support/phone.js";
import { languageCodes, wordsIn } from "./support/words.js";

const folder = new URL("../../games/", import.meta.url);
const games = readdirSync(folder).map((name) => JSON.parse(readFileSync(new URL(name, folder))));
const smallest = { viewport: { width: 320, height: 520 }, reducedMotion: "reduce" };

for (const game of games) {
  test(`every point of ${game.name} takes a tap on the smallest phone`, async (t) => {
    const { page } = await visit(t, smallest);
    await start(page, "both", { game: game.name });
    await assertFitsThumb(page);
    const places = await Promise.all(game.points.map(({ name }) => centre(point(page, name))));
    for (const [index, { name }] of game.points.entries()) {
      const { x, y } = places[index];
      await page.touchscreen.tap(x, y);
      if (game.goats_start) {
        const isPile = name in game.goats_start;
        await page
          .locator(`[data-point="${name}"]:focus${isPile ? "[aria-pressed]" : ""}`)
          .waitFor();
        await page.keyboard.press("Escape");
      } else if (game.tigers.includes(name)) {
        await sees(page, `${name} is taken by a tiger.`);
      } else {
        await holds(page, name, "goats");
        await page.keyboard.press("Control+z");
        await holds(page, name, "nothing");
      }
    }
  });
}

for (const locale of ["en", "hi", "ta"]) {
  test(`in ${locale}, each screen with a board fits upright, on its side and on a desktop`, async (t) => {
    const { page, url } = await visit(t, { ...smallest, locale });
    const tryEachSize = async () => {
      for (const [width, height] of [
        [568, 320],
        [1280, 800],
        [360, 640],
        [320, 520],
      ]) {
        await page.setViewportSize({ width, height });
        await page.evaluate(
          () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
        );
        await assertFitsThumb(page);
      }
    };
    await start(page, "both", { game: "adu-huli" });
    await tryEachSize();
    await page.goto(`${url}#/link?game=adu-huli`);
    await page.locator(".explore").waitFor();
    await tryEachSize();

    await page.goto(url);
    await start(page, "both", { game: "huli-mane-ata" });
    await page.locator("button:has(.icon-coach)").tap();
    await tryEachSize();
    await play(page, "B2");
    await page.locator(".answers .primary").waitFor();
    await tryEachSize();
    await play(page, "A1B3 B4 B3A3 A2 A3A1");
    await tryEachSize();
  });
}

/** Each refusal of a move, and each of the commentary's sentences, with long facts. */
async function sentencesIn(locale) {
  const { say } = wordsIn(locale);
  const read = (file) => readFileSync(new URL(`../../${file}`, import.meta.url), "utf8");
  const en = JSON.parse(read("language/catalogues/en.arb"));
  const given = { move: "A1C3(B2)", side: "goats", loser: "goats", hand: "touch", plies: 161 };
  const told = (key, more = {}) => {
    const names = [...en[key].matchAll(/\{(\w+)[,}]/g)].map(([, name]) => name);
    const facts = Object.fromEntries(names.map((name) => [name, given[name] ?? 20]));
    return say(key, { ...facts, ...more });
  };
  const keys = (pattern) => Object.keys(en).filter((key) => pattern.test(key));
  const refusals = [...read("engine/rules/refusals.hpp").matchAll(/"([a-z-]+)",\s*"/g)];
  const underBan = (key) => say("value.ignoring-ban", { words: told(key) });
  return [
    ...refusals.map(([, code]) => told(`error.${code}`, { text: "" })),
    ...keys(
      /^(play\.(how|must|some|stood|locked|held|opening|stuck|draw)|declined|cause|board\.pick)/,
    ).map((key) => told(key)),
    ...keys(/^hint\.(draws|wins|lost)/).map((key) =>
      say("hint.sentence", { advice: underBan(key) }),
    ),
    ...keys(/^coach\.(slips|loses$)/).map(underBan),
    ...keys(/^(hint\.unproven|coach\.goat-lost)/).map((key) => told(key)),
  ];
}

for (const locale of languageCodes) {
  test(`in ${locale}, nothing that is said beside the board is cut off, or moves it`, async (t) => {
    const sentences = await sentencesIn(locale);
    const { page, url } = await visit(t, { ...smallest, locale });
    const cutOffIn = async (selector) => {
      const cut = [];
      for (const viewport of [{ width: 568, height: 320 }, smallest.viewport]) {
        await page.setViewportSize(viewport);
        const isCut = (box, all) =>
          all.filter((sentence) => {
            const board = document.querySelector(".play > .board");
            const room = board?.clientHeight;
            box.querySelector("p").textContent = sentence;
            const overflows = (each) => each.scrollHeight > each.clientHeight;
            return board?.clientHeight !== room || [box, box.closest(".table")].some(overflows);
          });
        const found = await page.locator(selector).evaluate(isCut, sentences);
        cut.push(...found.map((sentence) => `${selector} at ${viewport.width}: ${sentence}`));
      }
      return cut;
    };
    await start(page, "both");
    const cut = await cutOffIn(".status");
    await page.goto(`${url}#/link?game=bagh-chal`);
    await page.locator(".explore").waitFor();
    await point(page, "A1").tap();
    assert.deepEqual([...cut, ...(await cutOffIn('.caption[data-tone="bad"]'))], []);
  });
}

/** The words of each pair of these elements that cover each other. */
const overlapping = (page, selector) =>
  page.locator(selector).evaluateAll((all) => {
    const meet = (a, b) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return all.flatMap((a, index) =>
      all
        .slice(0, index)
        .filter((b) => meet(a.getBoundingClientRect(), b.getBoundingClientRect()))
        .map((b) => `${a.textContent} and ${b.textContent}`),
    );
  });

test("no badge covers another, though many moves lead to one point", async (t) => {
  const { page, url } = await visit(t, { ...smallest, locale: "hi" });
  const places = [
    { game: "square-4x4", position: "TGGT/GXGG/GGGG/TGGT g @0 c1" },
    { game: "huli-mane-ata", position: "start" },
  ];
  for (const place of places) {
    await page.goto("about:blank");
    await page.goto(`${url}#/link?${new URLSearchParams(place)}`);
    await page.locator(".badges .badge").nth(3).waitFor();
    assert.deepEqual(await overlapping(page, ".badges .badge"), []);
  }
});

test("a notice covers neither the Back button nor the instruction", async (t) => {
  const { page } = await visit(t, smallest);
  await start(page, "both");
  await play(page, "B1");
  await choose(page, "New game");
  await sees(page, "The game that you left is kept");
  await holds(page, "B1", "nothing");
  assert.deepEqual(await overlapping(page, ".notices p, .bar button, .status"), []);
});

test("with text of twice the size, no line is cut and nothing lies over the board", async (t) => {
  const { page, context } = await visit(t, { ...smallest, locale: "hi" });
  const browser = await context.newCDPSession(page);
  await browser.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await page.waitForFunction(() => getComputedStyle(document.body).fontSize === "32px");
  const cutLines = () =>
    page.locator("main :is(h1, h2, p, small, .status):not(.unseen)").evaluateAll((all) =>
      all
        .filter((box) => getComputedStyle(box).overflow !== "visible")
        .filter((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)
        .map((box) => box.textContent),
    );
  await start(page, "goat", { level: "beginner" });
  await play(page, "C3");
  assert.deepEqual(await cutLines(), []);
  assert.deepEqual(await overlapping(page, ".titles, .status p, .slab, .pens, .tools"), []);
  await page.goBack();
  await page.locator("button:has(.icon-folder)").tap();
  await page.locator(".games li").waitFor();
  assert.deepEqual(await cutLines(), []);
});

test("the page follows the browser's language, until another is chosen", async (t) => {
  const { page } = await visit(t, { locale: "ne-NP" });
  await page.locator("html[lang=ne] .home").waitFor();
  await page.locator(".home > header select").selectOption("hi");
  await page.reload();
  await page.locator("html[lang=hi] .home").waitFor();
  await start(page, "both", { game: "bagh-chal" });
  await point(page, "A1").tap();
  const refusal = await page.locator('[data-tone="bad"] p').innerText();
  assert.match(refusal, /^A1 [\p{Script=Devanagari} ]+।$/u);
  await page.goBack();
  await page.locator(".home > header select").selectOption("en");
  await press(page, "Your games");
});

test("a first visit starts on the language's own game, with the three buttons in view", async (t) => {
  const games = {
    bn: "bagh-bandi-piles",
    en: "bagh-bakri",
    hi: "bagh-bakri",
    kn: "adu-huli",
    ne: "bagh-chal",
    or: "orissa-four-tigers",
    pa: "sher-bakar-piles",
    ta: "aadu-puli-aatam",
  };
  for (const locale of languageCodes) {
    const { page } = await visit(t, { ...smallest, locale });
    assert.equal(await page.locator(".pickers select").first().inputValue(), games[locale]);
    const isInView = (all) =>
      all.filter((each) => each.getBoundingClientRect().bottom <= innerHeight).length;
    assert.equal(await page.locator(".modes button").evaluateAll(isInView), 3);
    await page.close();
  }
});
