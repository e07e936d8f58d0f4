// Small values that outlive the page.
//
// They are in localStorage, where each tab sees a change at once, and which a browser spares when
// it clears IndexedDB for room. But Chromium writes it to the disk up to minutes later, so each
// change goes into the journal too, which brings back what a killed browser has lost.
import { lastChanges, note } from "./journal";

export { onDisk } from "./journal";

/** What the browser would not store, which then lasts until the page closes. */
const unstored = new Map<string, string | null>();

/** A browser that forbids storage throws at any mention of it. */
export function withStorage<Result>(
  use: (storage: Storage) => Result,
  kind: "localStorage" | "sessionStorage" = "localStorage",
): Result | null {
  try {
    return use(window[kind]);
  } catch {
    return null;
  }
}

/** Null if there is none, or it is not JSON. */
export function read(key: string): unknown {
  const text = unstored.get(key) ?? withStorage((storage) => storage.getItem(key));
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** Version 0.1 wrote none. */
function revisionOf(key: string): number {
  const revision = (read(key) as { revision?: unknown } | null)?.revision;
  return typeof revision === "number" ? revision : 0;
}

/** It rises even if the clock is put back. */
function nextRevision(key: string): number {
  return Math.max(Date.now(), revisionOf(key) + 1);
}

/** Null removes the value. False if the browser would not store it. */
function store(key: string, text: string | null): boolean {
  unstored.set(key, text);
  withStorage((storage) => {
    if (text === null) {
      storage.removeItem(key);
    } else {
      storage.setItem(key, text);
    }
    unstored.delete(key);
  });
  return !unstored.has(key);
}

/** Brings back the changes that had not reached the disk when the browser last stopped. */
export async function recover(): Promise<void> {
  for (const { key, text, revision } of await lastChanges()) {
    if (revision > revisionOf(key)) {
      store(key, text);
    }
  }
}

/** False if the browser would not store it. */
export function write(key: string, value: object): boolean {
  const revision = nextRevision(key);
  const text = JSON.stringify({ ...value, revision });
  const isStored = store(key, text);
  if (isStored) {
    note({ key, text, revision });
  }
  return isStored;
}

export function remove(key: string): void {
  note({ key, text: null, revision: nextRevision(key) });
  store(key, null);
}

export function keys(): string[] {
  return [...new Set([...(withStorage(Object.keys) ?? []), ...unstored.keys()])];
}

/** Calls back with the key of whatever another tab changes. */
export function watch(changed: (key: string | null) => void, signal: AbortSignal): void {
  const listener = (event: StorageEvent): void => {
    changed(event.key);
  };
  addEventListener("storage", listener, { signal });
}
