// Makes the page work with no network, where the browser allows that.

/** "insecure": over plain HTTP the page can be neither installed nor opened with no network. */
export type OfflineState = "ready" | "insecure" | "unavailable";

/** `onNewVersion` is given the function that switches to a version that has arrived. */
export async function keepOffline(onNewVersion: (take: () => void) => void): Promise<OfflineState> {
  if (!isSecureContext) {
    return "insecure";
  }
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    const ours = registration.active ?? registration.waiting ?? registration.installing;
    watchForVersions(registration, ours, onNewVersion);
    return ours && (await reaches(ours, "activated")) ? "ready" : "unavailable";
  } catch {
    // Some browsers have no service workers in a private window, or with cookies blocked.
    return "unavailable";
  }
}

const lifetime: ServiceWorkerState[] = ["installing", "installed", "activating", "activated"];

/** False if it fails first, or another takes its place. */
async function reaches(worker: ServiceWorker, state: ServiceWorkerState): Promise<boolean> {
  while (worker.state !== "redundant" && lifetime.indexOf(worker.state) < lifetime.indexOf(state)) {
    await new Promise((resolve) => {
      worker.addEventListener("statechange", resolve, { once: true });
    });
  }
  return worker.state !== "redundant";
}

function watchForVersions(
  registration: ServiceWorkerRegistration,
  ours: ServiceWorker | null,
  onNewVersion: (take: () => void) => void,
): void {
  // Other tabs go on with the version that they have. If one of them took it, none is waiting.
  const take = async () => {
    const { waiting } = registration;
    if (waiting) {
      waiting.postMessage("take over");
      await reaches(waiting, "activated");
    }
    location.reload();
  };
  const known = new Set([ours]);
  const offer = async (worker: ServiceWorker | null) => {
    if (worker && !known.has(worker)) {
      known.add(worker);
      if (await reaches(worker, "installed")) {
        onNewVersion(() => void take());
      }
    }
  };
  void offer(registration.waiting);
  void offer(registration.installing);
  registration.addEventListener("updatefound", () => void offer(registration.installing));

  // The browser looks for a new version when a page loads, and an installed page seldom does.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) {
      registration.update().catch(() => undefined);
    }
  });
}
