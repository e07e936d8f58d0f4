import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, drag, holds, marked, play, point, press, sees, start } from "./support/person.js";
import { visit } from "./support/phone.js";
import { site } from "./support/sites.js";

const quick = { reducedMotion: "reduce" };
const status = (page) => page.locator(".status");
const count = (page, name) => page.locator(".pens").getByLabel(name, { exact: true }).waitFor();

/** Follows the hints until the game ends. */
async function playToEnd(page) {
  for (;;) {
    await status(page)
      .getByRole("heading", { name: /Your move|win|[Dd]raw/ })
      .waitFor();
    if ((await status(page).getAttribute("data-tone")) === "end") {
      return status(page).innerText();
    }
    await press(page, "Hint");
    const hint = await status(page).getByText("Hint:").innerText();
    await play(page, hint.split(" ")[1]);
  }
}

test("the first screen has the three modes, and then the game, the level and the rules", async (t) => {
  const { page } = await visit(t);
  await page.locator(".home").waitFor();
  const modes = await page.locator(".modes button").allInnerTexts();
  assert.deepEqual(modes, ["Play as tiger", "Play as Goat", "Two Players Mode"]);
  assert.equal(await page.getByLabel("Game").inputValue(), "bagh-bakri");
  await press(page, "How to play");
  await sees(page, "They place 4 before the tigers move");
  assert.equal(await page.locator(".lesson .slab").count(), 4);
});

test("a newcomer is first told how to place a goat, and the mouth counts the kills", async (t) => {
  const { page } = await visit(t, quick);
  await start(page, "both");
  assert.match(await status(page).locator("p").innerText(), /^Drag a goat from the shed.* 4\.$/);
  await play(page, "B1 B3 D3 C3 A1C1");
  assert.equal(await page.locator(".mouth small").innerText(), "1 of 5");
});

// The goats win Len Choa by force, whoever plays the tiger.
test("as the goats, the hints beat perfect in a game that the goats win", async (t) => {
  const { page } = await visit(t, quick);
  await start(page, "goat", { game: "len-choa" });
  await sees(page, "You are the goats · Perfect");
  assert.match(await playToEnd(page), /Goats win\s+The tigers are trapped/);
  assert.equal((await marked(page, '[data-holds="trapped"]')).length, 1);
});

test("as the tiger, the same game is lost to perfect, which moves first", async (t) => {
  const { page } = await visit(t, quick);
  await start(page, "tiger", { game: "len-choa" });
  assert.match(await playToEnd(page), /Goats win\s+The tigers are trapped/);
  await press(page, "Play again");
  await sees(page, "Your move");
  await count(page, "Goats in the shed: 5");
});

test("two players play to the last kill, and no move is taken after it", async (t) => {
  const { page } = await visit(t, quick);
  await start(page, "both", { game: "square-4x4" });
  await play(page, "B1 A1C1 B1 C1A1 B1 A1C1");
  await sees(page, "The tigers have killed 3 goats.");
  await count(page, "Goats killed: 3 of 3");
  await point(page, "B2").tap();
  await sees(page, "The game is over:");
  assert.match(await status(page).innerText(), /The tigers have killed 3 goats/);
});

