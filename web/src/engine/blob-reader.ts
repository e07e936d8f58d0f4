// Reads the packs' blobs without waiting, as the engine must. Each read of a blob is a round trip
// to another process, so it reads whole pages, and keeps those that were used last.

const pageBytes = 128 * 1024;
const mostPages = 256;

export class BlobReader {
  private readonly blobs = new Map<number, Blob>();
  /** By blob and page, the least recently used first. */
  private readonly pages = new Map<string, Uint8Array>();
  private added = 0;

  constructor(private readonly readWhole: (blob: Blob) => ArrayBuffer) {}

  /** Returns the blob's number, which is never used again. */
  add(blob: Blob): number {
    this.blobs.set(++this.added, blob);
    return this.added;
  }

  remove(id: number): void {
    this.blobs.delete(id);
    this.pages.clear();
  }

  /** False if the blob cannot be read, as when the browser has cleared its storage. */
  read(id: number, offset: number, bytes: Uint8Array): boolean {
    for (let done = 0; done < bytes.length;) {
      const at = offset + done;
      const start = at % pageBytes;
      const piece = this.page(id, at - start)?.subarray(start, start + bytes.length - done);
      if (!piece?.length) {
        return false;
      }
      bytes.set(piece, done);
      done += piece.length;
    }
    return true;
  }

  private page(id: number, offset: number): Uint8Array | undefined {
    const key = `${id}:${offset}`;
    const page = this.pages.get(key) ?? this.fetchPage(id, offset);
    if (page) {
      this.pages.delete(key);
      this.pages.set(key, page);
    }
    const [oldest] = this.pages.keys();
    if (oldest !== undefined && this.pages.size > mostPages) {
      this.pages.delete(oldest);
    }
    return page;
  }

  private fetchPage(id: number, offset: number): Uint8Array | undefined {
    const part = this.blobs.get(id)?.slice(offset, offset + pageBytes);
    try {
      return part && new Uint8Array(this.readWhole(part));
    } catch {
      return undefined;
    }
  }
}
