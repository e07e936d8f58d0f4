// Holds build/web to its goals, in Chromium, with the 25-point pack. A missed goal is exit 1.
//
//     npm run benchmark -- [--games N] [--db DIR|FILE]
import { execFileSync } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type BrowserContext, chromium, type Page } from "playwright-core";
import { launchOptions, phoneOptions } from "../tests/support/browser.js";
import { type CountedServer, serveCounted } from "./benchmarking/counted-server";
import { stopRecordingResponses, watchMemory } from "./benchmarking/memory";
import { exposeWorker, timeGame, type Times } from "./benchmarking/timed-game";
import { perfectEffort } from "./effort";
import { program, root } from "./folders";
import { findPacks } from "./pack-files";

const timedGames = 10;
const phoneSlowness = 4;

function report(figure: string, value: number, unit: string, goal?: number): void {
  const isMissed = goal !== undefined && value > goal;
  const verdict = goal === undefined ? "" : `goal ${goal} ${unit}${isMissed ? ", MISSED" : ""}`;
  console.log(`${figure.padEnd(56)}${value.toFixed(0).padStart(6)} ${unit}  ${verdict}`.trimEnd());
  if (isMissed) {
    process.exitCode = 1;
  }
}

const press = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name }).first().tap();

/** Counts all that a first visit fetches, with what the service worker keeps for later. */
async function firstVisit(page: Page, server: CountedServer): Promise<void> {
  await page.goto(server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await press(page, "Play as Goat");
  await press(page, "C3, empty");
  await page.getByRole("button", { name: "C3, goat" }).waitFor();
  report("Fetched before the first move", server.bytesSent() / 1e3, "kB", 1000);
}

async function downloadInPlay(page: Page): Promise<void> {
  await press(page, "Unlock perfect play");
  await press(page, /^Download/);
  await press(page, "Close");
  for (const point of ["B3", "D3", "C2"]) {
    await press(page, `${point}, empty`);
  }
  await page.getByText("You are the goats · Perfect").waitFor({ timeout: 600_000 });
}

/** Each game has a new worker, which has read nothing of the pack but its contents. */
async function timeGames(page: Page, url: string): Promise<Times[]> {
  await page.addInitScript(exposeWorker);
  await page.goto(`${url}#/`);
  await press(page, "Two Players Mode");
  await page.getByText("Goats to move").first().waitFor();
  const games = [];
  for (let seed = 0; seed < timedGames; seed++) {
    await page.reload();
    await page.getByText("Goats to move").first().waitFor();
    games.push(await page.evaluate(timeGame, seed));
  }
  return games;
}

function reportTimes(games: Times[]): void {
  for (const name of ["reply", "hint", "review"] as const) {
    const times = games.flatMap((game) => game[name]).sort((a, b) => a - b);
    const slowest = Math.max(...times);
    report(`A ${name}: median of ${times.length}`, times[times.length >> 1] ?? NaN, "ms");
    report("  slowest", slowest, "ms");
    const goal = name === "reply" ? 1000 : undefined;
    report(`  slowest, times ${phoneSlowness} for a phone`, slowest * phoneSlowness, "ms", goal);
  }
}

async function measure(context: BrowserContext, server: CountedServer): Promise<void> {
  const [browser, page] = [context.browser(), context.pages()[0]];
  if (!browser || !page) {
    throw new Error("Chromium did not start");
  }
  await stopRecordingResponses(page);
  const stopWatching = await watchMemory(browser);
  try {
    await firstVisit(page, server);
    await downloadInPlay(page);
    reportTimes(await timeGames(page, server.url));
  } catch (error) {
    await stopWatching();
    throw error;
  }
  const peaks = await stopWatching();
  report("Peak memory: resident in the page's process", peaks.page / 1e6, "MB", 400);
  report("Peak memory: all of Chromium's PSS, above a blank tab", peaks.browser / 1e6, "MB", 400);
}

const { values } = parseArgs({ options: { games: { type: "string" }, db: { type: "string" } } });
process.chdir(process.env.INIT_CWD ?? ".");

const server = await serveCounted(join(root, "build/web"));
// With no profile on the disk, Chromium would store the pack in memory.
const profile = await mkdtemp(join(tmpdir(), "bagh-benchmark-"));
try {
  const options = { ...launchOptions, ...phoneOptions };
  const context = await chromium.launchPersistentContext(profile, options);
  await measure(context, server).finally(() => context.close());
} finally {
  server.stop();
  await rm(profile, { recursive: true, maxRetries: 5 });
}

// At one effort, a seed gives the same game in the page and in `bagh`.
console.log(`\nperfect at the page's effort, ${perfectEffort}:`);
const pack = findPacks(["bagh-bakri"], values.db).find(({ bundled }) => !bundled)?.file ?? "";
const match = ["match", "perfect", "expert", "--games", values.games ?? "200", "--db", pack];
execFileSync(program, [...match, "--game", "bagh-bakri", "--effort", String(perfectEffort)], {
  stdio: "inherit",
});