test("a goat is dragged from the shed, and a killed one travels into the mouth", async (t) => {
  const { page } = await visit(t);
  await start(page, "both", { game: "bagh-chal" });
  await drag(page, page.locator(".shed"), point(page, "B1"), async () => {
    await page.locator(".target").nth(20).waitFor();
  });
  await holds(page, "B1", "goats");
  await count(page, "Goats in the shed: 19");

  await page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (frames, options) {
      globalThis.flights = [
        ...(globalThis.flights ?? []),
        [this.className, frames.at(-1).transform],
      ];
      return animate.call(this, frames, options);
    };
  });
  await drag(page, point(page, "A1"), point(page, "C1"), async () => {
    await page.locator(".victim").waitFor();
    assert.deepEqual(await marked(page, ".target"), ["C1", "A2", "B2"]);
    assert.deepEqual(await marked(page, ".victim"), ["B1"]);
  });
  await count(page, "Goats killed: 1 of 5");
  assert.deepEqual(await marked(page, ".last"), ["A1", "C1"]);

  const flights = Object.fromEntries(await page.evaluate(() => globalThis.flights));
  const [right, down] = flights.killed.match(/[-.\d]+px/g).map(parseFloat);
  const from = await point(page, "B1").boundingBox();
  const mouth = await page.locator(".mouth").boundingBox();
  const [x, y] = [
    from.x + from.width / 2 + right - mouth.x,
    from.y + from.height / 2 + down - mouth.y,
  ];
  assert.ok(x > 0 && x < mouth.width && y > 0 && y < mouth.height);
});

test("nothing moves when motion is to be reduced", async (t) => {
  const { page } = await visit(t, quick);
  await start(page, "both", { game: "bagh-chal" });
  await page.evaluate(() => {
    Element.prototype.animate = () => reportError(new Error("something moved"));
  });
  await play(page, "B1 A1C1");
  await count(page, "Goats killed: 1 of 5");
});

test("a refusal gives its reason, and changes nothing", async (t) => {
  const { page } = await visit(t, quick);
  await start(page, "both", { game: "bagh-chal" });
  await point(page, "A1").tap();
  await sees(page, "A1 is taken by a tiger.");
  await play(page, "C3");
  await page.locator(".shed").tap();
  await sees(page, "It is the tigers' turn, so no goat can be placed.");
  await point(page, "B3").tap();
  await sees(page, "First choose a tiger");
  await drag(page, point(page, "A1"), point(page, "A3"));
  await sees(page, "There is no goat on A2 to jump.");
  await play(page, "A1A2");
  await drag(page, point(page, "C3"), point(page, "C4"));
  await sees(page, "Goats cannot step while 19 are in the shed.");
  assert.deepEqual(await marked(page, '[data-holds="goats"]'), ["C3"]);
});

test("undo takes back a whole turn against the computer, and redo plays it again", async (t) => {
  const { page } = await visit(t, quick);
  await start(page, "goat", { game: "bagh-chal", level: "club" });
  await play(page, "B1");
  await count(page, "Goats killed: 1 of 5");
  await press(page, "Undo");
  await count(page, "Goats in the shed: 20");
  await press(page, "Redo");
  await count(page, "Goats killed: 1 of 5");
});

test("with no pack, casual plays under its own name, and a hint is not called proven", async (t) => {
  const { page } = await visit(t, { ...quick, site: site({ offered: "square-4x4" }) });
  await page.getByLabel("Game").selectOption("square-4x4");
  await sees(page, "Casual plays in place of the top level.");
  await start(page, "goat", { level: "perfect" });
  await sees(page, "You are the goats · Casual");
  await press(page, "Hint");
  await sees(page, "by search, not proven");
  assert.equal(await page.locator(".arrows circle").count(), 1);
});

test("the coach holds the computer back until a blunder is taken back or played on", async (t) => {
  const { page } = await visit(t, quick);
  await start(page, "goat", { game: "huli-mane-ata" });
  await press(page, "Coach");
  await play(page, "B2");
  await sees(page, "That move lets the win slip: the game is now a draw.");
  await point(page, "B4").tap();
  await sees(page, "First take that move back, or play on.");
  assert.match(await status(page).innerText(), /That move lets the win slip/);
  await press(page, "Take it back");
  await count(page, "Goats in the shed: 5");
  await play(page, "B2");
  await press(page, "Play on");
  await sees(page, "Your move");
});

test("a draw is declined with the reason, and a resignation ends the game", async (t) => {
  const { page } = await visit(t, quick);
  await start(page, "goat", { level: "beginner" });
  await choose(page, "Offer draw");
  await sees(page, "The computer declines: there are still goats in the shed.");
  await choose(page, "Resign");
  await press(page, "Resign the game");
  await sees(page, "The goats resigned.");
});

