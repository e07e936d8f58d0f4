// What a person does on the page, and what they see there, in terms that hold for every language.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

export const point = (page, name) => page.locator(`.table [data-point="${name}"]`);
export const press = (page, name) => page.getByRole("button", { name, exact: true }).tap();
export const sees = (page, text) =>
  page.locator("main, dialog, .notices").getByText(text).first().waitFor();

export const holds = (page, name, piece) =>
  page.locator(`.table [data-point="${name}"][data-holds="${piece}"]`).waitFor();

/** The names of the points that have the class or attribute. */
export const marked = (page, mark) =>
  page.locator(`.table .point${mark}`).evaluateAll((all) => all.map((each) => each.dataset.point));

/** From the first screen. */
export async function start(page, mode, { game, level } = {}) {
  const [games, levels] = [0, 1].map((index) => page.locator(".pickers select").nth(index));
  await (game && games.selectOption(game));
  await (level && levels.selectOption(level));
  await page.locator(".modes button").nth(["tiger", "goat", "both"].indexOf(mode)).tap();
  await page.locator(".play").waitFor();
}

/** Taps the points of each move, such as "C3 A1B1", and waits for the board to change. */
export async function play(page, moves) {
  for (const move of moves.split(" ")) {
    const before = await page.locator(".table > .board").getAttribute("data-position");
    for (const name of move.replace(/\(.*/, "").match(/[A-Z]\d+/g)) {
      await point(page, name).tap();
    }
    await page.locator(`.table > .board:not([data-position="${before}"])`).waitFor();
  }
}

/** Until a touch anywhere would count. `tap()` waits so by itself. */
export const unshielded = (page) =>
  page.waitForFunction(() => !document.querySelector(".shield, .shielded"));

export async function centre(locator) {
  await locator.waitFor();
  await unshielded(locator.page());
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** With real touch events. `midway` is called before the finger lifts. */
export async function drag(page, from, to, midway = () => {}) {
  const [a, b] = [await centre(from), await centre(to)];
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", a);
  for (const share of [0.25, 0.5, 0.75, 1]) {
    await touch("touchMove", { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });
  }
  await midway();
  await touch("touchEnd");
}

export async function choose(page, item) {
  await page.locator(".table button:has(.icon-more)").tap();
  await page.getByRole("dialog").getByRole("button", { name: item, exact: true }).tap();
}

/** The link that this choice of the menu gives. */
export async function share(page, item) {
  await choose(page, item);
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await press(page, "Close");
  return link;
}

/** The file that "Save as a record" gives. */
export async function saved(page) {
  const download = page.waitForEvent("download");
  await choose(page, "Save as a record");
  return readFile(await (await download).path(), "utf8");
}

/** The records that the device has stored. */
export const storedRecords = (page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith("bagh.game."))
      .map((key) => JSON.parse(localStorage.getItem(key)).record),
  );

/** Fails if the page scrolls, or if a control is off the screen, too small for a thumb, or covered. */
export async function assertFitsThumb(page) {
  await unshielded(page);
  const faults = await page.evaluate(() => {
    const controls = [...document.querySelectorAll("main button, main select")];
    return controls
      .filter((control) => control.checkVisibility() && !control.closest(".panel"))
      .flatMap((control) => {
        const { x, y, width, height } = control.getBoundingClientRect();
        const rim = [0, 1, 2, 3, 4, 5, 6, 7].map((eighth) => [
          x + width / 2 + 20.5 * Math.cos((eighth * Math.PI) / 4),
          y + height / 2 + 20.5 * Math.sin((eighth * Math.PI) / 4),
        ]);
        const isReached = rim.every((place) =>
          control.contains(document.elementFromPoint(...place)),
        );
        const name = control.ariaLabel ?? control.textContent;
        return Math.min(width, height) >= 43.99 && isReached ? [] : `${name}: ${width}×${height}`;
      })
      .concat(
        [...document.querySelectorAll("body, .table, .status, .caption")]
          .filter((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)
          .map((box) => `${box.className || "the page"} overflows: ${box.innerText.slice(0, 60)}`),
      );
  });
  assert.deepEqual(faults, []);
}

/** Waits for a turn of the person's, and makes the move of its hint. False at the end of the game. */
export async function followHint(page) {
  const end = page.locator('.status[data-tone="end"]');
  await page.locator(".status").getByText("Your move").or(end).first().waitFor();
  if (await end.isVisible()) {
    return false;
  }
  await press(page, "Hint");
  await play(page, await hinted(page.locator(".status")));
  return true;
}

/** Makes the move that the board's arrow or ring shows, in an exercise, until that is solved. */
export async function solveByHints(page) {
  const solved = page.locator('.caption[data-tone="end"]');
  const advice = page.locator(".table > .board:not([data-advice=''])");
  do {
    await press(page, "Hint");
    await play(page, await advice.getAttribute("data-advice"));
    await page.locator('.exercise:not([aria-busy="true"])').waitFor();
  } while (!(await solved.isVisible()));
}

export async function hinted(place) {
  const text = await place.getByText(/Hint: /).textContent();
  return /Hint: (\S+?)[ (]/.exec(text)[1];
}
