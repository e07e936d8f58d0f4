import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { choose, holds, marked, play, press, sees, share, start } from "./support/person.js";
import { visit } from "./support/phone.js";
import { smallPacks } from "./support/sites.js";

const quick = { reducedMotion: "reduce" };
const program = process.env.BAGH_PROGRAM ?? new URL("../../build/bagh", import.meta.url).pathname;

/** What the command line says, from the same pack. */
function ask(command, input, ...words) {
  const { file } = smallPacks.find(({ game }) => game === "huli-mane-ata");
  return JSON.parse(execFileSync(program, [command, "--json", "--db", file, ...words], { input }));
}

test("the explorer puts each move's value on the board, as query gives it", async (t) => {
  const { page } = await visit(t, { ...quick, link: "#/link?game=huli-mane-ata" });
  await page.locator(".badges .badge").first().waitFor();
  const { moves } = ask("query", "", "start");
  const signs = { tigers: "T", goats: "G", draw: "=" };
  const shown = await page
    .locator(".move-list button")
    .evaluateAll((rows) =>
      rows.map((row) => `${row.children[1].textContent} ${row.children[0].textContent}`),
    );
  const costs = ({ winner, forced_kills }) =>
    winner === "draw" && moves[0].winner === "draw" && forced_kills !== moves[0].forced_kills;
  const expected = moves.map(
    (each) =>
      `${each.move} ${signs[each.winner]}${each.plies ?? each.forced_kills ?? ""}${costs(each) ? "?" : ""}`,
  );
  assert.deepEqual(shown.sort(), expected.sort());
  assert.equal(await page.locator(".badges .badge").count(), moves.length);
});

test("a line that is tried survives a reload, and leaves the game's own as it was", async (t) => {
  const { page } = await visit(t, { ...quick, link: "#/link?game=bagh-chal&moves=C3+A1B1" });
  await sees(page, "This site does not have the solution of this game");
  await press(page, "Previous move");
  await holds(page, "A1", "tigers");
  await play(page, "E5D5 A2");
  await page.reload();
  await holds(page, "A2", "goats");
  await press(page, "Back to the game's moves");
  await holds(page, "E5", "tigers");
  await press(page, "Go to the end");
  await holds(page, "B1", "tigers");
});

test("a game and a position open from their links on another device", async (t) => {
  const { page, url } = await visit(t, quick);
  await start(page, "both", { game: "bagh-chal" });
  await play(page, "B1 A1C1 C3");
  const [game, position] = [
    await share(page, "Share the game"),
    await share(page, "Share the position"),
  ];

  const phone = await visit(t, { ...quick, link: game.slice(url.length) });
  await sees(phone.page, "2. C3");
  await press(phone.page, "Go to the start");
  await holds(phone.page, "A1", "tigers");
  await phone.page.goto(phone.url + position.slice(url.length));
  await holds(phone.page, "C1", "tigers");
  assert.deepEqual(await marked(phone.page, '[data-holds="goats"]'), ["C3"]);
  await phone.page.getByLabel("Goats killed: 1 of 5").waitFor();

  await phone.page.goto(phone.url + game.slice(url.length, -"+C3".length));
  await sees(phone.page, "It has been cut short, or changed.");
});

test("a link that the browser will not copy says so in its sheet", async (t) => {
  const { page } = await visit(t, { link: "#/link?game=bagh-chal" });
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await choose(page, "Share the game");
  await press(page, "Copy the link");
  await page.getByRole("dialog").getByText("The browser would not copy the link.").waitFor();
});

test("a game with other rules travels in its link", async (t) => {
  const record = '[Game "bagh-chal"]\n[Captures "7"]\n\n1. C3 *\n';
  const { page } = await visit(t, { link: `#/link?${new URLSearchParams({ record })}` });
  const link = await share(page, "Share the position");
  await page.goto("about:blank");
  await page.goto(link);
  await page.getByLabel("Goats killed: 0 of 7").waitFor();
});

test("a bad link gets its cause, as text, and a way to the first screen", async (t) => {
  const { page, url } = await visit(t);
  const causes = {
    "#/link?game=bagh-chal&moves=C3+A1A3": "no goat on A2 to jump",
    "#/link?game=<img src=x onerror=reportError(1)>": "<img src=x",
    "#/link?game=../games/bagh-chal.json": "Unknown game",
    "#/link?position=%FF%": "position",
    "#/link?record=1.+Z9": "Z9",
    [`#/link?moves=${"C3+".repeat(11_000)}`]: "It is longer than any link",
    "#/link": "It does not lead to any part of the game.",
    "#/play/elsewhere": "That game is not on this device.",
    "#nonsense": "It does not lead to any part of the game.",
  };
  for (const [link, cause] of Object.entries(causes)) {
    await page.goto(url + link);
    await sees(page, "This link cannot be opened.");
    await sees(page, cause);
    await press(page, "Menu");
    await page.locator(".home").waitFor();
  }
});
