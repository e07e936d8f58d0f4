// Reads packs that are on the site. The engine cannot wait, so a read of what is not here fails,
// and is noted; all that was noted is then fetched side by side. The engine checks what it reads.
import { Pages } from "./pages";
import { RangeQueue } from "./range-queue";

const pageBytes = 1024;
/** For all packs together. */
const mostBytesKept = 16_000_000;
/** A request costs more than so many pages that nobody asked for. */
const widestGap = 5;

/** The files that a pack is cut into, in their order. */
export type SiteParts = { url: string; bytes: number }[];

/** Each run is its first page and its last. */
function runsOf(pages: Set<number>): [number, number][] {
  const runs: [number, number][] = [];
  for (const page of [...pages].sort((a, b) => a - b)) {
    const run = runs[runs.length - 1];
    if (run && page - run[1] <= widestGap + 1) {
      run[1] = page;
    } else {
      runs.push([page, page]);
    }
  }
  return runs;
}

export class SiteReader {
  readonly queue = new RangeQueue();
  readonly #packs = new Map<number, SiteParts>();
  readonly #pages = new Pages(pageBytes, mostBytesKept / pageBytes);
  /** By blob. */
  #lacking = new Map<number, Set<number>>();
  /** By blob and page. */
  readonly #arriving = new Map<string, Promise<void>>();

  add(blob: number, parts: SiteParts): void {
    this.#packs.set(blob, parts);
  }

  remove(blob: number): void {
    this.#packs.delete(blob);
  }

  has(blob: number): boolean {
    return this.#packs.has(blob);
  }

  read(blob: number, offset: number, bytes: Uint8Array): boolean {
    return this.#pages.read(blob, offset, bytes, (page) => {
      this.#lacking.set(blob, (this.#lacking.get(blob) ?? new Set<number>()).add(page));
      return undefined;
    });
  }

  /** Throws a `TroubleError`, or what the queue was dropped with. */
  async fetchLacking(): Promise<void> {
    const arrivals = new Set<Promise<void>>();
    for (const [blob, pages] of this.#lacking) {
      for (const page of pages) {
        const arrival = this.#arriving.get(`${blob}:${page}`);
        if (arrival) {
          arrivals.add(arrival);
          pages.delete(page);
        }
      }
      for (const [first, last] of runsOf(pages)) {
        arrivals.add(this.#fetchRun(blob, first, last));
      }
    }
    this.#lacking = new Map();
    await Promise.all(arrivals);
  }

  #fetchRun(blob: number, first: number, last: number): Promise<void> {
    const pages = Array.from({ length: last - first + 1 }, (_, index) => first + index);
    const arrival = this.#fetch(blob, first * pageBytes, (last + 1) * pageBytes)
      .then((bytes) => {
        pages.forEach((page, index) => {
          this.#pages.put(blob, page, bytes.slice(index * pageBytes, (index + 1) * pageBytes));
        });
      })
      .finally(() => pages.map((page) => this.#arriving.delete(`${blob}:${page}`)));
    pages.forEach((page) => this.#arriving.set(`${blob}:${page}`, arrival));
    return arrival;
  }

  /** What lies past the end of the pack is zeros, which the engine never reads. */
  async #fetch(blob: number, start: number, end: number): Promise<Uint8Array> {
    const whole = new Uint8Array(end - start);
    const pieces: Promise<void>[] = [];
    let base = 0;
    for (const { url, bytes } of this.#packs.get(blob) ?? []) {
      const range = { url, start: Math.max(start - base, 0), end: Math.min(end - base, bytes) };
      const at = base + range.start - start;
      if (range.start < range.end) {
        pieces.push(this.queue.fetch(range).then((piece) => whole.set(piece, at)));
      }
      base += bytes;
    }
    await Promise.all(pieces);
    return whole;
  }
}
