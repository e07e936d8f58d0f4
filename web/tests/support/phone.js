// A phone for one test, which fails on a page error, breach of the CSP or request to another host.
import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { launchOptions, phoneOptions, plainHostName } from "./browser.js";
import { startHost } from "./host.js";
import { site as buildSite } from "./sites.js";

let browser;
after(async () => (await browser)?.close());

/** A shared browser's contexts are incognito: they store in memory, and install nothing. */
async function openContext(options, onDisk) {
  if (onDisk) {
    const profile = await mkdtemp(join(tmpdir(), "bagh-profile-"));
    const context = await chromium.launchPersistentContext(profile, {
      ...launchOptions,
      ...options,
    });
    const close = () => context.close().then(() => rm(profile, { recursive: true, maxRetries: 5 }));
    return { context, close };
  }
  browser ??= chromium.launch(launchOptions);
  const context = await (await browser).newContext(options);
  return { context, close: () => context.close() };
}

async function watch(context, origin) {
  const complaints = [];
  context.on("weberror", (event) => complaints.push(event.error().stack));
  context.on("request", (request) => {
    const url = new URL(request.url());
    if (url.protocol !== "data:" && url.origin !== origin) {
      complaints.push(`a request to ${url}`);
    }
  });
  await context.addInitScript(() => {
    addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) => {
      reportError(new Error(`${blockedURI} breaks the CSP's ${violatedDirective}`));
    });
  });
  return complaints;
}

/**
 * Serves a site, and gives a blank `page`, its `context`, the `host` and the site's `url`. Options
 * that are not named here go to Playwright's context, such as `locale` and `viewport`.
 */
export async function openPhone(
  t,
  { site, plainHttp = false, onDisk = false, sendsRanges = false, ...options } = {},
) {
  const host = await startHost(await (site ?? buildSite()));
  host.sendsRanges = sendsRanges;
  const url = plainHttp ? host.url.replace("127.0.0.1", plainHostName) : host.url;
  const { context, close } = await openContext({ ...phoneOptions, ...options }, onDisk);
  const complaints = await watch(context, new URL(url).origin);
  t.after(async () => {
    await close();
    host.close();
    assert.deepEqual(complaints, []);
  });
  return { page: await context.newPage(), context, host, url };
}

/** As `openPhone`, with the site opened. `link` is what follows its address. */
export async function visit(t, { link = "", ...options } = {}) {
  const phone = await openPhone(t, options);
  await phone.page.goto(phone.url + link);
  return phone;
}
