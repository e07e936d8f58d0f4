// The page's start: it plays, or says plainly why not.
import assert from "node:assert/strict";
import { test } from "node:test";
import { faults } from "./support/host.js";
import { sees } from "./support/person.js";
import { openPhone, visit } from "./support/phone.js";
import { button, offering, placeGoat, seeOpponent, unlock } from "./support/unlocking.js";
import { languageCodes } from "./support/words.js";

const needs = "It needs Chrome 95, Firefox 114, Safari 16.4 or later";

test("the page plays without what Chrome has gained since version 95", async (t) => {
  const { page, url } = await openPhone(t, { site: offering });
  await page.addInitScript(() => {
    delete AbortSignal.prototype.throwIfAborted;
    delete HTMLElement.prototype.inert;
  });
  await page.goto(url);
  await unlock(page);
  await button(page, "Play as Goat").tap();
  await placeGoat(page, 11);
  await seeOpponent(page, "Perfect");
});

test("eval is forbidden, but in the two versions of Chrome whose engine would stop too", async (t) => {
  for (const version of [95, 96, 97]) {
    const userAgent = `Mozilla/5.0 (Linux; Android 8) Chrome/${version}.0.0.0 Mobile`;
    const { page } = await visit(t, { site: offering, userAgent });
    // Within `evaluate` itself, it is always allowed.
    const isAllowed = await page.evaluate(async () => {
      addEventListener("error", (event) => event.preventDefault());
      await new Promise((resolve) => setTimeout(resolve));
      try {
        return eval("true");
      } catch {
        return false;
      }
    });
    assert.equal(isAllowed, version < 97);
  }
});

for (const [lack, makeOld] of [
  ["WebAssembly", () => delete window.WebAssembly],
  ["exceptions", () => delete WebAssembly.Exception],
  ["SIMD", () => (WebAssembly.validate = () => false)],
]) {
  test(`a browser without ${lack} is told what the page needs`, async (t) => {
    const { page, url } = await openPhone(t, { site: offering });
    await page.addInitScript(makeOld);
    await page.goto(url);
    await sees(page, needs);
    assert.equal(await page.locator("main [lang]:visible").count(), languageCodes.length);
  });
}

test("a browser that runs no script is told the same", async (t) => {
  const { page } = await visit(t, { site: offering, javaScriptEnabled: false });
  await sees(page, needs);
});

for (const [name, message] of [
  ["main.js", "A part of the page did not load"],
  ["main.css", "A part of the page did not load"],
  ["worker.js", "The game could not start"],
  ["bagh.wasm.bin", "The game could not start"],
]) {
  test(`a start without ${name} says so, and a reload mends it`, async (t) => {
    const { page, host, url } = await openPhone(t, { site: offering });
    const mend = host.spoil(`${offering.version}/${name}`, faults.busy);
    await page.goto(url);
    await sees(page, message);
    assert.equal(await page.getByText(needs).isVisible(), false);
    mend();
    await button(page, "Reload").tap();
    await button(page, "Play as Goat").waitFor();
  });
}
