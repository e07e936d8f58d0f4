// One try at fetching a few bytes of a part, and the true cause if it fails.
import { TroubleError, troubleOfStatus } from "./state";

/** A site that is silent for so long is taken as lost, as somebody is waiting for a move. */
export const rangePatienceMs = 4000;

export interface ByteRange {
  url: string;
  start: number;
  end: number;
}

/** Throws a `TroubleError`. `heard` is called at each sign of life. */
export async function fetchRange(
  { url, start, end }: ByteRange,
  signal: AbortSignal,
  heard: () => void,
): Promise<Uint8Array> {
  try {
    // Chromium's cache would let only one request for a file through at a time.
    const headers = { Range: `bytes=${start}-${end - 1}` };
    const response = await fetch(url, { headers, signal, cache: "no-store" });
    if (response.status !== 206 || !response.body) {
      await response.body?.cancel();
      throw new TroubleError(response.ok ? "no-ranges" : troubleOfStatus(response.status));
    }
    const bytes = new Uint8Array(end - start);
    const reader = response.body.getReader();
    for (let length = 0; ;) {
      const { done, value } = await reader.read();
      heard();
      if (done ? length < bytes.length : length + value.length > bytes.length) {
        await reader.cancel();
        throw new TroubleError("wrong-bytes");
      }
      if (done) {
        return bytes;
      }
      bytes.set(value, length);
      length += value.length;
    }
  } catch (cause) {
    throw cause instanceof TroubleError ? cause : new TroubleError("connection", { cause });
  }
}
