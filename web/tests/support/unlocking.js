// What a person does and sees around a download, for the tests of downloads and of being offline.
import { sees } from "./person.js";
import { visit } from "./phone.js";
import { site } from "./sites.js";

/** Square 4×4 is a download in four parts. */
export const offering = await site({ offered: "square-4x4" });
export const parts = offering.download.parts.map(({ path }) => path);

export const button = (page, name) => page.getByRole("button", { name });
export const closeSheet = (page) => button(page, "Close").tap();
export const partsAskedFor = (host) => host.requests.filter((path) => path.startsWith("packs/"));

export async function chooseGame(page, game = "square-4x4") {
  await page.getByRole("combobox", { name: "Game" }).selectOption(game);
}

export async function visitOffer(t, options) {
  const phone = await visit(t, { site: offering, ...options });
  await chooseGame(phone.page);
  return phone;
}

export async function secondTab({ context, url }) {
  const tab = await context.newPage();
  await tab.goto(url);
  return tab;
}

/** `storageTypes` is such as "indexeddb", or "all". */
/**
 * If Chromium clears a cache that a worker is using just then, the worker and the page see different
 * caches from then on. So this first waits for the worker to answer, behind the page's own request.
 */
export async function clearStorage({ context, page, url }, storageTypes) {
  await page.evaluate(async () => {
    await navigator.serviceWorker.register("service-worker.js");
    const { active } = await navigator.serviceWorker.ready;
    for (let turn = 0; turn < 2; turn++) {
      const { port1, port2 } = new MessageChannel();
      active.postMessage("keep ", [port2]);
      await new Promise((answered) => (port1.onmessage = answered));
    }
  });
  const session = await context.newCDPSession(page);
  await session.send("Storage.clearDataForOrigin", { origin: new URL(url).origin, storageTypes });
}

/** Or resumes it. The sheet stays open. */
export async function startDownload(page) {
  await button(page, "Keep for offline use").tap();
  await button(page, /^(Download|Resume)/).tap();
}

export const seeUnlocked = (page) =>
  sees(page, "Perfect play needs no network. The solution takes");

export async function unlock(page) {
  await chooseGame(page);
  await startDownload(page);
  await seeUnlocked(page);
  await closeSheet(page);
}

/** Waits until the sheet's bar stands at this share of the pack. */
export async function seeProgress(page, share) {
  const isThere = (share) =>
    Math.abs(document.querySelector("dialog progress")?.value - share) < 0.01;
  await page.waitForFunction(isThere, share);
}

export const seeOpponent = (page, level) => sees(page, `You are the goats · ${level}`);

export const seeGoatsInShed = (page, count) =>
  page.getByLabel(`Goats in the shed: ${count}`, { exact: true }).waitFor();

/** Places a goat, which leaves so many in the shed, and waits for the tigers' reply. */
export async function placeGoat(page, left) {
  await sees(page, "Your move");
  await button(page, /, empty/)
    .first()
    .tap();
  await seeGoatsInShed(page, left);
  await sees(page, "Your move");
}
