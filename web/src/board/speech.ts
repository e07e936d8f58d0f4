// The board in words, for a screen reader.
import type { Game, Move, Position } from "../engine/protocol";
import type { Words } from "../language/language";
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
      : say("board.kill", { point, victim: nameOf(game, offer.victim) });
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
  if (move.victim !== null) {
    return say("board.killed", facts);
  }
  return say(after.goats.includes(move.to) ? "board.goat-stepped" : "board.tiger-stepped", facts);
}
