// Whether a Blob is the part that it should be.
import type { Part } from "./listing";

async function canFetch(url: string, integrity = ""): Promise<boolean> {
  try {
    await (await fetch(url, { integrity })).arrayBuffer();
    return true;
  } catch {
    return false;
  }
}

/**
 * Plain HTTP has no `crypto.subtle`, but `fetch` checks an integrity anywhere. It does not say why
 * it fails, so a part is wrong only if its bytes are in hand, can be fetched, and are refused again.
 */
export async function judgePart(
  blob: Blob,
  { integrity }: Part,
): Promise<"sound" | "wrong" | "unreadable"> {
  const bytes = await blob.arrayBuffer().catch(() => null);
  if (!bytes) {
    return "unreadable";
  }
  const url = URL.createObjectURL(new Blob([bytes]));
  try {
    if (await canFetch(url, integrity)) {
      return "sound";
    }
    if (!(await canFetch(url))) {
      return "unreadable";
    }
    return (await canFetch(url, integrity)) ? "sound" : "wrong";
  } finally {
    URL.revokeObjectURL(url);
  }
}
