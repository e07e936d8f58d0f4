// The page with no network, and the arrival of its new versions.
import assert from "node:assert/strict";
import { test } from "node:test";
import { faults } from "./support/host.js";
import { sees, solveByHints } from "./support/person.js";
import { openPhone, visit } from "./support/phone.js";
import { site } from "./support/sites.js";
import {
  button,
  chooseGame,
  clearStorage,
  offering,
  parts,
  placeGoat,
  seeGoatsInShed,
  seeOpponent,
  unlock,
} from "./support/unlocking.js";

const recut = await site({ offered: "square-4x4", parts: 3 });

const keptOffline = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

async function visitAndKeep(t, options) {
  const phone = await visit(t, { site: offering, ...options });
  await keptOffline(phone.page);
  return phone;
}

/** The browser's HTTP cache must not be what makes a test pass. */
async function loseNetwork({ context, page, host }) {
  host.down = true;
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
}

async function versionOf(page) {
  await page.getByRole("heading", { level: 1 }).waitFor();
  return (await page.locator("script[src]").getAttribute("src")).split("/")[0];
}

/** As when the page comes back into view. */
const lookForVersion = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

async function takeVersion(page) {
  await Promise.all([page.waitForEvent("load"), button(page, "Update").tap()]);
}

const cacheNames = (page) => page.evaluate(() => caches.keys());

test("after one look at the menu, a small game plays perfectly with no network", async (t) => {
  const phone = await visitAndKeep(t, { site: site() });
  const { page, host, url } = phone;
  assert.ok(host.bytes <= 1_000_000, `${host.bytes} bytes were fetched`);
  await loseNetwork(phone);

  await page.goto(`${url}?from=home-screen`);
  await chooseGame(page);
  await button(page, "Play as Goat").tap();
  await placeGoat(page, 11);
  await page.reload();
  await placeGoat(page, 10);
  await seeOpponent(page, "Perfect");
  await page.waitForFunction(() => [...document.images].every((image) => image.naturalWidth > 0));
});

test("the page can be installed, and each icon has the size that it claims", async (t) => {
  const { page, context } = await visitAndKeep(t, { onDisk: true });
  const session = await context.newCDPSession(page);
  assert.deepEqual((await session.send("Page.getInstallabilityErrors")).installabilityErrors, []);

  const { icons } = JSON.parse((await session.send("Page.getAppManifest")).data);
  const apple = await page.locator("link[rel=apple-touch-icon]").getAttribute("href");
  for (const { src, sizes } of [...icons, { src: apple, sizes: "180x180" }]) {
    const measure = async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    };
    assert.equal(await page.evaluate(measure, src), sizes);
  }
});

test("games and packs outlive new versions, which list another pack or none", async (t) => {
  const phone = await visitAndKeep(t);
  const { page, host, url } = phone;
  await unlock(page);
  await button(page, "Play as Goat").tap();
  await placeGoat(page, 11);

  for (const next of [recut, await site({ without: "square-4x4" })]) {
    host.publish(next);
    await page.goto(url);
    await lookForVersion(page);
    await takeVersion(page);
    assert.equal(await versionOf(page), next.version);
    await button(page, next === recut ? "A newer solution" : "Kept for offline use").waitFor();
  }

  await loseNetwork(phone);
  await page.reload();
  await button(page, "Continue your game").tap();
  await seeGoatsInShed(page, 11);
  await placeGoat(page, 10);
  await seeOpponent(page, "Perfect");
});

test("a version with one wrong file does not arrive, until that file is right", async (t) => {
  const phone = await visitAndKeep(t);
  const { page, host } = phone;
  host.publish(recut);
  const mend = host.spoil(`${recut.version}/worker.js`, faults.corrupt);
  await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing && installing.state !== "redundant") {
      await new Promise((changed) => (installing.onstatechange = changed));
    }
  });
  assert.ok(host.requests.includes(`${recut.version}/worker.js`));
  assert.equal((await cacheNames(page)).length, 1);
  await page.reload();
  assert.equal(await versionOf(page), offering.version);

  // The wrong file is in the HTTP cache by now.
  mend();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await takeVersion(page);
  assert.equal(await versionOf(page), recut.version);
});

test("a tab keeps its version when another takes a new one, until it has closed", async (t) => {
  const phone = await visitAndKeep(t);
  const { page, context, host, url } = phone;
  const other = await context.newPage();
  await other.goto(url);
  host.publish(recut);
  await other.reload();
  await chooseGame(other, "len-choa");
  await lookForVersion(other);
  await takeVersion(other);
  assert.equal(await versionOf(other), recut.version);

  await loseNetwork(phone);
  assert.equal(await versionOf(page), offering.version);
  await button(page, "Update").waitFor();
  await chooseGame(page, "len-choa");
  await button(page, "Play as Goat").tap();
  await placeGoat(page, 5);
  await seeOpponent(page, "Perfect");

  await Promise.all([page.close(), other.close()]);
  let names;
  do {
    const later = await context.newPage();
    await later.goto(url);
    names = await cacheNames(later);
    await later.close();
  } while (names.length > 1);
  assert.ok(names[0].endsWith(recut.version));
});

