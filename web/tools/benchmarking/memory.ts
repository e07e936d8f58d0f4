// Watches the memory of Chromium's processes, as Linux counts it.
import { readFile } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";
import type { Browser, CDPSession, Page } from "playwright-core";

export interface Peaks {
  /** The most that the page's own process, which has its worker, had resident. */
  page: number;
  /** How far the proportional set size of all the processes rose above that with a blank tab. */
  browser: number;
}

async function bytesOf(pid: number, file: string, field: string): Promise<number> {
  const text = await readFile(`/proc/${pid}/${file}`, "utf8").catch(() => ""); // It has just ended.
  return 1024 * Number(new RegExp(`^${field}:\\s*(\\d+)`, "m").exec(text)?.[1] ?? 0);
}

interface PlaywrightPage {
  _connection: { toImpl(page: Page): { delegate: { _mainFrameSession: { _client: CDPSession } } } };
}

/**
 * Playwright has the page's process keep the last 200 MB of responses for it, which no person's
 * browser does. It has no option against that, so this reaches into its own session.
 */
export async function stopRecordingResponses(page: Page): Promise<void> {
  const { delegate } = (page as unknown as PlaywrightPage)._connection.toImpl(page);
  await delegate._mainFrameSession._client.send("Network.disable");
}

/** Samples four times a second, until the function that it gives is called. */
export async function watchMemory(browser: Browser): Promise<() => Promise<Peaks>> {
  const session = await browser.newBrowserCDPSession();
  const sample = async () => {
    const now = { page: 0, all: 0 };
    for (const { id, type } of (await session.send("SystemInfo.getProcessInfo")).processInfo) {
      now.all += await bytesOf(id, "smaps_rollup", "Pss");
      now.page = Math.max(now.page, type === "renderer" ? await bytesOf(id, "status", "VmHWM") : 0);
    }
    return now;
  };

  const blank = await sample();
  const stop = new AbortController();
  const watching = (async () => {
    const peaks = { page: 0, browser: 0 };
    while (!stop.signal.aborted) {
      const { page, all } = await sample();
      peaks.page = Math.max(peaks.page, page);
      peaks.browser = Math.max(peaks.browser, all - blank.all);
      await setTimeout(250);
    }
    return peaks;
  })();
  return () => {
    stop.abort();
    return watching;
  };
}
