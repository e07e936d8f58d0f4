// The parts that this device has, as Blobs in IndexedDB, which plain HTTP has too.
//
// For each rules key it holds the first so many parts of one edition. Each change is one
// transaction that checks this, so it stays true whatever other tabs do.
import type { Listing } from "./listing";
import { TroubleError } from "./pack";

/** Storage belongs to the host, which may have other copies of the site. */
export const storeName = `bagh-packs ${new URL(".", location.href).pathname}`;

/** Its key is [rules, index]. It needs no listing to be understood, since listings change. */
interface StoredPart {
  edition: string;
  packBytes: number;
  blob: Blob;
}

export interface Holding {
  edition: string;
  parts: Blob[];
  bytes: number;
  isWhole: boolean;
}

function outcome<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => {
      resolve(request.result);
    };
    request.onerror = () => {
      reject(request.error ?? new Error("the request failed"));
    };
  });
}

function commitOf(transaction: IDBTransaction): Promise<unknown> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => {
      reject(transaction.error ?? new Error("the transaction was aborted"));
    };
  });
}

async function connect(): Promise<IDBDatabase> {
  const opening = indexedDB.open(storeName, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("parts");
  return outcome(opening);
}

/** Settles when the browser has next cleared the store, which only a connection is told. */
export async function nextClearing(): Promise<void> {
  const database = await connect();
  await new Promise((resolve) => {
    database.onclose = database.onversionchange = resolve;
  });
  database.close();
  // Until it has finished, it refuses new connections.
  for (let tries = 0; tries < 20 && !(await storedRules().catch(() => null)); tries++) {
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

/** It connects each time, since a connection does not outlive a clearing of the storage. */
async function transact<Result>(
  mode: IDBTransactionMode,
  work: (parts: IDBObjectStore) => Promise<Result>,
): Promise<Result> {
  let database: IDBDatabase | undefined;
  try {
    database = await connect();
    const transaction = database.transaction("parts", mode);
    const [, result] = await Promise.all([
      commitOf(transaction),
      work(transaction.objectStore("parts")),
    ]);
    return result;
  } catch (cause) {
    const isFull = cause instanceof DOMException && cause.name === "QuotaExceededError";
    throw new TroubleError(isFull ? "device-full" : "no-storage", { cause });
  } finally {
    database?.close();
  }
}

function partsOf(rules: string): IDBKeyRange {
  return IDBKeyRange.bound([rules, 0], [rules, Infinity]);
}

async function holdingIn(store: IDBObjectStore, rules: string): Promise<Holding | null> {
  const stored = await outcome(store.getAll(partsOf(rules)) as IDBRequest<StoredPart[]>);
  if (!stored[0]) {
    return null;
  }
  const parts = stored.map((part) => part.blob);
  const bytes = parts.reduce((sum, part) => sum + part.size, 0);
  return { edition: stored[0].edition, parts, bytes, isWhole: bytes === stored[0].packBytes };
}

/** The index of the first part of the listed pack that is not held. */
export function nextPart(holding: Holding | null, listing: Listing): number {
  return holding?.edition === listing.edition ? holding.parts.length : 0;
}

export function storedRules(): Promise<string[]> {
  return transact("readonly", async (store) => {
    const keys = (await outcome(store.getAllKeys())) as [string, number][];
    return [...new Set(keys.map(([rules]) => rules))];
  });
}

export function readParts(rules: string): Promise<Holding | null> {
  return transact("readonly", (store) => holdingIn(store, rules));
}

/** Does nothing unless it is the part that is wanted next. */
export function addPart(listing: Listing, index: number, blob: Blob): Promise<void> {
  const { rules, edition, bytes } = listing;
  return transact("readwrite", async (store) => {
    const holding = await holdingIn(store, rules);
    if (!holding?.isWhole && index === nextPart(holding, listing)) {
      if (index === 0) {
        store.delete(partsOf(rules));
      }
      store.add({ edition, packBytes: bytes, blob } satisfies StoredPart, [rules, index]);
    }
  });
}

export function dropParts(rules: string): Promise<undefined> {
  return transact("readwrite", (store) => outcome(store.delete(partsOf(rules))));
}
