// A pack on the device: that only what is proven damaged is given up, and how it is lost or deleted.
/* global FileReaderSync */
import assert from "node:assert/strict";
import { test } from "node:test";
import { sees } from "./support/person.js";
import { site } from "./support/sites.js";
import {
  button,
  chooseGame,
  clearStorage,
  parts,
  partsAskedFor,
  placeGoat,
  secondTab,
  seeGoatsInShed,
  seeOpponent,
  seeProgress,
  seeUnlocked,
  startDownload,
  unlock,
  visitOffer,
} from "./support/unlocking.js";

async function visitUnlocked(t, options) {
  const phone = await visitOffer(t, options);
  await unlock(phone.page);
  return phone;
}

/** Zeroes the stored parts with these indices, and gives the indices of all that are stored. */
function storedParts(page, zeroed = []) {
  return page.evaluate(async (zeroed) => {
    const outcome = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)));
    const { name } = (await indexedDB.databases()).find(({ name }) =>
      name.startsWith("bagh-packs"),
    );
    const database = await outcome(indexedDB.open(name));
    const store = database.transaction("parts", "readwrite").objectStore("parts");
    const keys = await outcome(store.getAllKeys());
    for (const key of keys.filter(([, index]) => zeroed.includes(index))) {
      const part = await outcome(store.get(key));
      store.put({ ...part, blob: new Blob([new Uint8Array(part.blob.size)]) }, key);
    }
    await new Promise((done) => (store.transaction.oncomplete = done));
    database.close();
    return keys.map(([, index]) => index);
  }, zeroed);
}

/** The engine's next so many reads of a Blob throw. */
function failReads(page, count) {
  return page.workers()[0].evaluate((count) => {
    globalThis.soundRead ??= FileReaderSync.prototype.readAsArrayBuffer;
    FileReaderSync.prototype.readAsArrayBuffer = function (blob) {
      if (count-- > 0) {
        throw new DOMException("The I/O read operation failed.", "NotReadableError");
      }
      return globalThis.soundRead.call(this, blob);
    };
  }, count);
}

const comeBackIntoView = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

for (const count of [1, 2]) {
  test(`perfect plays on, with no word said, when ${count} of its reads throw`, async (t) => {
    const { page, host } = await visitUnlocked(t);
    await failReads(page, count);
    await button(page, "Play as Goat").tap();
    await placeGoat(page, 11);
    await seeOpponent(page, "Perfect");
    assert.equal(await page.getByText("The solution on this device").count(), 0);
    assert.deepEqual(partsAskedFor(host), parts);
  });
}

test("a pack that cannot be read at all is kept, and comes back by itself", async (t) => {
  const { page, host } = await visitUnlocked(t);
  await failReads(page, Infinity);
  await button(page, "Play as Goat").tap();
  await sees(page, "cannot be read just now");
  assert.deepEqual(await storedParts(page), [0, 1, 2, 3]);

  await failReads(page, 0);
  await comeBackIntoView(page);
  await seeOpponent(page, "Perfect");
  await placeGoat(page, 11);
  assert.deepEqual(partsAskedFor(host), parts);
});

test("a store that does not open for a while loses nothing", async (t) => {
  const { page, host } = await visitUnlocked(t);
  await page.addInitScript(() => {
    const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (name, version) => {
      if (name.startsWith("bagh-packs") && !globalThis.isMended) {
        throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
      }
      return open(name, version);
    };
  });
  await page.reload();
  await sees(page, "cannot be read just now");
  await page.evaluate(() => (globalThis.isMended = true));
  await comeBackIntoView(page);
  await button(page, /^Kept for offline use/).waitFor();
  assert.deepEqual(partsAskedFor(host), parts);
});

