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
const gamesFromSite = 4;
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

async function firstVisit(page: Page, server: CountedServer): Promise<void> {
  await page.goto(server.url);
  await page.getByRole("button", { name: "Play as Goat" }).waitFor();
  report("Fetched before the first screen", server.bytesSent() / 1e3, "kB", 1000);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await page.addInitScript(exposeWorker);
}

/** Gives the page a new worker, which has fetched nothing of the pack. */
async function startAfresh(page: Page, url: string): Promise<void> {
  await page.goto(`${url}#/`);
  await page.reload();
  await press(page, "Two Players Mode");
  await page.getByText("Goats to move").first().waitFor();
}

const middle = (values: number[]) => [...values].sort((a, b) => a - b)[values.length >> 1] ?? NaN;

/** The relay speaks HTTP/1.1, so the browser has only six requests under way at once. */
async function playFromSite(page: Page, server: CountedServer): Promise<void> {
  const [replies, reviews, bytes]: [number[], number[], number[]] = [[], [], []];
  server.delayMs = 100;
  for (let seed = 0; seed < gamesFromSite; seed++) {
    await startAfresh(page, server.url);
    const before = server.bytesSent();
    const { reply, record } = await page.evaluate(timeGame, { seed, unaided: true });
    bytes.push((server.bytesSent() - before) / 1e3);
    replies.push(...reply);
    await startAfresh(page, server.url);
    reviews.push(...(await page.evaluate(timeGame, { seed, record })).review);
  }
  server.delayMs = 0;
  console.log(`\nFrom the site, with 100 ms added to each request, in ${gamesFromSite} games:`);
  report(`A reply: median of ${replies.length}`, middle(replies), "ms", 1000);
  report("  slowest", Math.max(...replies), "ms", 3000);
  report("Verdicts and graph, with nothing fetched before: median", middle(reviews), "ms");
  report("  slowest", Math.max(...reviews), "ms", 10_000);
  report("Data for a game and its review: median", middle(bytes), "kB");
  report("  most", Math.max(...bytes), "kB", 10_000);
}

async function downloadInPlay(page: Page, url: string): Promise<void> {
  await page.goto(`${url}#/`);
  await press(page, "Keep for offline use");
  await press(page, /^Download/);
  await press(page, "Close");
  await press(page, "Play as Goat");
  for (const point of ["B3", "D3", "C2"]) {
    await press(page, `${point}, empty`);
  }
  await page.goto(`${url}#/`);
  await page.getByRole("button", { name: "Kept for offline use" }).waitFor({ timeout: 600_000 });
}

/** Each game has a new worker, which has read nothing of the pack but its contents. */
async function timeGames(page: Page, url: string): Promise<Times[]> {
  const games = [];
  for (let seed = 0; seed < timedGames; seed++) {
    await startAfresh(page, url);
    games.push(await page.evaluate(timeGame, { seed }));
  }
  return games;
}

function reportTimes(games: Times[]): void {
  for (const name of ["reply", "hint", "review"] as const) {
    const times = games.flatMap((game) => game[name]);
    const slowest = Math.max(...times);
    report(`A ${name}: median of ${times.length}`, middle(times), "ms");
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
    await playFromSite(page, server);
    console.log("\nWith the pack on the device:");
    await downloadInPlay(page, server.url);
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
