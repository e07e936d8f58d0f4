// Keeps one whole version of the page on the device, and answers from it with or without a network.
import { folderPrefix, type Message, type Release, type ReleaseFile } from "./release";

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: Release;

const { scope } = self.registration;
// Caches belong to the host, which may have other copies of the site.
const ourCaches = `bagh ${scope} `;
const cacheName = ourCaches + RELEASE.folder;

/** The browser's own cache has just had most of these files, so they need not travel twice. */
async function fetchFile(path: string, integrity: string): Promise<Response> {
  return fetch(path, { integrity, cache: "force-cache" }).catch(() =>
    fetch(path, { integrity, cache: "reload" }),
  );
}

/** Hosts may add to a page, so it has no checksum. It names its version's folder instead. */
async function fetchPage(): Promise<Response> {
  const response = await fetch("index.html", { cache: "no-cache" });
  const html = await response.text();
  if (!response.ok || !html.includes(RELEASE.folder)) {
    throw new Error(`index.html is not that of ${RELEASE.folder}`);
  }
  // Some hosts redirect index.html to its folder, and no navigation takes a redirected response.
  return new Response(html, { headers: response.headers });
}

async function lacking(files: ReleaseFile[]): Promise<ReleaseFile[]> {
  const found = await Promise.all(
    files.map(({ path }) => caches.match(path, { cacheName, ignoreVary: true })),
  );
  return files.filter((_, index) => !found[index]);
}

/** Stores what is missing, as a browser can empty the cache at any time, and even half way. */
async function storeRelease(language = ""): Promise<void> {
  const wanted = RELEASE.files.concat(RELEASE.languages[language] ?? []);
  const page = (await storedPage()) ? null : await fetchPage();
  const files = await Promise.all(
    (await lacking(wanted)).map(async ({ path, integrity }) => {
      return { path, response: await fetchFile(path, integrity) };
    }),
  );
  const cache = await caches.open(cacheName);
  await Promise.all(files.map(({ path, response }) => cache.put(path, response)));
  if ((await lacking(wanted)).length > 0) {
    throw new Error("the cache was emptied meanwhile");
  }
  // It is stored last, so it is never served without its files.
  if (page) {
    await cache.put("index.html", page);
  }
}

/** An open tab may still run an older version, and a newer one may be on its way. */
async function dropOtherVersions(openingTab: string): Promise<void> {
  const names = await caches.keys();
  const tabs = await self.clients.matchAll({ type: "window" });
  const { installing, waiting } = self.registration;
  if (!installing && !waiting && tabs.every((tab) => tab.id === openingTab)) {
    const others = names.filter((name) => name.startsWith(ourCaches) && name !== cacheName);
    await Promise.all(others.map((name) => caches.delete(name)));
  }
}

/** It is missing if the browser has emptied the cache, and left this worker. */
function storedPage(): Promise<Response | undefined> {
  return caches.match("index.html", { cacheName });
}

async function keepRelease(language: string, asker?: MessagePort): Promise<void> {
  try {
    await storeRelease(language);
    asker?.postMessage(RELEASE.folder);
  } catch {
    asker?.postMessage(null);
  }
}

async function answerWithPage(event: FetchEvent): Promise<Response> {
  const page = await storedPage();
  if (page) {
    event.waitUntil(dropOtherVersions(event.resultingClientId));
  }
  return page ?? fetch(event.request);
}

async function answerWithFile(request: Request, where: MultiCacheQueryOptions): Promise<Response> {
  return (await caches.match(request.url, { ...where, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => {
  event.waitUntil(storeRelease());
});

self.addEventListener("activate", (event) => {
  event.waitUntil(self.clients.claim());
});

self.addEventListener("message", (event) => {
  const message = event.data as Message;
  event.waitUntil(
    message === "take over"
      ? self.skipWaiting()
      : keepRelease(message.slice("keep ".length), event.ports[0]),
  );
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || !request.url.startsWith(scope)) {
    return;
  }
  const path = (origin + pathname).slice(scope.length);
  if (path === "" || path === "index.html") {
    event.respondWith(answerWithPage(event));
  } else if (path.startsWith(folderPrefix)) {
    // The path names the version, so any cache will do, and an older tab still finds its files.
    event.respondWith(answerWithFile(request, {}));
  } else if (RELEASE.files.some((file) => file.path === path)) {
    event.respondWith(answerWithFile(request, { cacheName }));
  }
});