test("the computer offers a draw after forty quiet plies, and the offer outlasts a reload", async (t) => {
  // One gap goes round the goats' back rows, and another to and fro along the tigers' row.
  const stepInto = (gaps, turn) => gaps[(turn + 1) % gaps.length] + gaps[turn % gaps.length];
  const goatStep = (turn) => stepInto("A1 B1 C1 D1 E1 E2 D2 C2 B2 A2".split(" "), turn);
  const tigerStep = (turn) => stepInto("E5 D5 C5 B5 A5 B5 C5 D5".split(" "), turn);
  const moves = Array.from({ length: 19 }, (_, turn) => `${goatStep(turn)} ${tigerStep(turn)}`);
  const position = "XGGGG/GGGGG/GGGGG/GGGGG/TTTTX g @0 c1";
  const tags = `[Game "bagh-chal"]\n[Position "${position}"]\n[Mode "goat"]\n[Level "club"]`;
  const { page, url } = await visit(t, quick);
  await page.evaluate(
    (record) => {
      localStorage.setItem("bagh.game.long", JSON.stringify({ record }));
    },
    `${tags}\n\n${moves.join(" ")} *`,
  );
  await page.goto(`${url}#/play/long`);
  await play(page, goatStep(19));
  await sees(page, "The computer offers you a draw.");
  await page.reload();
  await sees(page, "The computer offers you a draw.");
  await press(page, "Accept the draw");
  await sees(page, "Both sides agreed.");
});

test("two players draw by agreement, or by repetition", async (t) => {
  const position = "T/XXX/GXG/GGG t c1";
  const link = `#/link?${new URLSearchParams({ game: "len-choa", position })}`;
  const { page } = await visit(t, { ...quick, link });
  await choose(page, "Play from here");
  await press(page, "Two Players Mode");
  await page.locator(".play").waitFor();
  await choose(page, "Offer draw");
  await press(page, "We agree");
  await sees(page, "Both sides agreed.");
  await press(page, "Undo");
  await sees(page, "Tigers to move");
  await play(page, "A1B2 B4B3 B2A1 B3B4");
  await sees(page, "This position has stood twice.");
  await play(page, "A1B2 B4B3 B2A1 B3B4");
  await sees(page, "The same position has stood three times.");
});

test("the keyboard plays with arrows or names, under a Devanagari layout too", async (t) => {
  const { page } = await visit(t, quick);
  await start(page, "both", { game: "bagh-chal" });
  for (const key of ["Tab", "Tab", "ArrowRight", "ArrowDown", "Enter"]) {
    await page.keyboard.press(key);
  }
  await holds(page, "B2", "goats");
  await page.keyboard.type("a1c3");
  await holds(page, "C3", "tigers");
  const strike = (key, code, ctrlKey) =>
    page.locator("body").dispatchEvent("keydown", { key, code, ctrlKey });
  await strike("म", "KeyC");
  await strike("५", "Digit5");
  await holds(page, "C5", "goats");
  await strike("श", "KeyZ", true);
  await holds(page, "C5", "nothing");
});

test("a screen reader hears the points, the targets and each move", async (t) => {
  const { page } = await visit(t, quick);
  await start(page, "both", { game: "bagh-chal" });
  // As a screen reader does it: a click, with no touch.
  const activate = (name) => page.getByRole("button", { name, exact: true }).dispatchEvent("click");
  await activate("B1, empty");
  await holds(page, "B1", "goats");
  await activate("A1, tiger");
  await activate("C1, empty: jump here to kill the goat on B1");
  await holds(page, "C1", "tigers");
  const heard = await page.getByRole("log").textContent();
  assert.match(heard, /A tiger jumps from A1 to C1, and kills the goat on B1\.Goats to move/);
  await activate("Undo");
  await page.getByRole("log").getByText("The move is taken back.").waitFor({ state: "attached" });
});
