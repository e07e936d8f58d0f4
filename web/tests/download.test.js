// A large game's pack, from the offer to its arrival, with all that can go wrong on the way.
import assert from "node:assert/strict";
import { test } from "node:test";
import { faults } from "./support/host.js";
import { sees } from "./support/person.js";
import { openPhone, visit } from "./support/phone.js";
import { site } from "./support/sites.js";
import {
  button,
  chooseGame,
  closeSheet,
  offering,
  parts,
  partsAskedFor,
  placeGoat,
  secondTab,
  seeOpponent,
  seeProgress,
  seeUnlocked,
  startDownload,
  unlock,
  visitOffer,
} from "./support/unlocking.js";

/** Ends each pause between tries, as the network's return does, until the condition holds. */
async function hurry(page, isDone) {
  while (!(await isDone())) {
    await page.evaluate(() => dispatchEvent(new Event("online")));
  }
}

test("the stand-in plays while the pack comes, and then perfect takes over", async (t) => {
  const { page, host } = await visitOffer(t);
  const release = host.hold(parts[2]);
  await button(page, "Play as Goat").tap();
  await seeOpponent(page, "Casual");
  assert.deepEqual(partsAskedFor(host), []);

  await startDownload(page);
  await seeProgress(page, 2.5 / 4);
  await closeSheet(page);
  await placeGoat(page, 11);
  await seeOpponent(page, "Casual");

  release();
  await seeOpponent(page, "Perfect");
  await placeGoat(page, 10);
  assert.deepEqual(partsAskedFor(host), parts);
});

for (const [setback, fault] of [
  ["a cut", faults.cut],
  ["a 503", faults.busy],
  ["a 404", faults.missing],
  ["wrong bytes", faults.corrupt],
]) {
  test(`after ${setback}, a download goes on by itself from its last whole part`, async (t) => {
    const { page, host } = await visitOffer(t);
    host.spoilOnce(parts[2], fault);
    await startDownload(page);
    await seeUnlocked(page);
    assert.deepEqual(partsAskedFor(host), [parts[0], parts[1], parts[2], parts[2], parts[3]]);
  });
}

test("a download waits for the site and the network, says which, and never gives up", async (t) => {
  const { page, host } = await visitOffer(t);
  const mend = host.spoil(parts[1], faults.busy);
  await startDownload(page);
  await sees(page, "The site is busy, or has a fault. The download will go on by itself.");
  await hurry(page, () => partsAskedFor(host).length > 10);
  host.down = true;
  mend();
  await hurry(page, () => page.getByText("The connection was lost.").isVisible());
  await closeSheet(page);
  await button(page, /Keep for offline use.*Waiting, at/).tap();
  host.down = false;
  await hurry(page, () => partsAskedFor(host).includes(parts[3]));
  await seeUnlocked(page);
});

test("a download goes on by itself after a reload", async (t) => {
  const { page, host } = await visitOffer(t, { onDisk: true });
  host.spoilOnce(parts[2], faults.stall);
  await startDownload(page);
  await seeProgress(page, 2.5 / 4);
  await page.reload();
  await button(page, /^Kept for offline use/).waitFor();
  assert.deepEqual(partsAskedFor(host), [parts[0], parts[1], parts[2], parts[2], parts[3]]);
});

test("a connection that has gone silent is given up for another", async (t) => {
  const { page, host } = await visitOffer(t);
  await page.clock.install();
  host.spoilOnce(parts[1], faults.stall);
  await startDownload(page);
  await seeProgress(page, 1.5 / 4);
  await page.clock.fastForward(30_000);
  await seeUnlocked(page);
});

test("a cancelled download keeps its whole parts, and says that it has stopped", async (t) => {
  const { page, host } = await visitOffer(t);
  const mend = host.spoil(parts[1], faults.stall);
  await startDownload(page);
  await seeProgress(page, 1.5 / 4);
  await button(page, "Cancel the download").tap();
  await seeProgress(page, 1 / 4);
  assert.equal(await page.getByText("The connection was lost").count(), 0);

  mend();
  await page.reload();
  await button(page, /Keep for offline use.*Stopped, at/).tap();
  await button(page, "Resume the download").tap();
  await seeUnlocked(page);
  assert.deepEqual(partsAskedFor(host), [parts[0], parts[1], parts[1], parts[2], parts[3]]);
});

test("over plain HTTP too, wrong bytes are thrown away and the right ones are kept", async (t) => {
  const { page, host } = await visitOffer(t, { plainHttp: true });
  await sees(page, "This address is not HTTPS");
  const mend = host.spoil(parts[1], faults.corrupt);
  await startDownload(page);
  await hurry(page, () => button(page, "Resume the download").isVisible());
  await sees(page, "What arrived was damaged, and was thrown away. The download has stopped");
  await seeProgress(page, 1 / 4);

  mend();
  await button(page, "Resume the download").tap();
  await seeUnlocked(page);
  await page.reload();
  await button(page, "Play as Goat").tap();
  await placeGoat(page, 11);
  await seeOpponent(page, "Perfect");
  assert.deepEqual(partsAskedFor(host), [parts[0], ...Array(6).fill(parts[1]), parts[2], parts[3]]);
});

