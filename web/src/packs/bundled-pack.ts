// A small game's pack. It is a file of the page, fetched when the game is first played.
import type { Engine } from "../engine/engine";
import { fetchPart } from "./fetch-part";
import type { Listing } from "./listing";
import { closePack, type Pack, TroubleError } from "./pack";
import type { PackListener, PackState, PackTrouble } from "./packs";

export class BundledPack implements Pack {
  private opening: Promise<void> | null = null;
  /** After a failure it is offered like any other, so that the person can try again. */
  private hasFailed = false;

  constructor(
    private readonly listing: Listing,
    private readonly engine: Engine,
    private readonly listener: PackListener,
  ) {}

  state(): PackState {
    const { bytes } = this.listing;
    return this.hasFailed
      ? { kind: this.opening ? "downloading" : "offered", bytes, have: 0 }
      : { kind: "ready", bytes, bundled: true };
  }

  async prepare(): Promise<void> {
    if (!this.hasFailed) {
      await (this.opening ??= this.open("default"));
    }
  }

  download(): void {
    this.opening ??= this.open("reload");
    this.listener.changed(this.listing.rules);
  }

  async giveUp(): Promise<void> {
    if (!this.hasFailed) {
      const closing = closePack(this.engine, this.listing.rules);
      this.fail("damaged");
      await closing;
    }
  }

  private async open(cache: RequestCache): Promise<void> {
    try {
      const how = { base: import.meta.url, cache };
      const parts = this.listing.parts.map((part) => fetchPart(part, how));
      await this.engine.openPack(new Blob(await Promise.all(parts)));
    } catch (error) {
      this.fail(error instanceof TroubleError ? error.trouble : "damaged");
      return;
    }
    if (this.hasFailed) {
      this.hasFailed = false;
      this.listener.changed(this.listing.rules);
    }
  }

  private fail(trouble: PackTrouble): void {
    this.hasFailed = true;
    this.opening = null;
    this.listener.changed(this.listing.rules);
    this.listener.troubled(this.listing.rules, trouble);
  }
}
