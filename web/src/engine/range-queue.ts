// Fetches ranges, a few at a time. The latest go first, as they are what the person waits for.
import { type ByteRange, fetchRange, rangePatienceMs } from "../packs/fetch-range";

/** More would only wait in the browser, where no later range could pass them. */
const mostAtOnce = 16;

export class RangeQueue {
  #underWay = 0;
  readonly #waiting: { start: () => void; drop: (cause: unknown) => void }[] = [];
  #lifetime = new AbortController();
  #timer: ReturnType<typeof setTimeout> | undefined;

  async fetch(range: ByteRange): Promise<Uint8Array> {
    await new Promise<void>((start, drop) => {
      this.#waiting.push({ start, drop });
      this.#startNext();
    });
    const { signal } = this.#lifetime;
    const once = () => fetchRange(range, signal, this.#heard);
    try {
      return await once().catch(once);
    } catch (error) {
      this.dropWaiting(error);
      throw error;
    } finally {
      this.#underWay--;
      this.#startNext();
    }
  }

  /** Those that have not begun fail with this. */
  dropWaiting(cause: unknown): void {
    for (const { drop } of this.#waiting.splice(0)) {
      drop(cause);
    }
  }

  #startNext(): void {
    const next = this.#underWay < mostAtOnce ? this.#waiting.pop() : undefined;
    if (next) {
      if (this.#underWay++ === 0) {
        this.#heard();
      }
      next.start();
    }
  }

  /** A slow line is no silence: a range may have to wait while the others come. */
  readonly #heard = (): void => {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#lifetime.abort();
      this.#lifetime = new AbortController();
    }, rangePatienceMs);
  };
}
