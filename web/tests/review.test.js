import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import {
  assertFitsThumb,
  choose,
  holds,
  play,
  point,
  press,
  saved,
  sees,
  share,
  start,
} from "./support/person.js";
import { visit } from "./support/phone.js";
import { smallPacks } from "./support/sites.js";

const quick = { reducedMotion: "reduce" };
const program = process.env.BAGH_PROGRAM ?? new URL("../../build/bagh", import.meta.url).pathname;
const lostGame = "B2 A1B3 B4 B3A3 A2 A3A1";

/** What the command line says, from the same pack. */
function ask(command, input, ...words) {
  const { file } = smallPacks.find(({ game }) => game === "huli-mane-ata");
  return JSON.parse(execFileSync(program, [command, "--json", "--db", file, ...words], { input }));
}

const { moves } = ask("review", lostGame, "-");
const deciding = moves.findLastIndex(({ verdict }) => verdict === "blunder");
const blunder = moves[deciding];

const seeMove = (page, move) => page.locator(".caption h2").getByText(move).waitFor();

async function reviewLostGame(t) {
  const { page } = await visit(t, quick);
  await start(page, "both", { game: "huli-mane-ata" });
  await play(page, lostGame);
  await press(page, "Review game");
  await sees(page, "lost the game for the goats");
  return page;
}

test("the review opens at the deciding move, with its graph and not its answer", async (t) => {
  const page = await reviewLostGame(t);
  await seeMove(page, `${blunder.move}??`);
  await sees(page, "Blunder: it turns");
  assert.doesNotMatch(await page.locator(".panel").innerText(), /would have held/);
  const bars = await page.locator(".graph rect:not(.fallen)").all();
  assert.ok(await page.locator(".graph .fallen").last().isVisible());
  assert.equal(bars.length, moves.length + 1);
  assert.equal(await bars[deciding + 1].getAttribute("height"), "1");
  assert.ok(Number(await bars[deciding].getAttribute("height")) < 1);
  await assertFitsThumb(page);
});

test("a button of the review keeps the focus when it is pressed", async (t) => {
  const page = await reviewLostGame(t);
  await press(page, "Show why");
  await page.locator(".story-line > button").last().press("Enter");
  await page.locator('.story-line:last-child [aria-current="true"]:focus').waitFor();
});

test("Show why names the cause and draws it, beside the line of a better move", async (t) => {
  const page = await reviewLostGame(t);
  await press(page, "Show why");
  await page.locator(".panel h3").waitFor();
  await page.locator(".table > .board .arrows .ring").first().waitFor();
  const [played, holding] = await page.locator(".story-line > button").all();
  assert.match(await played.innerText(), new RegExp(`^After ${blunder.move}: tigers win`));
  const [, better] = (await holding.innerText()).split(/[ :]/);
  assert.ok(blunder.better.includes(better));
  await holding.tap();
  await page.locator(".table > .board .arrows .ring").waitFor({ state: "detached" });
  await press(page, "Back to the game's moves");
  await seeMove(page, `${blunder.move}??`);
});

test("Share and Save give the person's game while the review shows a line of its own", async (t) => {
  const page = await reviewLostGame(t);
  const [link, record] = [await share(page, "Share the game"), await saved(page)];
  assert.match(record, /Result "tigers"/);
  await press(page, "Show why");
  await page.locator(".story-line > button").last().tap();
  await page.locator('.story-line:last-child [aria-current="true"]').waitFor();
  assert.equal(await share(page, "Share the game"), link);
  assert.equal(await saved(page), record);
});

async function seesEnding(page, winner, reason) {
  await page.locator(".caption").getByText(reason).waitFor();
  await press(page, "Review");
  await page.locator(".panel").getByText(`${winner} · ${reason}`).waitFor();
}

test("a resignation is shown in the review, and travels in a link", async (t) => {
  const { page } = await visit(t, quick);
  await start(page, "both", { game: "huli-mane-ata" });
  await play(page, "B2 A1B3");
  await choose(page, "Resign");
  await press(page, "Resign the game");
  await press(page, "Review game");
  await page.locator(".panel").getByText("Tigers win · The goats resigned.").waitFor();
  const { hash } = new URL(await share(page, "Share the game"));
  const { page: other } = await visit(t, { ...quick, link: hash });
  await point(other, "B3").tap();
  await other.locator(".notices p").waitFor();
  await seesEnding(other, "Tigers win", "The goats resigned.");
  assert.match(await saved(other), /Result "tigers"/);
});

test("a game that is drawn by repetition ends so, whatever its last position is worth", async (t) => {
  const position = "T/XXX/GXG/GGG t c1";
  const round = "A1B2 B4B3 B2A1 B3B4";
  const query = new URLSearchParams({ game: "len-choa", position, moves: `${round} ${round}` });
  const { page } = await visit(t, { ...quick, link: `#/link?${query}` });
  await seesEnding(page, "Draw", "The same position has stood three times.");
});

test("each mistake is a tap away", async (t) => {
  const game = "A2 A1B2 C2 B2B3 B2";
  const mistakes = ask("review", game, "-").moves.filter(
    ({ verdict, conceded }) => verdict === "blunder" || conceded > 0,
  );
  assert.equal(mistakes.length, 5);
  const link = `#/link?${new URLSearchParams({ game: "huli-mane-ata", moves: game })}`;
  const { page } = await visit(t, { ...quick, link });
  await press(page, "Review");
  const chips = page.getByRole("group", { name: "Mistakes" }).getByRole("button");
  for (const [index, { move }] of mistakes.entries()) {
    await chips.nth(index).tap();
    await seeMove(page, `${move}??`);
  }
  assert.equal(await chips.count(), mistakes.length);
});

test("a wrong try is refuted on the board, and another can follow", async (t) => {
  const page = await reviewLostGame(t);
  await press(page, "Try again");
  await sees(page, "Find a move that");
  await point(page, blunder.move).tap();
  await sees(page, `${blunder.move} loses:`);

  await press(page, "Try another move");
  await sees(page, "Find a move that");
  await play(page, blunder.better[0]);
  await sees(page, new RegExp(`${blunder.better[0]} (holds the draw|keeps the win)`));
});

test("a mistake can be played on from, against the computer", async (t) => {
  const page = await reviewLostGame(t);
  await press(page, "Play on");
  await sees(page, "Your move");
  await point(page, blunder.better[0]).tap();
  await holds(page, blunder.better[0], "goats");
});

test("with no pack the review comes from search, and says that it is not proven", async (t) => {
  const { page } = await visit(t, { ...quick, link: "#/link?game=bagh-chal&moves=B1+A1C1+C3" });
  await press(page, "Review");
  await sees(page, "By search, not proven: B1 loses a goat that could be kept, within 1 ply.");
  await press(page, "Try again");
  await sees(page, "Find a move that saves the");
  await point(page, "A2").tap();
  await sees(page, "By search, not proven: A2 loses a goat");
  await press(page, "Next move");
  await holds(page, "A3", "tigers");
  await press(page, "Try another move");
  await holds(page, "A1", "tigers");
  await point(page, "C1").tap();
  await sees(page, "By search, not proven: C1 saves the goat.");
  await press(page, "Show why");

  await sees(page, "seems to avoid that.");
});

test("with no pack the coach speaks of a goat that could be kept", async (t) => {
  const { page } = await visit(t, quick);
  await start(page, "goat", { game: "bagh-chal", level: "beginner" });
  await press(page, "Coach");
  await point(page, "B1").tap();
  await sees(page, "That move loses a goat that could be kept (by search, not proven).");
});
