// The packs that the site offers, and those that this device has. Each is known by its rules key.
import type { Engine } from "../engine/engine";
import { BundledPack } from "./bundled-pack";
import type { Listing } from "./listing";
import { isPackFailure, type Pack } from "./pack";
import { nextClearing, storedRules, storeName } from "./store";
import { type News, StoredPack } from "./stored-pack";
import { tracedRules } from "./trace";

declare const LISTED_PACKS: Listing[];

export type PackState =
  /** The site has no pack for these rules. */
  | { kind: "none" }
  /** If `have` is more than 0, a download can be resumed. */
  | { kind: "offered" | "downloading"; bytes: number; have: number }
  /** A bundled pack came with the page, and cannot be deleted. */
  | { kind: "ready"; bytes: number; bundled: boolean };

export type PackTrouble =
  /** The download stopped, and can be resumed. */
  | "connection"
  | "device-full"
  /** What arrived was not what the site lists. */
  | "wrong-bytes"
  /** The browser will not store it. */
  | "no-storage"
  /** What this device had is gone, or cannot be read, and is offered again. */
  | "cleared"
  | "damaged";

export interface PackListener {
  changed(rules: string): void;
  troubled(rules: string, trouble: PackTrouble): void;
}

export interface Packs {
  state(rules: string): PackState;
  /** Gives the engine the pack, if it can be had with no download. Never rejects. */
  prepare(rules: string): Promise<void>;
  /** Starts or resumes. The engine has the pack before its state is "ready". */
  download(rules: string): void;
  /** What has arrived is kept. */
  cancel(rules: string): void;
  remove(rules: string): Promise<void>;
  /** If the error of a call shows that a pack has failed, gives that pack up and returns true. */
  recover(rules: string, error: unknown): Promise<boolean>;
}

async function watchStore(packs: StoredPack[]): Promise<never> {
  for (;;) {
    await nextClearing();
    for (const pack of packs) {
      void pack.checkStore();
    }
  }
}

/** The listener hears nothing before the caller has the result. */
export async function openPacks(engine: Engine, listener: PackListener): Promise<Packs> {
  const otherTabs = new BroadcastChannel(storeName);
  const packs = new Map<string, Pack>();
  const stored = new Map<string, StoredPack>();

  const listings = new Map(LISTED_PACKS.map((listing) => [listing.rules, listing]));
  const onDevice = await storedRules().catch(() => []);
  for (const rules of new Set([...listings.keys(), ...onDevice, ...tracedRules()])) {
    const listing = listings.get(rules);
    if (listing?.bundled) {
      packs.set(rules, new BundledPack(listing, engine, listener));
    } else {
      const pack = new StoredPack(rules, listing, engine, listener, otherTabs);
      packs.set(rules, pack);
      stored.set(rules, pack);
    }
  }

  otherTabs.onmessage = ({ data }: MessageEvent<News>) => {
    stored.get(data.rules)?.hear(data);
  };
  for (const pack of stored.values()) {
    await pack.takeStock();
  }
  setTimeout(() => {
    for (const pack of stored.values()) {
      pack.reportLoss();
    }
  });
  // It ends only where there is no store to watch.
  watchStore([...stored.values()]).catch(() => undefined);

  return {
    state: (rules) => packs.get(rules)?.state() ?? { kind: "none" },
    prepare: async (rules) => packs.get(rules)?.prepare(),
    download: (rules) => packs.get(rules)?.download(),
    cancel: (rules) => stored.get(rules)?.cancel(),
    remove: async (rules) => stored.get(rules)?.remove(),
    async recover(rules, error) {
      const pack = packs.get(rules);
      if (!pack || !isPackFailure(error)) {
        return false;
      }
      await pack.giveUp();
      return true;
    },
  };
}
