// The board in words, for a screen reader.
import type { Game, Move, Position } from "../engine/protocol";
import type { Words } from "../language/words";
import { pileHeight } from "./piles";
import { at } from "./vector";

function nameOf(game: Game, point: number | null): string {
  return point === null ? "" : at(game.points, point).name;
}

/** `offer` is the move by which the piece in hand could reach the point. */
export function describePoint(
  { say }: Words,
  game: Game,
  position: Position,
  index: number,
  offer: Move | undefined,
): string {
  const point = nameOf(game, index);
  if (offer) {
    return offer.victim === null
      ? say("board.target", { point })
      : say(pileHeight(position, offer.victim) > 0 ? "board.kill-on-pile" : "board.kill", {
          point,
          victim: nameOf(game, offer.victim),
        });
  }
  const count = pileHeight(position, index);
  if (count > 0) {
    return say("board.pile", { point, count });
  }
  if (position.tigers.includes(index)) {
    return say(position.trapped.includes(index) ? "board.trapped" : "board.tiger", { point });
  }
  return say(position.goats.includes(index) ? "board.goat" : "board.empty", { point });
}

export function describeMove({ say }: Words, game: Game, move: Move, after: Position): string {
  const facts = {
    from: nameOf(game, move.from),
    to: nameOf(game, move.to),
    victim: nameOf(game, move.victim),
  };
  if (move.from === null) {
    return say("board.placed", facts);
  }
  // Goats are left behind only on what was a pile.
  const source = move.victim ?? move.from;
  if (after.goats.includes(source)) {
    const key = move.victim === null ? "board.stepped-off-pile" : "board.killed-on-pile";
    const left = { point: nameOf(game, source), count: pileHeight(after, source) || 1 };
    return `${say(key, facts)} ${say("board.left-on-pile", left)}`;
  }
  if (move.victim !== null) {
    return say("board.killed", facts);
  }
  return say(after.goats.includes(move.to) ? "board.goat-stepped" : "board.tiger-stepped", facts);
}
