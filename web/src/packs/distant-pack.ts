// A large pack that stays on the site, of which the engine reads only the blocks that it needs.
// When the site fails, calls go on at once without it, until it answers again.
import type { Engine } from "../engine/engine";
import type { SiteParts } from "../engine/site-reader";
import { backoffMs, pause } from "../site/pause";
import { settings } from "../state/settings";
import { fetchRange, rangePatienceMs } from "./fetch-range";
import type { Listing } from "./listing";
import { isPackFailure } from "./pack";
import { type PackListener, type PackTrouble, TroubleError } from "./state";

/** About what a game against `perfect` and its review fetch: see docs/performance.md. */
export const bytesAGame = 3_000_000;

const longestPauseMs = 15_000;
/** A host seldom learns to send ranges, or mends a wrong file. */
const longestPauseAtFaultMs = 600_000;

function wantsToSaveData(): boolean {
  return (navigator as { connection?: { saveData?: boolean } }).connection?.saveData === true;
}

export class DistantPack {
  /** Why it cannot be read just now. */
  trouble: PackTrouble | null = null;
  private hasBeenTried = false;
  private failures = 0;
  private readonly parts: SiteParts;

  constructor(
    private readonly listing: Listing,
    private readonly engine: Engine,
    private readonly listener: PackListener,
  ) {
    this.parts = listing.parts.map(({ path, bytes }) => ({
      url: new URL(path, location.href).href,
      bytes,
    }));
  }

  get isReadable(): boolean {
    return this.trouble === null && settings().network !== false;
  }

  /** Finds out quietly whether the site answers, unless that is known. */
  check(): void {
    if (!this.hasBeenTried && this.isReadable) {
      this.hasBeenTried = true;
      void this.probe().then((trouble) => trouble && this.setAside(trouble, false));
    }
  }

  async use<Answer>(call: () => Promise<Answer>): Promise<Answer> {
    const { rules } = this.listing;
    if (this.isReadable && settings().network === null && wantsToSaveData()) {
      await this.listener.askToUseData();
    }
    // Bytes that fail their checksum are dropped with all the others, and fetched once more.
    for (let tries = 1; this.isReadable; tries++) {
      try {
        await this.engine.reachPack(rules, this.parts);
        return await call();
      } catch (error) {
        if (!isPackFailure(error)) {
          throw error;
        }
        if (error instanceof TroubleError || tries > 1) {
          void this.setAside(error instanceof TroubleError ? error.trouble : "wrong-bytes", true);
        }
        await this.engine.leavePack(rules);
      }
    }
    await this.engine.leavePack(rules);
    return call();
  }

  /** Null if the site sends a byte of it. */
  private async probe(): Promise<PackTrouble | null> {
    const request = new AbortController();
    setTimeout(() => request.abort(), rangePatienceMs);
    const range = { url: this.parts[0]?.url ?? "", start: 0, end: 1 };
    return fetchRange(range, request.signal, () => undefined).then(
      () => null,
      (error: unknown) => (error as TroubleError).trouble,
    );
  }

  private async setAside(trouble: PackTrouble, isNews: boolean): Promise<void> {
    if (this.trouble) {
      return;
    }
    const become = (now: PackTrouble | null): void => {
      this.trouble = now;
      this.listener.changed();
      if (isNews) {
        this.listener.reached(now);
      }
    };
    become(trouble);
    for (let cause: PackTrouble | null = trouble; cause; cause = await this.probe()) {
      const willPass = cause === "connection" || cause === "site-failing";
      // The failures add up over the visit, as a site can send one byte and still fail a block.
      this.failures += willPass ? 1 : 6;
      await pause(backoffMs(this.failures, willPass ? longestPauseMs : longestPauseAtFaultMs));
    }
    become(null);
  }
}
