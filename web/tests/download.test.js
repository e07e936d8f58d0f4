// A large game's pack, from the offer to its deletion, with all that can go wrong on the way.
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
  seeGoatsInShed,
  seeOpponent,
  seeProgress,
  seeUnlocked,
  startDownload,
  unlock,
} from "./support/unlocking.js";

async function visitOffer(t, options) {
  const phone = await visit(t, { site: offering, ...options });
  await chooseGame(phone.page);
  return phone;
}

async function secondTab({ context, url }) {
  const tab = await context.newPage();
  await tab.goto(url);
  return tab;
}

async function clearIndexedDb({ context, page, url }) {
  const session = await context.newCDPSession(page);
  const { origin } = new URL(url);
  await session.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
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

test("an interrupted download resumes after its last whole part, across a reload", async (t) => {
  const { page, host } = await visitOffer(t, { onDisk: true });
  const mend = host.spoil(parts[2], faults.cut);
  await startDownload(page);
  await sees(page, "The connection was lost");
  await seeProgress(page, 2 / 4);

  mend();
  await page.reload();
  await startDownload(page);
  await seeUnlocked(page);
  assert.deepEqual(partsAskedFor(host), [parts[0], parts[1], parts[2], parts[2], parts[3]]);
});

test("a connection that has gone silent counts as lost", async (t) => {
  const { page, host } = await visitOffer(t);
  await page.clock.install();
  host.spoil(parts[1], faults.stall);
  await startDownload(page);
  await seeProgress(page, 1.5 / 4);
  await page.clock.fastForward(30_000);
  await sees(page, "The connection was lost");
  await seeProgress(page, 1 / 4);
});

test("a cancelled download keeps its whole parts, and is no trouble", async (t) => {
  const { page, host } = await visitOffer(t);
  const mend = host.spoil(parts[1], faults.stall);
  await startDownload(page);
  await seeProgress(page, 1.5 / 4);
  await button(page, "Cancel the download").tap();
  await seeProgress(page, 1 / 4);
  assert.equal(await page.getByText("The connection was lost").count(), 0);

  mend();
  await button(page, "Resume the download").tap();
  await seeUnlocked(page);
  assert.deepEqual(partsAskedFor(host), [parts[0], parts[1], parts[1], parts[2], parts[3]]);
});

test("over plain HTTP too, wrong bytes are thrown away and the right ones are kept", async (t) => {
  const { page, host } = await visitOffer(t, { plainHttp: true });
  await sees(page, "This address is not HTTPS");
  const mend = host.spoil(parts[1], faults.corrupt);
  await startDownload(page);
  await sees(page, "What arrived was damaged");
  await seeProgress(page, 1 / 4);

  mend();
  await button(page, "Resume the download").tap();
  await seeUnlocked(page);
  await page.reload();
  await button(page, "Play as Goat").tap();
  await placeGoat(page, 11);
  await seeOpponent(page, "Perfect");
  assert.deepEqual(partsAskedFor(host), [parts[0], parts[1], parts[1], parts[2], parts[3]]);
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

test("storage that is cleared in mid-game is announced, and the game goes on", async (t) => {
  const phone = await visitOffer(t, { onDisk: true });
  const { page } = phone;
  await unlock(page);
  await button(page, "Play as Goat").tap();
  await placeGoat(page, 11);

  await clearIndexedDb(phone);
  await sees(page, "The browser has cleared the solution");
  await seeOpponent(page, "Casual");
  await placeGoat(page, 10);
  await startDownload(page);
  await seeOpponent(page, "Perfect");
});

test("storage that was cleared between visits is announced at the next", async (t) => {
  const phone = await visitOffer(t);
  const { page, url } = phone;
  await unlock(page);
  await page.goto(`${url}icon.svg`);
  await clearIndexedDb(phone);
  await page.goto(url);
  await sees(page, "The browser has cleared the solution");
  await button(page, "Unlock perfect play").waitFor();
});

test("a pack that proves damaged in play is given up, and the game goes on", async (t) => {
  const { page } = await visitOffer(t, { site: site({ offered: "square-4x4", parts: 1 }) });
  await unlock(page);
  // The pack still opens, as its head and its contents are whole.
  await page.evaluate(async () => {
    const outcome = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await outcome(indexedDB.open((await indexedDB.databases())[0].name));
    const parts = () => database.transaction("parts", "readwrite").objectStore("parts");
    const { key, value } = await outcome(parts().openCursor());
    const bytes = await value.blob.arrayBuffer();
    const contents = Number(new DataView(bytes).getBigUint64(bytes.byteLength - 24));
    const store = parts();
    store.put({ ...value, blob: new Blob([new Uint8Array(bytes).fill(0, 16, contents)]) }, key);
    await new Promise((done) => (store.transaction.oncomplete = done));
  });
  await page.reload();
  await button(page, "Play as Goat").tap();
  await Promise.all([placeGoat(page, 11), sees(page, "The solution on this device is damaged")]);
  await seeOpponent(page, "Casual");
});

test("a deleted pack is gone from every tab, and the games stay", async (t) => {
  const phone = await visitOffer(t);
  const { page } = phone;
  await unlock(page);
  await button(page, "Play as Goat").tap();
  await placeGoat(page, 11);

  const other = await secondTab(phone);
  await button(other, /^Perfect play/).tap();
  await button(other, "Delete the download").tap();
  await button(other, /^Delete$/).tap();
  await seeOpponent(page, "Casual");
  await page.reload();
  await seeOpponent(page, "Casual");
  await seeGoatsInShed(page, 11);
  assert.equal(await page.getByText("The browser has cleared").count(), 0);
});

test("a second tab takes a download over, and both get the pack", async (t) => {
  const phone = await visitOffer(t);
  const { page, host } = phone;
  const mend = host.spoil(parts[2], faults.stall);
  await startDownload(page);
  await seeProgress(page, 2.5 / 4);

  mend();
  const other = await secondTab(phone);
  await startDownload(other);
  await seeUnlocked(other);
  await seeUnlocked(page);
  assert.deepEqual(partsAskedFor(host), [parts[0], parts[1], parts[2], parts[2], parts[3]]);
});

test("a part-finished download starts again when the site has another pack", async (t) => {
  const { page, host } = await visitOffer(t, { plainHttp: true });
  host.spoil(parts[1], faults.missing);
  await startDownload(page);
  await sees(page, "The connection was lost");

  const next = await site({ offered: "square-4x4", parts: 3 });
  host.publish(next);
  await page.reload();
  await startDownload(page);
  await seeUnlocked(page);
  const nextParts = next.download.parts.map(({ path }) => path);
  assert.deepEqual(partsAskedFor(host), [parts[0], parts[1], ...nextParts]);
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

test("a bundled pack that does not arrive leaves the stand-in, and can be asked for", async (t) => {
  const { page, host } = await visit(t, { plainHttp: true });
  await chooseGame(page);
  host.down = true;
  await button(page, "Play as Goat").tap();
  await sees(page, "The connection was lost");
  await seeOpponent(page, "Casual");

  host.down = false;
  await startDownload(page);
  await seeOpponent(page, "Perfect");
});
