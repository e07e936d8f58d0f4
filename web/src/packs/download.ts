// A download under way, which goes on by itself after a setback.
import { backoffMs, pause } from "../site/pause";
import { type Fetching, fetchPart } from "./fetch-part";
import type { Part } from "./listing";
import { type PackTrouble, type Progress, setbacks, TroubleError } from "./state";

/** Often enough for a smooth bar, and seldom enough to leave a phone time for the game. */
const progressEveryMs = 100;

const longestPauseMs = 15_000;

/** Tries that cost data, or that the site refuses, end after so many. The others never do. */
const mostVainTries = 5;

export class Download implements Progress {
  readonly began = Date.now();
  /** The bytes that are stored, and those of the part that is arriving. */
  have = 0;
  trouble: PackTrouble | null = null;
  private timer: number | undefined;
  private readonly lifetime = new AbortController();
  readonly signal = this.lifetime.signal;

  /** `changed` is told of each setback, and of progress no more often than a bar needs. */
  constructor(private readonly changed: () => void) {}

  stop(): void {
    this.lifetime.abort();
  }

  /** Throws as `fetchPart` does, once it is no use to try again. */
  async fetch(part: Part, stored: number, how: Pick<Fetching, "base" | "cache">): Promise<Blob> {
    const { signal } = this;
    const onProgress = (bytes: number): void => {
      this.have = stored + bytes;
      this.trouble = null;
      this.timer ??= setTimeout(() => {
        this.timer = undefined;
        this.changed();
      }, progressEveryMs);
    };
    for (let failures = 1, vainTries = 0; ; failures++) {
      this.have = stored;
      try {
        return await fetchPart(part, { ...how, signal, onProgress });
      } catch (error) {
        const trouble = error instanceof TroubleError && error.trouble;
        const setback = setbacks.find((each) => each === trouble);
        const wasFree =
          this.have === stored && (setback === "connection" || setback === "site-failing");
        if (!setback || (!wasFree && ++vainTries === mostVainTries)) {
          throw error;
        }
        this.have = stored;
        this.trouble = setback;
        this.changed();
      }
      await pause(backoffMs(failures, longestPauseMs), signal);
    }
  }
}
