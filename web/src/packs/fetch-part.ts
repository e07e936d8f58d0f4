// Fetches one part of a pack, and checks it.
import type { Part } from "./listing";
import { TroubleError } from "./pack";

/** A connection that is silent for so long is taken as lost. */
const patienceMs = 30_000;

export interface Fetching {
  /** What the part's path starts from. */
  base: string;
  cache: RequestCache;
  signal?: AbortSignal;
  onProgress?: (bytes: number) => void;
}

async function receive(part: Part, { base, cache, signal, onProgress }: Fetching): Promise<Blob> {
  const request = new AbortController();
  const abort = () => {
    request.abort();
  };
  signal?.throwIfAborted();
  signal?.addEventListener("abort", abort);
  let timer = setTimeout(abort, patienceMs);
  try {
    const response = await fetch(new URL(part.path, base), { cache, signal: request.signal });
    if (!response.ok || !response.body) {
      throw new Error(`${part.path}: HTTP ${response.status}`);
    }
    const reader = response.body.getReader();
    const chunks: BlobPart[] = [];
    // Whatever runs past the part's size is wrong already, and is not waited for.
    for (let bytes = 0; bytes <= part.bytes;) {
      const { done, value } = await reader.read();
      if (done) {
        break;
      }
      clearTimeout(timer);
      timer = setTimeout(abort, patienceMs);
      chunks.push(value);
      bytes += value.length;
      onProgress?.(Math.min(bytes, part.bytes));
    }
    return new Blob(chunks);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
    abort();
  }
}

/**
 * Plain HTTP has no `crypto.subtle`, but `fetch` checks an integrity anywhere. It would hold back
 * the whole body until then, and show no progress, so it is given the part once that has arrived.
 */
async function check(blob: Blob, { integrity }: Part): Promise<void> {
  const url = URL.createObjectURL(blob);
  try {
    await (await fetch(url, { integrity })).body?.cancel();
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** Throws a `TroubleError`, even if it was the signal that stopped it. */
export async function fetchPart(part: Part, how: Fetching): Promise<Blob> {
  const blob = await receive(part, how).catch((cause: unknown) => {
    throw new TroubleError("connection", { cause });
  });
  await check(blob, part).catch((cause: unknown) => {
    throw new TroubleError("wrong-bytes", { cause });
  });
  return blob;
}
