// A large game's pack, and its download. That lasts from when the person asks for it until it ends
// or is cancelled, across reloads, and whichever tab began or opened last fetches it for all.
import type { Engine } from "../engine/engine";
import { Download } from "./download";
import type { Listing } from "./listing";
import { wishes } from "./notes";
import type { Pack } from "./pack";
import {
  type PackListener,
  type PackState,
  type PackTrouble,
  type Progress,
  TroubleError,
} from "./state";
import { StoredCopy } from "./stored-copy";

type Event =
  | { kind: "wrote" }
  | ({ kind: "fetching"; began: number } & Progress)
  | { kind: "ended"; trouble: PackTrouble | null };

/** What one tab tells the others. */
export type News = { rules: string } & Event;

const tellEveryMs = 1000;
/** A tab that is silent for so long has been closed, or is asleep. */
const silenceMs = 5000;

/** Only a secure page can ask, and not in every browser. A refusal changes nothing. */
function askToSpareStorage(): void {
  const { storage } = navigator as { storage?: Partial<StorageManager> };
  storage?.persist?.().catch(() => false);
}

export class StoredPack implements Pack {
  readonly copy: StoredCopy;
  private trouble: PackTrouble | null = null;
  private here: Download | null = null;
  private elsewhere: Progress | null = null;
  /** It tells other tabs of a download that is here, or waits for news of one elsewhere. */
  private timer: number | undefined;

  constructor(
    private readonly rules: string,
    private readonly listing: Listing | undefined,
    engine: Engine,
    private readonly listener: PackListener,
    private readonly otherTabs: BroadcastChannel,
  ) {
    this.copy = new StoredCopy(rules, listing, engine, {
      changed: () => {
        this.trouble = this.copy.readyBytes() === null ? this.trouble : null;
        listener.changed();
      },
      wrote: () => this.tell({ kind: "wrote" }),
      lost: (trouble) => this.end(trouble),
    });
  }

  state(): PackState {
    const { listing } = this;
    const readyBytes = this.copy.readyBytes();
    if (readyBytes !== null) {
      const newerBytes = listing && !this.copy.isListedEdition() ? listing.bytes : null;
      return { kind: "ready", bytes: readyBytes, source: listing ? "site" : "gone", newerBytes };
    }
    if (!listing) {
      return { kind: "none" };
    }
    const { bytes } = listing;
    const stored = this.storedBytes(listing);
    const progress = this.here ?? this.elsewhere;
    return progress
      ? {
          kind: "downloading",
          bytes,
          have: Math.max(stored, progress.have),
          trouble: progress.trouble,
        }
      : { kind: "offered", bytes, have: stored, trouble: this.trouble };
  }

  /** Goes on with a download that no tab is fetching. Another edition is not fetched unasked. */
  resume(): void {
    const wished = wishes.all().get(this.rules);
    if (wished === undefined) {
      return;
    }
    if (this.copy.readyBytes() !== null || !this.listing) {
      wishes.set(this.rules, null);
    } else if (wished === this.listing.edition) {
      this.begin(this.listing);
    } else {
      this.end("changed");
    }
  }

  download(): void {
    if (this.listing && this.state().kind === "offered") {
      askToSpareStorage();
      this.begin(this.listing);
    }
  }

  cancel(): void {
    this.end(null);
  }

  remove(): Promise<void> {
    this.cancel();
    return this.copy.remove();
  }

  open(afresh: boolean): Promise<void> {
    return this.copy.open(afresh);
  }

  examine(): Promise<void> {
    return this.copy.examine();
  }

  setAside(isDamage: boolean): Promise<void> {
    return this.copy.setAside(isDamage);
  }

  hear(news: News): void {
    if (news.kind === "ended") {
      this.rest(news.trouble);
    } else if (news.kind !== "fetching") {
      this.copy.refresh().catch(() => undefined);
    } else if ((this.here?.began ?? 0) < news.began) {
      this.here?.stop();
      this.here = null;
      this.elsewhere = news;
      clearTimeout(this.timer);
      this.timer = setTimeout(() => {
        this.rest(null);
        this.resume();
      }, silenceMs);
      this.listener.changed();
    }
  }

  private storedBytes({ bytes }: Listing): number {
    return this.copy.missingParts().reduce((left, [, part]) => left - part.bytes, bytes);
  }

  private begin(listing: Listing): void {
    const download = new Download(() => this.listener.changed());
    const tell = (): void => {
      const { began, have, trouble } = download;
      this.tell({ kind: "fetching", began, have, trouble });
    };
    wishes.set(this.rules, listing.edition);
    this.here = download;
    clearTimeout(this.timer);
    this.timer = setInterval(tell, tellEveryMs);
    tell();
    this.listener.changed();
    void this.fetchMissingParts(listing, download)
      .then(
        () => null,
        (error: unknown) => (error instanceof TroubleError ? error.trouble : "no-storage"),
      )
      .then((trouble) => {
        if (this.here === download) {
          this.end(trouble);
        }
      });
  }

  private async fetchMissingParts(listing: Listing, download: Download): Promise<void> {
    // The HTTP cache would hold a second copy, and serve a bad one again.
    const how = { base: location.href, cache: "no-store" } as const;
    await this.copy.makeWay();
    for (let last = -1; this.copy.readyBytes() === null;) {
      const [next] = this.copy.missingParts();
      if (!next || next[0] === last) {
        throw new TroubleError("no-storage"); // The store does not keep what it is given.
      }
      const [index, part] = next;
      const blob = await download.fetch(part, this.storedBytes(listing), how);
      await this.copy.put(listing, index, blob, download.signal);
      last = index;
    }
  }

  /** Ends any download, in every tab. */
  private end(trouble: PackTrouble | null): void {
    // The new version is to say what became of it.
    if (trouble !== "outdated") {
      wishes.set(this.rules, null);
    }
    if (this.here ?? this.elsewhere) {
      this.tell({ kind: "ended", trouble });
    }
    this.rest(trouble);
  }

  private rest(trouble: PackTrouble | null): void {
    this.here?.stop();
    this.here = this.elsewhere = null;
    this.trouble = trouble;
    clearTimeout(this.timer);
    this.listener.changed();
    if (trouble) {
      this.listener.troubled(trouble);
    }
  }

  private tell(event: Event): void {
    this.otherTabs.postMessage({ rules: this.rules, ...event } satisfies News);
  }
}
