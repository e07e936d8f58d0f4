// One try at fetching a part of a pack, and the true cause if it fails.
import { siteHasAnotherVersion } from "../site/version";
import { judgePart } from "./checksum";
import type { Part } from "./listing";
import { TroubleError, troubleOfStatus } from "./state";

/** A connection that is silent for so long is taken as lost. */
const patienceMs = 30_000;

export interface Fetching {
  /** What the part's path starts from. */
  base: string;
  cache: RequestCache;
  signal?: AbortSignal;
  onProgress?: (bytes: number) => void;
}

/** `heard` is called at each sign of life, with the bytes so far. */
async function receive(part: Part, response: Response, heard: (bytes: number) => void) {
  if (!response.ok || !response.body) {
    throw new TroubleError(troubleOfStatus(response.status));
  }
  const reader = response.body.getReader();
  const chunks: BlobPart[] = [];
  // Whatever runs past the part's size is wrong already, and is not waited for.
  for (let bytes = 0; bytes <= part.bytes;) {
    const { done, value } = await reader.read();
    if (done) {
      break;
    }
    chunks.push(value);
    bytes += value.length;
    heard(Math.min(bytes, part.bytes));
  }
  // Given to the first `fetch`, an integrity would hold back the whole body, and hide its progress.
  const blob = new Blob(chunks);
  const verdict = await judgePart(blob, part);
  if (verdict !== "sound") {
    throw new TroubleError(verdict === "wrong" ? "wrong-bytes" : "no-storage");
  }
  return blob;
}

/** Throws a `TroubleError`, unless it was the signal that stopped it. */
export async function fetchPart(part: Part, how: Fetching): Promise<Blob> {
  const { base, cache, signal, onProgress } = how;
  const request = new AbortController();
  const abort = () => {
    request.abort();
  };
  signal?.throwIfAborted();
  signal?.addEventListener("abort", abort);
  let timer = setTimeout(abort, patienceMs);
  try {
    const response = await fetch(new URL(part.path, base), { cache, signal: request.signal });
    return await receive(part, response, (bytes) => {
      clearTimeout(timer);
      timer = setTimeout(abort, patienceMs);
      onProgress?.(bytes);
    });
  } catch (cause) {
    signal?.throwIfAborted();
    const trouble = cause instanceof TroubleError ? cause.trouble : "connection";
    // Some hosts answer with a page of their own for a file that they no longer have.
    const mayBeGone = trouble === "missing" || trouble === "wrong-bytes";
    const isOutdated = mayBeGone && (await siteHasAnotherVersion(request.signal));
    throw new TroubleError(isOutdated ? "outdated" : trouble, { cause });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
    abort();
  }
}
