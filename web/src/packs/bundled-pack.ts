// A small game's pack. It is a file of the page, fetched when the game is first played.
import type { Engine } from "../engine/engine";
import { Download } from "./download";
import { fetchPart } from "./fetch-part";
import type { Listing, Part } from "./listing";
import type { Pack } from "./pack";
import { type PackListener, type PackState, type PackTrouble, TroubleError } from "./state";

const base = import.meta.url;

export class BundledPack implements Pack {
  /** Until it fails it counts as ready. Then it is a download like any other. */
  private hasFailed = false;
  private trouble: PackTrouble | null = null;
  private current: Download | null = null;
  /** What a download has brought, until the engine is given it. */
  private arrived: Blob | null = null;

  constructor(
    private readonly listing: Listing,
    private readonly engine: Engine,
    private readonly listener: PackListener,
  ) {}

  state(): PackState {
    const { bytes } = this.listing;
    const trouble = this.current ? this.current.trouble : this.trouble;
    return this.hasFailed
      ? { kind: this.current ? "downloading" : "offered", bytes, have: 0, trouble }
      : { kind: "ready", bytes, source: "page", newerBytes: null };
  }

  download(): void {
    if (this.hasFailed && !this.current) {
      this.current = new Download(() => this.listener.changed());
      void this.finish(this.current);
      this.listener.changed();
    }
  }

  cancel(): void {
    this.current?.stop();
    this.current = this.trouble = null;
    this.listener.changed();
  }

  async open(afresh: boolean): Promise<void> {
    if (!this.hasFailed && (afresh || !this.engine.hasPack(this.listing.rules))) {
      const cache = afresh ? "reload" : "default";
      const { arrived } = this;
      this.arrived = null;
      const blob =
        arrived ??
        (await this.gather((part) => fetchPart(part, { base, cache })).catch(() => null));
      if (blob) {
        await this.engine.openPack(blob);
      } else {
        await this.fail();
        this.download();
      }
    }
  }

  async setAside(): Promise<void> {
    await this.fail();
    this.report("unreadable");
  }

  private async gather(fetch: (part: Part) => Promise<Blob>): Promise<Blob> {
    return new Blob(await Promise.all(this.listing.parts.map(fetch)));
  }

  private async finish(download: Download): Promise<void> {
    try {
      this.arrived = await this.gather((part) =>
        download.fetch(part, 0, { base, cache: "reload" }),
      );
      this.hasFailed = false;
      this.cancel();
    } catch (error) {
      if (error instanceof TroubleError && this.current === download) {
        this.report(error.trouble);
      }
    }
  }

  private async fail(): Promise<void> {
    this.hasFailed = true;
    await this.engine.closePack(this.listing.rules);
  }

  private report(trouble: PackTrouble): void {
    this.current = null;
    this.trouble = trouble;
    this.listener.changed();
    this.listener.troubled(trouble);
  }
}
