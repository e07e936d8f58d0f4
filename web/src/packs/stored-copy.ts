// What this device has of a large pack, and whether the engine can have it. Nothing is deleted here
// but what fails its checksum, what can never be completed, and what the person asks to delete.
import type { Engine } from "../engine/engine";
import { backoffMs, pause } from "../site/pause";
import { judgePart } from "./checksum";
import type { Listing, Part } from "./listing";
import { traces } from "./notes";
import type { PackTrouble } from "./state";
import { dropPart, dropParts, type Holding, putPart, readParts } from "./store";

export interface CopyListener {
  changed(): void;
  /** This tab has changed the store. */
  wrote(): void;
  /** It was there, and now is not, or is of no use. */
  lost(trouble: PackTrouble): void;
}

export class StoredCopy {
  private holding: Holding | null = null;
  /** Why it is not used, although it is kept. */
  private aside: "damaged" | "unreadable" | null = null;
  /** The parts that could not be read, by index. They count as missing. */
  private readonly unreadable = new Set<number>();
  private looksAgain = 0;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly rules: string,
    private readonly listing: Listing | undefined,
    private readonly engine: Engine,
    private readonly listener: CopyListener,
  ) {}

  /** Null unless it is whole, and fit for use. */
  readyBytes(): number | null {
    return this.holding?.isWhole && !this.aside ? this.holding.bytes : null;
  }

  isListedEdition(): boolean {
    return this.listedParts() !== undefined;
  }

  /** What it lacks of the listed pack, each with its index. */
  missingParts(): [number, Part][] {
    const held = this.listedParts();
    return [...(this.listing?.parts.entries() ?? [])].filter(
      ([index, { bytes }]) => held?.get(index)?.size !== bytes || this.unreadable.has(index),
    );
  }

  /** Finds what earlier visits left. */
  async takeStock(): Promise<void> {
    const wasTraced = traces.all().has(this.rules);
    try {
      await this.refresh();
      if (wasTraced && !this.holding) {
        this.listener.lost("cleared");
      } else if (this.holding && !this.holding.isWhole && !this.listedParts()) {
        await this.remove(); // The site no longer has the rest.
      }
    } catch {
      // A browser that stores nothing still plays. It is a download that says why it cannot work.
      if (wasTraced) {
        await this.inTurn(() => this.putAside("unreadable"));
      }
    }
  }

  /** After another tab has changed the store. */
  refresh(): Promise<void> {
    return this.inTurn(() => this.read());
  }

  /** After the browser may have. */
  check(): Promise<void> {
    return this.inTurn(() => this.readExpectingIt());
  }

  /** Blobs are taken from the store each time, since old ones can have gone bad. */
  async open(afresh: boolean): Promise<void> {
    const isWanted = () =>
      this.readyBytes() !== null && (afresh || !this.engine.hasPack(this.rules));
    if (isWanted()) {
      await this.inTurn(async () => {
        await this.readExpectingIt();
        if (this.holding && isWanted()) {
          await this.engine.openPack(new Blob([...this.holding.parts.values()]));
        }
      });
    }
  }

  examine(): Promise<void> {
    return this.inTurn(async () => {
      // Several calls may have failed together.
      if (this.readyBytes() !== null) {
        await this.readExpectingIt();
        await this.judge(this.listedParts()?.keys() ?? []);
        if (this.unreadable.size > 0) {
          await this.putAside("unreadable");
        }
      }
    });
  }

  /** Parts that the site lists have passed their own checksums, which the engine cannot overrule. */
  setAside(isDamage: boolean): Promise<void> {
    return this.inTurn(async () => {
      if (this.readyBytes() !== null) {
        await this.putAside(isDamage && !this.listedParts() ? "damaged" : "unreadable");
      }
    });
  }

  /** Before a download, so that it fetches only what is needed. */
  async makeWay(): Promise<void> {
    await (this.aside === "damaged" ? this.remove() : this.lookAgain());
  }

  put(listing: Listing, index: number, blob: Blob, signal: AbortSignal): Promise<void> {
    return this.inTurn(async () => {
      signal.throwIfAborted();
      await putPart(listing, index, blob);
      this.listener.wrote();
      if (this.unreadable.delete(index) && this.unreadable.size === 0) {
        this.aside = null;
      }
      await this.read();
    });
  }

  remove(): Promise<void> {
    return this.inTurn(async () => {
      await dropParts(this.rules);
      await this.hold(null);
      this.listener.wrote();
    });
  }

  private listedParts(): Map<number, Blob> | undefined {
    return this.holding?.edition === this.listing?.edition ? this.holding?.parts : undefined;
  }

  private async judge(indices: Iterable<number>): Promise<void> {
    let isDamaged = false;
    for (const index of [...indices]) {
      const [blob, part] = [this.listedParts()?.get(index), this.listing?.parts[index]];
      const verdict = blob && part && (await judgePart(blob, part));
      this.unreadable[verdict === "unreadable" ? "add" : "delete"](index);
      if (verdict === "wrong") {
        await dropPart(this.rules, index);
        isDamaged = true;
      }
    }
    if (isDamaged) {
      this.listener.wrote();
      await this.read();
      this.listener.lost("damaged");
    }
  }

  private async putAside(why: "damaged" | "unreadable"): Promise<void> {
    this.aside = why;
    await this.engine.closePack(this.rules);
    this.listener.lost(why);
    void this.waitUntilReadable();
  }

  /** Ever more seldom, since the engine may fail again on what can be read here. */
  private async waitUntilReadable(): Promise<void> {
    while (this.aside === "unreadable") {
      await pause(backoffMs(4 + this.looksAgain++, 3_600_000));
      await this.lookAgain().catch(() => undefined);
    }
  }

  private lookAgain(): Promise<void> {
    return this.inTurn(async () => {
      await this.read();
      await this.judge(this.unreadable);
      if (this.aside === "unreadable" && this.unreadable.size === 0) {
        this.aside = null;
      }
      this.listener.changed();
    });
  }

  private async readExpectingIt(): Promise<void> {
    const wasThere = this.holding !== null;
    await this.read();
    if (wasThere && !this.holding) {
      this.listener.lost("cleared");
    }
  }

  private async read(): Promise<void> {
    await this.hold(await readParts(this.rules));
  }

  private async hold(holding: Holding | null): Promise<void> {
    if (holding?.edition !== this.holding?.edition) {
      this.aside = null;
      this.unreadable.clear();
    }
    this.holding = holding;
    traces.set(this.rules, holding ? "" : null);
    if (!holding?.isWhole) {
      await this.engine.closePack(this.rules);
    }
    this.listener.changed();
  }

  /** Whatever touches the store or the engine waits for what came before. */
  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }
}
