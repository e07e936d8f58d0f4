// Small values that outlive the page. A write is done when it returns, so a killed tab loses none.

/** What the browser would not store, which then lasts until the page closes. */
const unstored = new Map<string, string>();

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

/** False if the browser would not store it. */
export function write(key: string, value: object): boolean {
  const text = JSON.stringify(value);
  unstored.set(key, text);
  withStorage((storage) => {
    storage.setItem(key, text);
    unstored.delete(key);
  });
  return !unstored.has(key);
}

export function remove(key: string): void {
  unstored.delete(key);
  withStorage((storage) => {
    storage.removeItem(key);
  });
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
