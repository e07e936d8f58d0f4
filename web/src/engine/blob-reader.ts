// Reads the packs' blobs without waiting, as the engine must. Each read of a blob is a round trip
// to another process, so it reads whole pages, and keeps those that were used last.
import { Pages } from "./pages";

const pageBytes = 128 * 1024;
const mostPages = 256;

export class BlobReader {
  private readonly blobs = new Map<number, Blob>();
  private readonly pages = new Pages(pageBytes, mostPages);

  constructor(private readonly readWhole: (blob: Blob) => ArrayBuffer) {}

  add(id: number, blob: Blob): void {
    this.blobs.set(id, blob);
  }

  remove(id: number): void {
    this.blobs.delete(id);
  }

  /** False if the blob cannot be read, as when the browser has cleared its storage. */
  read(id: number, offset: number, bytes: Uint8Array): boolean {
    return this.pages.read(id, offset, bytes, (page) => {
      const part = this.blobs.get(id)?.slice(page * pageBytes, (page + 1) * pageBytes);
      try {
        return part && new Uint8Array(this.readWhole(part));
      } catch {
        return undefined;
      }
    });
  }
}