test("a full device says so, and the download resumes once there is room", async (t) => {
  // With no service worker, the pack is all that counts against the quota.
  const options = { site: offering, onDisk: true, plainHttp: true };
  const { page, context, url } = await openPhone(t, options);
  const session = await context.newCDPSession(page);
  const { origin } = new URL(url);
  const quotaSize = offering.download.bytes;
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
  await page.goto(url);
  await chooseGame(page);
  await startDownload(page);
  await sees(page, "There is no room on this device");

  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await button(page, /^(Download|Resume)/).tap();
  await seeUnlocked(page);
});

test("a second tab takes a download over, and both get the pack", async (t) => {
  const phone = await visitOffer(t);
  const { page, host } = phone;
  const mend = host.spoil(parts[2], faults.stall);
  await startDownload(page);
  await seeProgress(page, 2.5 / 4);

  mend();
  const other = await secondTab(phone);
  await button(other, /^Kept for offline use/).waitFor();
  await seeUnlocked(page);
  assert.deepEqual(partsAskedFor(host), [parts[0], parts[1], parts[2], parts[2], parts[3]]);
});

test("a download comes back to the first tab when the second is closed", async (t) => {
  const phone = await visitOffer(t);
  const { page, host } = phone;
  const mend = host.spoil(parts[2], faults.stall);
  await startDownload(page);
  await seeProgress(page, 2.5 / 4);
  const other = await secondTab(phone);
  await button(other, "Keep for offline use").tap();
  await seeProgress(other, 2.5 / 4);
  await other.close();
  mend();
  await seeUnlocked(page);
});

test("a part that the site lacks stops a download, under its true cause", async (t) => {
  const { page, host } = await visitOffer(t);
  host.spoil(parts[1], faults.missing);
  await startDownload(page);
  await hurry(page, () => button(page, "Resume the download").isVisible());
  await sees(page, "The site lacks a part of the solution. The download has stopped");
});

for (const plainHttp of [false, true]) {
  const how = plainHttp ? "with no service worker" : "with a service worker";
  test(`${how}, another pack on the site is named, and the update is offered`, async (t) => {
    const { page, host } = await visitOffer(t, { plainHttp });
    const release = host.hold(parts[1]);
    await startDownload(page);
    await seeProgress(page, 1.5 / 4);
    const next = await site({ offered: "square-4x4", parts: 3 });
    host.publish(next);
    release();
    await sees(page, "the site has a new version");
    await page.getByRole("dialog").getByRole("button", { name: "Update" }).tap();

    await sees(page, "its download must start again");
    assert.deepEqual(partsAskedFor(host), parts.slice(0, 3));
    await startDownload(page);
    await seeUnlocked(page);
    assert.deepEqual(
      partsAskedFor(host).slice(3),
      next.download.parts.map(({ path }) => path),
    );
  });
}

test("a download needs no navigator.storage", async (t) => {
  const { page, url } = await openPhone(t, { site: offering });
  await page.addInitScript(() => delete Navigator.prototype.storage);
  await page.goto(url);
  await unlock(page);
});

test("on iOS the advice is to install the page first, unless it is installed", async (t) => {
  const iPhone = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15";
  for (const [userAgent, standalone, isAdvised] of [
    [iPhone, false, true],
    [iPhone, true, false],
    [undefined, undefined, false],
  ]) {
    const { page } = await visitOffer(t, { userAgent });
    await page.evaluate((standalone) => (navigator.standalone = standalone), standalone);
    await button(page, "Keep for offline use").tap();
    await button(page, /^Download/).waitFor();
    assert.equal(await page.getByText("First add this page to the Home").isVisible(), isAdvised);
  }
});

test("with IndexedDB refused, a download says why, and a bundled pack still plays", async (t) => {
  const { page, url } = await openPhone(t, { site: offering });
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("The user denied permission", "SecurityError");
    };
  });
  await page.goto(url);
  await chooseGame(page);
  await startDownload(page);
  await sees(page, "This browser will not store the download");
  await closeSheet(page);

  await chooseGame(page, "len-choa");
  await button(page, "Play as Goat").tap();
  await placeGoat(page, 5);
  await seeOpponent(page, "Perfect");
});

test("a bundled pack that does not arrive leaves the stand-in, until it does", async (t) => {
  const { page, host } = await visit(t, { plainHttp: true });
  await chooseGame(page);
  host.down = true;
  await button(page, "Play as Goat").tap();
  await seeOpponent(page, "Casual");
  await sees(page, "Waiting, at 0 kB");

  host.down = false;
  await seeOpponent(page, "Perfect");
});
