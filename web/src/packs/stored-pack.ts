// A large game's pack: its download, what the device holds of it, and whether the engine has it.
import type { Engine } from "../engine/engine";
import { fetchPart } from "./fetch-part";
import type { Listing } from "./listing";
import { closePack, isPackFailure, type Pack, TroubleError } from "./pack";
import type { PackListener, PackState, PackTrouble } from "./packs";
import { addPart, dropParts, type Holding, nextPart, readParts } from "./store";
import { setTrace, tracedRules } from "./trace";

/** What a tab tells the others. */
export interface News {
  rules: string;
  /** Downloads that began before this time are to stop. Without it, the store has changed. */
  stopBefore?: number;
}

interface Download {
  began: number;
  stop: AbortController;
  /** The bytes that are stored, and those of the part that is arriving. */
  have: number;
}

/** Often enough for a smooth bar, and seldom enough to leave a phone time for the game. */
const progressEveryMs = 100;

export class StoredPack implements Pack {
  private holding: Holding | null = null;
  private engineHasIt = false;
  private wasLost = false;
  private current: Download | null = null;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly rules: string,
    private readonly listing: Listing | undefined,
    private readonly engine: Engine,
    private readonly listener: PackListener,
    private readonly otherTabs: BroadcastChannel,
  ) {}

  state(): PackState {
    const { holding, listing, current } = this;
    if (holding?.isWhole) {
      return { kind: "ready", bytes: holding.bytes, bundled: false };
    }
    if (!listing) {
      return { kind: "none" };
    }
    const stored = holding?.edition === listing.edition ? holding.bytes : 0;
    return current
      ? { kind: "downloading", bytes: listing.bytes, have: Math.max(stored, current.have) }
      : { kind: "offered", bytes: listing.bytes, have: stored };
  }

  /** Finds what earlier visits left. It tells the listener nothing. */
  async takeStock(): Promise<void> {
    try {
      const wasTraced = tracedRules().includes(this.rules);
      const found = await readParts(this.rules);
      this.wasLost = wasTraced && !found;
      if (found && !found.isWhole && found.edition !== this.listing?.edition) {
        await this.drop(); // The site no longer has the rest.
      } else {
        this.hold(found);
      }
    } catch {
      // A browser that stores nothing still plays. It is a download that says why it cannot work.
    }
  }

  reportLoss(): void {
    if (this.wasLost) {
      this.listener.troubled(this.rules, "cleared");
    }
  }

  async prepare(): Promise<void> {
    if (this.holding?.isWhole && !this.engineHasIt) {
      await this.checkStore();
    }
  }

  /** Gives the trouble "cleared" if what was held has gone. */
  checkStore(): Promise<void> {
    return this.attempt(async () => {
      if (this.holding && !(await this.refresh())) {
        this.cancel();
        throw new TroubleError("cleared");
      }
    });
  }

  download(): void {
    if (!this.listing || this.current || this.holding?.isWhole) {
      return;
    }
    const download = { began: Date.now(), stop: new AbortController(), have: 0 };
    this.current = download;
    // The tab in which the person last asked takes over, since the others may be asleep.
    this.tell({ stopBefore: download.began });
    if (isSecureContext) {
      void navigator.storage.persist().catch(() => false);
    }
    this.listener.changed(this.rules);
    this.fetchMissingParts(this.listing, download).then(
      () => {
        this.end(download);
      },
      (error: unknown) => {
        if (this.end(download)) {
          this.report(error);
        }
      },
    );
  }

  cancel(): void {
    if (this.current) {
      this.end(this.current);
    }
  }

  remove(): Promise<void> {
    this.cancel();
    this.tell({ stopBefore: Infinity });
    return this.attempt(() => this.discard());
  }

  giveUp(): Promise<void> {
    return this.attempt(async () => {
      // Several calls may have failed together.
      if (this.engineHasIt) {
        throw new TroubleError(await this.discardAsFailed());
      }
    });
  }

  hear({ stopBefore }: News): void {
    if (stopBefore === undefined) {
      void this.attempt(() => this.refresh());
    } else if (this.current && this.current.began < stopBefore) {
      this.cancel();
    }
  }

  private async fetchMissingParts(listing: Listing, download: Download): Promise<void> {
    const { signal } = download.stop;
    let holding = await this.inTurn(() => this.refresh());
    while (!holding?.isWhole) {
      const index = nextPart(holding, listing);
      const part = listing.parts[index];
      if (!part) {
        throw new TroubleError(await this.inTurn(() => this.discardAsFailed()));
      }
      const onProgress = this.progressFrom(index === 0 ? 0 : (holding?.bytes ?? 0), download);
      // The HTTP cache would hold a second copy, and serve a bad one again.
      const cache = "no-store";
      const blob = await fetchPart(part, { base: location.href, cache, signal, onProgress });
      holding = await this.inTurn(async () => {
        signal.throwIfAborted();
        await addPart(listing, index, blob);
        this.tell({});
        return this.refresh();
      });
      if (!holding?.isWhole && nextPart(holding, listing) <= index) {
        throw new TroubleError("cleared");
      }
    }
  }

  private progressFrom(stored: number, download: Download): (bytes: number) => void {
    let timer: number | undefined;
    return (bytes) => {
      download.have = stored + bytes;
      timer ??= setTimeout(() => {
        timer = undefined;
        this.listener.changed(this.rules);
      }, progressEveryMs);
    };
  }

  /** False if it had been cancelled. */
  private end(download: Download): boolean {
    if (this.current !== download) {
      return false;
    }
    download.stop.abort();
    this.current = null;
    this.listener.changed(this.rules);
    return true;
  }

  /** Brings the engine, and then the state, into line with the store. */
  private async refresh(): Promise<Holding | null> {
    const found = await readParts(this.rules);
    if (!found?.isWhole) {
      await this.takeFromEngine();
    } else if (!this.engineHasIt) {
      try {
        await this.engine.openPack(new Blob(found.parts));
        this.engineHasIt = true;
      } catch (error) {
        // An engine that has failed says so at its next call.
        if (isPackFailure(error)) {
          throw new TroubleError(await this.discardAsFailed());
        }
      }
    }
    this.hold(found);
    this.listener.changed(this.rules);
    return found;
  }

  private async discardAsFailed(): Promise<PackTrouble> {
    const found = await readParts(this.rules).catch(() => null);
    await this.discard().catch(() => undefined);
    return found ? "damaged" : "cleared";
  }

  private async discard(): Promise<void> {
    await this.takeFromEngine();
    try {
      await this.drop();
      this.tell({});
    } finally {
      this.listener.changed(this.rules);
    }
  }

  private async drop(): Promise<void> {
    this.hold(null);
    await dropParts(this.rules);
  }

  private async takeFromEngine(): Promise<void> {
    if (this.engineHasIt) {
      this.engineHasIt = false;
      await closePack(this.engine, this.rules);
    }
  }

  private hold(holding: Holding | null): void {
    this.holding = holding;
    setTrace(this.rules, holding !== null);
  }

  private tell(news: Omit<News, "rules">): void {
    this.otherTabs.postMessage({ rules: this.rules, ...news } satisfies News);
  }

  /** Whatever touches the store or the engine waits for what came before. */
  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private async attempt(work: () => Promise<unknown>): Promise<void> {
    await this.inTurn(work).catch((error: unknown) => {
      this.report(error);
    });
  }

  private report(error: unknown): void {
    if (error instanceof TroubleError) {
      this.listener.troubled(this.rules, error.trouble);
    } else {
      reportError(error);
    }
  }
}
