// A phone that has the released page, a game and a pack, and then meets this page. It needs a
// build of the release, so scripts/check-update runs it.
import assert from "node:assert/strict";
import { test } from "node:test";

import { play, press, sees, start, storedRecords } from "../support/person.js";
import { visit } from "../support/phone.js";
import {
  button,
  chooseGame,
  closeSheet,
  offering,
  placeGoat,
  seeOpponent,
  seeUnlocked,
} from "../support/unlocking.js";

const release = await import(`${process.env.BAGH_RELEASE}/web/tests/support/sites.js`);

const drawn = "#/link?game=square-4x4&position=GGTG/GGXX/GGTX/TXXT+g+@4+c1";

test("the release's games and pack go on working, with no network too, and the newer pack is offered", async (t) => {
  const { page, host, url } = await visit(t, {
    site: release.site({ offered: "square-4x4" }),
    sendsRanges: true,
    onDisk: true,
  });
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await chooseGame(page);
  await button(page, "Unlock perfect play").tap();
  await button(page, /^Download/).tap();
  await sees(page, "Perfect play is unlocked. The solution takes");
  await closeSheet(page);
  await start(page, "both");
  await play(page, "B2 A1A2");
  await page.goto(url);
  await start(page, "goat");
  await placeGoat(page, 11);
  const records = (await storedRecords(page)).sort();
  assert.equal(records.length, 2);

  host.publish(offering);
  await page.goto(url);
  await press(page, "Update");
  await button(page, "A newer solution is here").waitFor();
  assert.deepEqual((await storedRecords(page)).sort(), records);

  host.down = true;
  await page.reload();
  await press(page, "Continue your game");
  await placeGoat(page, 10);
  await seeOpponent(page, "Perfect");
  await page.goto(url + drawn);
  await page.locator(".move-list .badge").first().waitFor();
  assert.equal(await page.locator(".move-list").getByText("the tigers get").count(), 0);
  assert.deepEqual(host.ranges, []);

  host.down = false;
  await page.goto(url);
  await button(page, "A newer solution is here").tap();
  await button(page, /^Get the newer one/).tap();
  await press(page, "Continue");
  await button(page, "Kept for offline use").tap();
  await seeUnlocked(page);
  await page.goto(url + drawn);
  await page.locator(".move-list").getByText("the tigers get").first().waitFor();
});
