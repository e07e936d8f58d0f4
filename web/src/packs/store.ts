// The parts that this device has, as Blobs in IndexedDB, which plain HTTP has too.
//
// For each rules key it holds parts of just one edition. Each change is one transaction that checks
// this, so it stays true whatever other tabs do.
import type { Listing } from "./listing";
import { TroubleError } from "./state";

/** Storage belongs to the host, which may have other copies of the site. */
export const storeName = `bagh-packs ${new URL(".", location.href).pathname}`;

type Key = [rules: string, index: number];

/** It needs no listing to be understood, since listings change. */
interface StoredPart {
  edition: string;
  packBytes: number;
  blob: Blob;
}

export interface Holding {
  edition: string;
  /** By index, in order. */
  parts: Map<number, Blob>;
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
async function transactOnce<Result>(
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

/** iOS drops the connections of a page that is put away. Any work here can be done twice. */
const transact: typeof transactOnce = (mode, work) =>
  transactOnce(mode, work).catch(() => transactOnce(mode, work));

function partsOf(rules: string): IDBKeyRange {
  return IDBKeyRange.bound([rules, 0], [rules, Infinity]);
}

async function holdingIn(store: IDBObjectStore, rules: string): Promise<Holding | null> {
  const [keys, stored] = await Promise.all([
    outcome(store.getAllKeys(partsOf(rules))) as Promise<Key[]>,
    outcome(store.getAll(partsOf(rules)) as IDBRequest<StoredPart[]>),
  ]);
  if (!stored[0]) {
    return null;
  }
  const parts = new Map(stored.map(({ blob }, at) => [keys[at]?.[1] ?? at, blob]));
  const bytes = stored.reduce((sum, { blob }) => sum + blob.size, 0);
  return { edition: stored[0].edition, parts, bytes, isWhole: bytes === stored[0].packBytes };
}

export function storedRules(): Promise<string[]> {
  return transact("readonly", async (store) => {
    const keys = (await outcome(store.getAllKeys())) as Key[];
    return [...new Set(keys.map(([rules]) => rules))];
  });
}

export function readParts(rules: string): Promise<Holding | null> {
  return transact("readonly", (store) => holdingIn(store, rules));
}

/** Parts of another edition give way to it, unless they make a whole pack. */
export function putPart(listing: Listing, index: number, blob: Blob): Promise<void> {
  const { rules, edition, bytes } = listing;
  return transact("readwrite", async (store) => {
    const holding = await holdingIn(store, rules);
    if (holding && holding.edition !== edition) {
      if (holding.isWhole) {
        return;
      }
      store.delete(partsOf(rules));
    }
    store.put({ edition, packBytes: bytes, blob } satisfies StoredPart, [rules, index]);
  });
}

export function dropPart(rules: string, index: number): Promise<undefined> {
  return transact("readwrite", (store) => outcome(store.delete([rules, index])));
}

export function dropParts(rules: string): Promise<undefined> {
  return transact("readwrite", (store) => outcome(store.delete(partsOf(rules))));
}
