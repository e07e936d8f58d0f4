// The last change to each value on the shelf, in IndexedDB, which tells when it is on the disk.

export interface Change {
  key: string;
  /** Null if the value was removed. */
  text: string | null;
  revision: number;
}

/** A browser's storage can hang, and the game must not hang with it. */
const patience = 5000;

/** Null if the browser has no such storage, no room or no answer. The shelf still works then. */
function withChanges<Result>(
  mode: IDBTransactionMode,
  use: (changes: IDBObjectStore) => Result,
): Promise<Result | null> {
  const connection = new Promise<IDBDatabase>((resolve, reject) => {
    const opening = indexedDB.open("bagh-shelf", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("changes", { keyPath: "key" });
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = reject;
  });
  const transact = (database: IDBDatabase): Promise<Result> =>
    new Promise<Result>((resolve, reject) => {
      const transaction = database.transaction("changes", mode, { durability: "strict" });
      const result = use(transaction.objectStore("changes"));
      transaction.oncomplete = () => resolve(result);
      transaction.onabort = reject;
    }).finally(() => database.close());
  return new Promise((resolve) => {
    const giveUp = (): void => resolve(null);
    setTimeout(giveUp, patience);
    connection.then(transact).then(resolve, giveUp);
  });
}

export async function lastChanges(): Promise<Change[]> {
  const request = await withChanges("readonly", (all) => all.getAll() as IDBRequest<Change[]>);
  return request?.result ?? [];
}

const waiting = new Map<string, Change>();
let writing: Promise<unknown> = Promise.resolve();

/** Changes that come together, as a file's thousand records do, wait for the disk only once. */
export function note(change: Change): void {
  if (waiting.size === 0) {
    writing = writing.then(() => {
      const changes = [...waiting.values()];
      waiting.clear();
      return withChanges("readwrite", (all) => changes.map((each) => all.put(each)));
    });
  }
  waiting.set(change.key, change);
}

/** Settles when every change so far would outlast a killed browser, or a flat battery. */
export function onDisk(): Promise<unknown> {
  return writing;
}