test("two copies on one host both work with no network, even one inside the other", async (t) => {
  const phone = await visitAndKeep(t);
  const { page, context, host, url } = phone;
  const inner = host.publish(recut, `${new URL(url).pathname}beta/`);
  await page.goto(inner);
  await page.waitForFunction((inner) => {
    const { controller } = navigator.serviceWorker;
    return controller?.scriptURL.startsWith(inner) && controller.state === "activated";
  }, inner);
  await loseNetwork(phone);
  await page.close();

  for (const [address, { version }] of [
    [url, offering],
    [inner, recut],
    [url, offering],
  ]) {
    const tab = await context.newPage();
    await tab.goto(address);
    assert.equal(await versionOf(tab), version);
    await tab.close();
  }
});

test("queries and the parts of large packs go straight to the host", async (t) => {
  const { page, url } = await visitAndKeep(t);
  const isKept = async (path) => {
    const answer = page.waitForResponse(url + path);
    await page.evaluate((path) => fetch(path), path);
    return (await answer).fromServiceWorker();
  };
  assert.equal(await isKept(`${offering.version}/main.css`), true);
  assert.equal(await isKept("api/query?position=start"), false);
  assert.equal(await isKept(parts[0]), false);
});

async function isStored(page, path) {
  const deadline = AbortSignal.timeout(30_000);
  while (!(await page.evaluate(async (path) => Boolean(await caches.match(path)), path))) {
    deadline.throwIfAborted();
  }
}

test("a file that has gone from the cache is stored again, though the page itself is there", async (t) => {
  const phone = await visitAndKeep(t);
  const { page } = phone;
  const worker = `${offering.version}/worker.js`;
  await page.evaluate(
    async (path) => (await caches.open((await caches.keys())[0])).delete(path),
    worker,
  );
  await page.reload();
  await isStored(page, worker);
  await loseNetwork(phone);
  await page.reload();
  await button(page, "Play as Goat").waitFor();
});

test("a language is fetched only when it is chosen, and is then there with no network", async (t) => {
  const phone = await visitAndKeep(t);
  const { page, host } = phone;
  const fetched = () => [
    ...new Set(host.requests.flatMap((path) => /language-(\w+)/.exec(path)?.[1] ?? [])),
  ];
  assert.deepEqual(fetched(), []);
  await page.locator("header select").selectOption("ta");
  await page.locator("html[lang=ta] .home").waitFor();
  const path = `${offering.version}/language-ta.bin`;
  await isStored(page, path);
  assert.deepEqual(fetched(), ["ta"]);
  await loseNetwork(phone);
  await page.reload();
  await page.locator("html[lang=ta] .home").waitFor();
  await page.locator("header select").selectOption("kn");
  await page.locator(".notices p").waitFor();
  assert.equal(await page.locator("html").getAttribute("lang"), "ta");
});

test("puzzles and the course need neither a network nor a pack", async (t) => {
  const phone = await visitAndKeep(t);
  const { page } = phone;
  await chooseGame(page);
  await loseNetwork(phone);
  await page.reload();
  await button(page, "Learn").tap();
  await button(page, /^Puzzles/).tap();
  await button(page, "Next puzzle").tap();
  await solveByHints(page);
  await page.goto(`${phone.url}#/lesson?id=hanging`);
  await solveByHints(page);
});

test("a cache that the browser has emptied is filled again at the next visit", async (t) => {
  const phone = await visitAndKeep(t);
  const { page } = phone;
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  await isStored(page, "index.html");
  await loseNetwork(phone);
  await page.reload();
  await button(page, "Play as Goat").waitFor();
});

for (const cleared of ["all", "cache_storage"]) {
  test(`an open page keeps itself again when ${cleared} of its storage is cleared`, async (t) => {
    const phone = await visitAndKeep(t, { onDisk: true });
    const { page } = phone;
    await clearStorage(phone, cleared);
    await unlock(page);
    await isStored(page, "index.html");
    await page.evaluate(async () => void (await navigator.serviceWorker.ready));
    assert.equal(await button(page, "Update").isVisible(), false);
    await loseNetwork(phone);
    await page.reload();
    await chooseGame(page);
    await button(page, "Play as Goat").tap();
    await placeGoat(page, 11);
    await seeOpponent(page, "Perfect");
  });
}

for (const path of ["service-worker.js", "manifest.webmanifest"]) {
  test(`a site that fails at ${path} is tried again, and the browser is not blamed`, async (t) => {
    const phone = await openPhone(t, { site: offering });
    const { page, host, url } = phone;
    const mend = host.spoil(path, faults.busy);
    await page.goto(url);
    await sees(page, "The page is not yet kept");
    mend();
    await page.getByText("The page is not yet kept").waitFor({ state: "hidden" });
    await keptOffline(page);
    await loseNetwork(phone);
    await page.reload();
    await button(page, "Play as Goat").waitFor();
  });
}

test("a browser with no service workers is told that it will not keep the page", async (t) => {
  const { page, url } = await openPhone(t);
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await page.goto(url);
  await sees(page, "This browser will not keep the page");
});
