// The pages of blobs that were used last.

export class Pages {
  /** By blob and page, the least recently used first. */
  readonly #kept = new Map<string, Uint8Array>();

  constructor(
    private readonly pageBytes: number,
    private readonly mostPages: number,
  ) {}

  put(blob: number, page: number, bytes: Uint8Array): void {
    const key = `${blob}:${page}`;
    this.#kept.delete(key);
    this.#kept.set(key, bytes);
    const [oldest] = this.#kept.keys();
    if (oldest !== undefined && this.#kept.size > this.mostPages) {
      this.#kept.delete(oldest);
    }
  }

  /** `get` is asked for each page that is not kept. False if it lacks one too. */
  read(
    blob: number,
    offset: number,
    bytes: Uint8Array,
    get: (page: number) => Uint8Array | undefined,
  ): boolean {
    let isWhole = true;
    for (let done = 0; done < bytes.length;) {
      const page = Math.floor((offset + done) / this.pageBytes);
      const start = (offset + done) % this.pageBytes;
      const length = Math.min(bytes.length - done, this.pageBytes - start);
      const found = this.#kept.get(`${blob}:${page}`) ?? get(page);
      if (found && found.length >= start + length) {
        this.put(blob, page, found);
        bytes.set(found.subarray(start, start + length), done);
      } else {
        isWhole = false;
      }
      done += length;
    }
    return isWhole;
  }
}
