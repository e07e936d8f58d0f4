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
  await sees(page, "Decided by");
  return page;
}

test("the review opens at the deciding move, with its room for error and not its answer", async (t) => {
  const page = await reviewLostGame(t);
  await seeMove(page, `${blunder.move}??`);
  await sees(page, `${blunder.safe} of ${blunder.legal} moves kept the`);
  assert.doesNotMatch(await page.locator(".panel").innerText(), /would have held/);
  const bars = await page.locator(".graph .room-of-goats").all();
  const turn = moves.slice(0, deciding).filter(({ side }) => side === "goats").length;
  assert.equal(Number(await bars[turn].getAttribute("height")), blunder.safe / blunder.legal);
  await assertFitsThumb(page);
});

test("a button of the review keeps the focus when it is pressed", async (t) => {
  const page = await reviewLostGame(t);
  await press(page, "Show why");
  await page.locator(".story-line .first").last().press("Enter");
  await page.locator('.story-line:last-child [aria-current="true"]:focus').waitFor();
});

test("each milestone of the command line's story is a tap away, beside a line that holds", async (t) => {
  const page = await reviewLostGame(t);
  await press(page, "Show why");
  await sees(page, "The lines part");
  const [played, holding] = await page.locator(".story-line").all();
  const stops = await played.locator("button:not(.first)").all();
  assert.equal(stops.length, blunder.milestones.length);
  for (const [index, { ply, move }] of blunder.milestones.entries()) {
    assert.equal(await stops[index].locator("small").innerText(), `${move}, at ply ${ply}`);
    await stops[index].tap();
    await seeMove(page, move);
  }
  const [, better] = (await holding.locator(".first").innerText()).split(" ");
  assert.ok(blunder.better.includes(better));
  await holding.locator(".first").tap();
  await seeMove(page, better);
  await press(page, "Back to the game's moves");
  await seeMove(page, `${blunder.move}??`);
});

test("Share and Save give the person's game while the review shows a line of its own", async (t) => {
  const page = await reviewLostGame(t);
  const [link, record] = [await share(page, "Share the game"), await saved(page)];
  assert.match(record, /Result "tigers"/);
  await press(page, "Show why");
  await page.locator(".story-line .first").last().tap();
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

test("each blunder has a red dot, and is a tap away", async (t) => {
  const game = "A2 A1B2 C2 B2B3 B2";
  const blunders = ask("review", game, "-").moves.filter(({ verdict }) => verdict === "blunder");
  assert.equal(blunders.length, 5);
  const link = `#/link?${new URLSearchParams({ game: "huli-mane-ata", moves: game })}`;
  const { page } = await visit(t, { ...quick, link });
  await press(page, "Review");
  const chips = page.getByRole("group", { name: "Blunders" }).getByRole("button");
  for (const [index, { move }] of blunders.entries()) {
    await chips.nth(index).tap();
    await seeMove(page, `${move}??`);
  }
  assert.equal(await chips.count(), blunders.length);
  assert.equal(await page.locator(".graph .blunder").count(), blunders.length);
});

test("a wrong try is refuted on the board, and another can follow", async (t) => {
  const page = await reviewLostGame(t);
  await press(page, "Try again");
  await sees(page, "Find a move that");
  await point(page, blunder.move).tap();
  await sees(page, `${blunder.move} loses:`);
  await seeMove(page, blunder.line[0]);
  await press(page, "Try another move");
  await sees(page, "Find a move that");
  await play(page, blunder.better[0]);
  await sees(page, new RegExp(`${blunder.better[0]} (holds the draw|keeps the win)`));
});

test("a best move that gave up a goat is pointed out, as on the command line", async (t) => {
  const game = "B3 A1C2 B4 C2A1 A3 A1B2 C3 B2C2 C4 C2A1 B3B2 A1B3";
  const narrowing = ask("review", game, "-").moves.filter((move) => move.narrowing);
  assert.ok(narrowing.length > 0);
  const link = `#/link?${new URLSearchParams({ game: "huli-mane-ata", moves: game })}`;
  const { page } = await visit(t, { ...quick, link });
  await press(page, "Review");
  await page.getByRole("button", { name: "gave up a goat" }).first().tap();
  await seeMove(page, narrowing[0].move);
  await sees(page, "It gives up a goat");
  assert.equal(await page.locator(".graph .narrowing").count(), narrowing.length);
});

test("with no pack the review comes from search, and says that it is not proven", async (t) => {
  const { page } = await visit(t, { ...quick, link: "#/link?game=bagh-chal&moves=B1+A1C1+C3" });
  await press(page, "Review");
  await sees(page, "By search, not proven: B1 loses a goat that could be kept, within 1 ply.");
  await press(page, "Try again");
  await sees(page, "Find a move that saves the");
  await point(page, "A2").tap();
  await holds(page, "A3", "tigers");
  await sees(page, "By search, not proven: A2 loses a goat");
  await press(page, "Try another move");
  await holds(page, "A1", "tigers");
  await point(page, "C1").tap();
  await sees(page, "By search, not proven: C1 saves the goat.");
  await press(page, "Show why");
  await holds(page, "C1", "tigers");
  await sees(page, "seems to avoid that.");
});

test("with no pack the coach speaks of a goat that could be kept", async (t) => {
  const { page } = await visit(t, quick);
  await start(page, "goat", { game: "bagh-chal", level: "beginner" });
  await press(page, "Coach");
  await point(page, "B1").tap();
  await sees(page, "That move loses a goat that could be kept (by search, not proven).");
});
