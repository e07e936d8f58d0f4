// Makes the page work with no network, where the browser allows that, and finds its new versions.
import { backoffMs, pause } from "./pause";
import type { Message } from "../service-worker/release";
import { ownVersion } from "./version";

export type OfflineState =
  | "ready"
  /** Over plain HTTP the page can be neither installed nor opened with no network. */
  | "insecure"
  /** The browser will not keep it. */
  | "unavailable"
  /** Its files did not all arrive, or were not stored, and it is being tried again. */
  | "not-yet";

const longestPauseMs = 600_000;
const longestTryMs = 120_000;
const calmMs = 1000;

const lifetime: ServiceWorkerState[] = ["installing", "installed", "activating", "activated"];

/** Also settles if it fails first, or another takes its place. */
async function reach(worker: ServiceWorker | null, state: ServiceWorkerState): Promise<void> {
  while (worker && lifetime.slice(0, lifetime.indexOf(state)).includes(worker.state)) {
    await new Promise((resolve) => {
      worker.addEventListener("statechange", resolve, { once: true });
    });
  }
}

/** Has the worker store its version again if that has gone, and gives it. Null if it failed. */
function askToKeep(worker: ServiceWorker, language: string): Promise<string | null> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<string | null>) => {
      resolve(data);
    };
    worker.postMessage(`keep ${language}` satisfies Message, [port2]);
  });
}

/** Some browsers have no service workers in a private window, or with cookies blocked. */
function isRefusal(error: unknown): boolean {
  return (
    !(navigator as Partial<Navigator>).serviceWorker ||
    (error instanceof DOMException && ["SecurityError", "NotSupportedError"].includes(error.name))
  );
}

async function findRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  return navigator.serviceWorker.getRegistration();
}

/** Other tabs go on with the version that they have. */
export async function takeNewVersion(): Promise<void> {
  // With no service worker, a reload is all that it takes.
  const registration = await findRegistration().catch(() => undefined);
  if (registration && !registration.waiting) {
    await registration.update().catch(() => undefined);
    await reach(registration.installing, "installed");
  }
  const waiting = registration?.waiting ?? null;
  waiting?.postMessage("take over" satisfies Message);
  await reach(waiting, "activated");
  location.reload();
}

/** A browser may drop the page at any time, so keeping it is never finished. */
export class Offline {
  /** Null until it is known. */
  state: OfflineState | null = null;
  private holdsNewVersion = false;
  private isOutdated = false;
  private rest = new AbortController();

  /** `language` gives the one to keep, of those that the page does not always have. */
  constructor(
    private readonly changed: () => void,
    private readonly language: () => string,
  ) {}

  get hasNewVersion(): boolean {
    return this.holdsNewVersion || this.isOutdated;
  }

  /** The site has been seen to have a new version, which may not have arrived here. */
  markOutdated(): void {
    this.isOutdated = true;
    this.changed();
  }

  /** Makes sure now that the page is kept, as there is reason to doubt it. */
  readonly check = (): void => {
    this.rest.abort();
  };

  async keep(): Promise<void> {
    if (!isSecureContext) {
      this.show("insecure");
      return;
    }
    // The browser looks for a new version when a page loads, and an installed page seldom does.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) {
        findRegistration()
          .then((registration) => registration?.update())
          .catch(() => undefined);
      }
    });
    for (let failures = 0; ;) {
      await this.calm();
      const { signal } = this.rest;
      // A worker that is stopped or cleared away never answers, so a new doubt ends the wait.
      const state = await Promise.race([
        this.keepOnce().catch((error: unknown) => (isRefusal(error) ? "unavailable" : "not-yet")),
        pause(longestTryMs, signal).then(() => "not-yet" as const),
      ]);
      if (signal.aborted) {
        continue;
      }
      failures = state === "ready" ? 0 : failures + 1;
      // One failure is not worth a word, as the next try follows at once.
      if (failures !== 1) {
        this.show(state);
      }
      await pause(backoffMs(failures || Infinity, longestPauseMs), signal);
    }
  }

  /** A worker that starts while Chromium clears the site gets a cache that will not last. */
  private async calm(): Promise<void> {
    while (this.rest.signal.aborted) {
      this.rest = new AbortController();
      await pause(calmMs, this.rest.signal);
    }
  }

  private async keepOnce(): Promise<OfflineState> {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    await reach(registration.installing, "installed");
    const newest = registration.waiting ?? registration.active;
    if (!newest) {
      return "not-yet";
    }
    registration.onupdatefound = this.check;
    newest.onstatechange = () => {
      if (newest.state === "redundant") {
        this.check();
      }
    };
    const version = await askToKeep(newest, this.language());
    this.holdsNewVersion = version !== null && version !== ownVersion;
    return version === null ? "not-yet" : "ready";
  }

  private show(state: OfflineState): void {
    this.state = state;
    this.changed();
  }
}
