// Waiting before something is tried again.

/** Half a second after the first failure, and twice as long after each of the others. */
export function backoffMs(failures: number, mostMs: number): number {
  return Math.min(250 * 2 ** failures, mostMs);
}

/**
 * Ends early when there is reason to hope, as the network is back or the page is in view again, and
 * when the signal is aborted.
 */
export async function pause(ms: number, signal?: AbortSignal): Promise<void> {
  if (signal?.aborted) {
    return;
  }
  const waiting = new AbortController();
  const untilDone = { signal: waiting.signal };
  let timer: number | undefined;
  await new Promise((end) => {
    timer = setTimeout(end, ms);
    signal?.addEventListener("abort", end, untilDone);
    addEventListener("online", end, untilDone);
    const endIfInView = (event: Event): void => {
      if (!document.hidden) {
        end(event);
      }
    };
    document.addEventListener("visibilitychange", endIfInView, untilDone);
  });
  clearTimeout(timer);
  waiting.abort();
}