test("a part that stays unreadable is kept until a download replaces it alone", async (t) => {
  const { page, host } = await visitUnlocked(t);
  await failReads(page, Infinity);
  // As when the file behind a Blob has gone. The second part is known by its bytes.
  await page.evaluate(async (path) => {
    const lost = String(new Uint8Array(await (await fetch(path)).arrayBuffer()));
    const { arrayBuffer } = Blob.prototype;
    Blob.prototype.arrayBuffer = async function () {
      const bytes = await arrayBuffer.call(this);
      const isFetched = performance.getEntriesByName(new URL(path, location)).length > 2;
      if (!isFetched && String(new Uint8Array(bytes)) === lost) {
        throw new DOMException("The file could not be found.", "NotFoundError");
      }
      return bytes;
    };
  }, parts[1]);
  await button(page, "Play as Goat").tap();
  await sees(page, "cannot be read just now");
  assert.deepEqual(await storedParts(page), [0, 1, 2, 3]);

  await failReads(page, 0);
  host.requests = [];
  await startDownload(page);
  await seeUnlocked(page);
  assert.deepEqual(partsAskedFor(host), [parts[1]]);
});

test("only the parts that fail their checksums are deleted, and fetched again", async (t) => {
  const { page, host } = await visitUnlocked(t, { plainHttp: true });
  // Whatever a pack's format, it cannot be opened without both of its ends.
  await storedParts(page, [0, 3]);
  await page.reload();
  await button(page, "Play as Goat").tap();
  await Promise.all([placeGoat(page, 11), sees(page, "on this device is damaged")]);
  await seeOpponent(page, "Casual");
  assert.deepEqual(await storedParts(page), [1, 2]);

  await page.reload();
  await button(page, "Keep for offline use").tap();
  await seeProgress(page, 2 / 4);
  await button(page, "Resume the download").tap();
  await seeOpponent(page, "Perfect");
  assert.deepEqual(partsAskedFor(host), [...parts, parts[0], parts[3]]);
});

test("after the engine has crashed, the next has the pack again", async (t) => {
  const { page } = await visitUnlocked(t);
  await button(page, "Play as Goat").tap();
  await placeGoat(page, 11);
  await page.workers()[0].evaluate(() => {
    JSON.parse = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await Promise.all([page.workers()[0].waitForEvent("close"), button(page, "Hint").tap()]);
  await button(page, "Hint").tap();
  await sees(page, /^Hint: \S+ (wins|holds|is as good)/);
});

test("storage that is cleared in mid-game is announced, and the game goes on", async (t) => {
  const phone = await visitOffer(t, { onDisk: true });
  const { page } = phone;
  await unlock(page);
  await button(page, "Play as Goat").tap();
  await placeGoat(page, 11);

  await clearStorage(phone, "indexeddb");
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
  await clearStorage(phone, "indexeddb");
  await page.goto(url);
  await sees(page, "The browser has cleared the solution");
  await button(page, "Keep for offline use").waitFor();
});

test("a deleted pack is gone from every tab, and the games stay", async (t) => {
  const phone = await visitOffer(t);
  const { page } = phone;
  await unlock(page);
  await button(page, "Play as Goat").tap();
  await placeGoat(page, 11);

  const other = await secondTab(phone);
  await button(other, /^Kept for offline use/).tap();
  await button(other, "Delete the download").tap();
  await button(other, /^Delete$/).tap();
  await seeOpponent(page, "Casual");
  await page.reload();
  await seeOpponent(page, "Casual");
  await seeGoatsInShed(page, 11);
  assert.equal(await page.getByText("The browser has cleared").count(), 0);
});

test("before a deletion, the page says which games share the pack, and if the site has it", async (t) => {
  const { page, host } = await visitUnlocked(t, { plainHttp: true });
  const question = async () => {
    await button(page, /^Kept for offline use/).tap();
    await sees(page, /The solution takes [1-9]/);
    await button(page, "Delete the download").tap();
    return page.getByText("Delete the download?").innerText();
  };
  assert.equal(await question(), "Delete the download? Your games are kept.");
  host.publish(await site({ without: "square-4x4" }));
  await page.reload();
  assert.match(await question(), /This site no longer has it/);
  await button(page, /^Delete$/).tap();
  await sees(page, "This site does not have the solution");
});

test("the three games of the 25-point board are named before their pack is deleted", async (t) => {
  // The engine is not given it before a game begins, so any bytes will do for that pack.
  const { page } = await visitOffer(t, { site: site({ offered: "square-4x4", as: "bagh-chal" }) });
  await chooseGame(page, "bagh-chal");
  await startDownload(page);
  await button(page, "Delete the download").tap();
  await sees(page, "Bagh-Bakri, Bagh-Chal, Orissa Four Tigers.");
});
