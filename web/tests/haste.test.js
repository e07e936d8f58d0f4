// A person who is quicker than the engine, and things that happen at an awkward moment.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  centre,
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
import { chooseGame, offering, unlock } from "./support/unlocking.js";

const quick = { reducedMotion: "reduce" };

/** The engine is asked nothing until `work` is done, as if it were still thinking. */
async function whileEngineIsBusy(page, work) {
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    const held = [];
    Worker.prototype.postMessage = function (question) {
      held.push(() => postMessage.call(this, question));
    };
    globalThis.release = () => {
      Worker.prototype.postMessage = postMessage;
      held.forEach((send) => send());
    };
  });
  await work();
  await page.evaluate(() => globalThis.release());
}

async function tapTwice(page, name) {
  const { x, y } = await centre(page.getByRole("button", { name, exact: true }));
  await whileEngineIsBusy(page, async () => {
    await page.touchscreen.tap(x, y);
    await page.touchscreen.tap(x, y);
  });
}

test("a button that is tapped twice leads to its screen once", async (t) => {
  const { page } = await visit(t, quick);
  const entries = () => page.evaluate(() => history.length);
  await chooseGame(page, "huli-mane-ata");
  const before = await entries();
  await tapTwice(page, "Two Players Mode");
  await play(page, "B2 A1B3 B4 B3A3 A2 A3A1");
  assert.equal(await entries(), before + 1);
  await tapTwice(page, "Review game");
  await sees(page, "lost the game");
  assert.equal(await entries(), before + 2);
});

/** The second tap comes when the first has had its effect, however slow this machine is. */
async function doubleTap(page, target, effect) {
  const { x, y } = await centre(target);
  await page.evaluate(() => {
    const { setTimeout } = globalThis;
    const held = [];
    globalThis.setTimeout = (work) => void held.push(work);
    globalThis.letTimePass = () => {
      globalThis.setTimeout = setTimeout;
      held.forEach((work) => work());
    };
  });
  await page.touchscreen.tap(x, y);
  await effect();
  const isShielded = await page.evaluate(
    ([x, y]) => !document.elementFromPoint(x, y).matches("button, button *, dialog"),
    [x + 6, y - 6],
  );
  assert.ok(isShielded);
  await page.touchscreen.tap(x + 6, y - 6);
  await page.evaluate(() => globalThis.letTimePass());
}

test("the second half of a double tap lands on nothing that the first has brought", async (t) => {
  const { page } = await visit(t, { ...quick, site: offering });
  const twice = (name, effect) =>
    doubleTap(page, page.getByRole("button", { name }).last(), () => sees(page, effect));
  await chooseGame(page);
  await twice("Keep for offline use", "keep the whole solution");
  await twice(/^Download/, "The solution takes");
  await press(page, "Close");
  await twice("Play as Goat", "Your move");
  await twice("More", "Offer draw");
  await twice("Offer draw", "The computer declines");
  await press(page, "More");
  await twice("Resign", "Resign for the goats?");
  await twice("Resign the game", "The goats resigned.");
  await press(page, "More");
  await twice("New game", "Your move");
  assert.deepEqual(await marked(page, '[data-holds="goats"]'), []);
  await doubleTap(page, point(page, "B2"), () => holds(page, "B2", "goats"));
});

test("quick taps on Undo each take a move back", async (t) => {
  const { page } = await visit(t, quick);
  await start(page, "both");
  await play(page, "B1 C1 D1");
  await tapTwice(page, "Undo");
  await holds(page, "C1", "nothing");
  assert.deepEqual(await marked(page, '[data-holds="goats"]'), ["B1"]);
});

test("a second tap before the first is answered brings no refusal", async (t) => {
  const { page } = await visit(t, quick);
  await start(page, "both");
  await tapTwice(page, "B1, empty");
  await holds(page, "B1", "goats");
  await play(page, "C1");
  assert.doesNotMatch(await page.getByRole("log").textContent(), /is taken/);
});

test("a tap that follows a quick drag is not lost", async (t) => {
  const { page } = await visit(t, quick);
  await start(page, "both");
  for (const [dragged, tapped] of [
    ["B1", "C1"],
    ["B5", "C5"],
  ]) {
    await drag(page, page.locator(".shed"), point(page, dragged));
    await holds(page, dragged, "goats");
    await play(page, tapped);
  }
});

test("a key that is held down in the explorer does not use up the browser's history", async (t) => {
  const { page } = await visit(t, { ...quick, link: "#/link?game=huli-mane-ata&moves=B2+A1B3" });
  await page.locator(".explore").waitFor();
  await page.evaluate(() => {
    // Safari's limit, which is the lowest.
    const { replaceState } = history;
    let left = 100;
    history.replaceState = (...all) => {
      if (--left < 0) {
        throw new DOMException("", "SecurityError");
      }
      replaceState.apply(history, all);
    };
    for (const key of [...Array(110).fill("ArrowRight"), "Home"]) {
      dispatchEvent(new KeyboardEvent("keydown", { key }));
    }
  });
  await sees(page, "The start");
  await page.reload();
  await sees(page, "The start");
});

test("a review goes on by search when its pack is deleted and the site sends no ranges", async (t) => {
  const { page, context, url } = await visit(t, { ...quick, site: offering });
  await unlock(page);
  const other = await context.newPage();
  await other.goto(`${url}#/link?game=square-4x4&moves=B1+A1C1+B1+C1A1`);
  await press(other, "Review");
  await other.locator(".graph").waitFor();
  await press(page, "Kept for offline use");
  await press(page, "Delete the download");
  await press(page, "Delete");
  await sees(page, "Keep for offline use");
  await press(other, "Moves");
  await sees(other, "This site cannot send the solution a little at a time");
  await press(other, "Review");
  await sees(other, "Not proven: a short search found these");
});

test("a warning is not swept away by the notice that follows it", async (t) => {
  const { page } = await visit(t, quick);
  await start(page, "both");
  await play(page, "B1");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await choose(page, "New game");
  await sees(page, "The game that you left is kept");
  assert.match(await page.locator(".notices").textContent(), /could not be stored/);
});
