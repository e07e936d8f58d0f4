// What matters most, in Firefox and in WebKit: a download, a game, a reload, and no network.
import assert from "node:assert/strict";
import { test } from "node:test";
import { faults, startHost } from "./support/host.js";
import { openFrame, otherBrowsers } from "./support/other-browsers.js";
import { offering, parts, partsAskedFor } from "./support/unlocking.js";

function chooseGame({ document, Event }, game) {
  const chooser = document.querySelector(".pickers select");
  chooser.value = game;
  chooser.dispatchEvent(new Event("change"));
}

/** Places a goat, which leaves so many in the shed, and waits for perfect's reply. */
async function placeGoat(frame, left) {
  await frame.sees("Your move");
  await frame.tap(", empty", ".point");
  await frame.has(`[aria-label="Goats in the shed: ${left}"]`);
  await frame.sees("Your move");
  await frame.sees("You are the goats · Perfect");
}

for (const browser of otherBrowsers) {
  const name = `in ${browser.name}, a download outlives a cut and a reload, and plays with no network`;
  test(name, { skip: !browser.program && "it is not installed" }, async (t) => {
    const host = await startHost(offering);
    t.after(() => host.close());
    // The browser's HTTP cache must not be what makes it pass.
    host.cacheControl = "no-store";
    const frame = await openFrame(t, browser, host);

    host.spoilOnce(parts[1], faults.cut);
    const stalled = new Promise((resolve) =>
      host.spoilOnce(parts[2], (response, body) => resolve(faults.stall(response, body))),
    );
    await frame.load(host.url);
    await frame.has(".pickers");
    await frame.evaluate(chooseGame, "square-4x4");
    await frame.tap("Keep for offline use");
    await frame.tap("Download");
    await frame.waitFor(({ document }) => document.querySelector("dialog progress").value >= 0.499);
    await stalled;
    await frame.load();
    await frame.has(".unlock[data-state=ready]");

    await frame.tap("Play as Goat");
    await placeGoat(frame, 11);
    await frame.waitFor(({ navigator }) => navigator.serviceWorker.controller !== null);
    host.down = true;
    await frame.load();
    await placeGoat(frame, 10);
    const beforeReload = partsAskedFor(host).filter((path) => parts.indexOf(path) < 2);
    assert.deepEqual(beforeReload, [parts[0], parts[1], parts[1]]);
  });
}
