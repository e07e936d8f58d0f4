// The packs that the site offers, and those that this device has. Each is known by its rules key.
import type { Engine } from "../engine/engine";
import { BundledPack } from "./bundled-pack";
import { DistantPack } from "./distant-pack";
import type { Listing } from "./listing";
import { traces } from "./notes";
import { callWith, type Pack } from "./pack";
import type { PackListener, PackState } from "./state";
import { nextClearing, storedRules, storeName } from "./store";
import { type News, StoredPack } from "./stored-pack";

declare const LISTED_PACKS: Listing[];

export interface Packs {
  /** The one listener also hears of what happened before it came. */
  listen(listener: PackListener): void;
  state(rules: string): PackState;
  /** What serves from the site while the pack is not ready on this device. */
  distant(rules: string): DistantPack | undefined;
  /** Makes a call of the engine: with the pack if that can be read, and without it if it fails. */
  use<Answer>(rules: string, call: () => Promise<Answer>): Promise<Answer>;
  /** Starts or resumes. */
  download(rules: string): void;
  /** What has arrived is kept. */
  cancel(rules: string): void;
  remove(rules: string): Promise<void>;
}

async function watchStore(packs: StoredPack[], listener: PackListener): Promise<never> {
  for (;;) {
    await nextClearing();
    listener.cleared();
    await Promise.allSettled(packs.map(({ copy }) => copy.check()));
  }
}

export async function openPacks(engine: Engine): Promise<Packs> {
  let listen: Packs["listen"] = () => undefined;
  const listening = new Promise<PackListener>((resolve) => (listen = resolve));
  const listener: PackListener = {
    changed: () => void listening.then((real) => real.changed()),
    troubled: (trouble) => void listening.then((real) => real.troubled(trouble)),
    cleared: () => void listening.then((real) => real.cleared()),
    reached: (trouble) => void listening.then((real) => real.reached(trouble)),
    askToUseData: async () => (await listening).askToUseData(),
  };
  const otherTabs = new BroadcastChannel(storeName);
  const packs = new Map<string, Pack>();
  const stored = new Map<string, StoredPack>();

  const onSite = new Map<string, DistantPack>();
  const listings = new Map(LISTED_PACKS.map((listing) => [listing.rules, listing]));
  const onDevice = await storedRules().catch(() => []);
  for (const rules of new Set([...listings.keys(), ...onDevice, ...traces.all().keys()])) {
    const listing = listings.get(rules);
    if (listing?.bundled) {
      packs.set(rules, new BundledPack(listing, engine, listener));
    } else {
      const pack = new StoredPack(rules, listing, engine, listener, otherTabs);
      packs.set(rules, pack);
      stored.set(rules, pack);
      if (listing) {
        onSite.set(rules, new DistantPack(listing, engine, listener));
      }
    }
  }

  for (const pack of stored.values()) {
    await pack.copy.takeStock();
    pack.resume();
  }
  otherTabs.onmessage = ({ data }: MessageEvent<News>) => {
    stored.get(data.rules)?.hear(data);
  };
  // It ends only where there is no store to watch.
  watchStore([...stored.values()], listener).catch(() => undefined);

  const distant: Packs["distant"] = (rules) =>
    packs.get(rules)?.state().kind === "ready" ? undefined : onSite.get(rules);

  return {
    listen,
    distant,
    state: (rules) => packs.get(rules)?.state() ?? { kind: "none" },
    use(rules, call) {
      const pack = packs.get(rules);
      return pack ? callWith(pack, () => distant(rules)?.use(call) ?? call()) : call();
    },
    download: (rules) => packs.get(rules)?.download(),
    cancel: (rules) => packs.get(rules)?.cancel(),
    remove: async (rules) => stored.get(rules)?.remove(),
  };
}
