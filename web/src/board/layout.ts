// Where a board's points go in a box, so that a thumb can tell them apart.
//
// A game file's drawing is scaled to the box. On the 23-point board that would leave points 24 px
// apart on a phone, so crowded points are then pushed apart while their lines are pulled straight.
import type { Game } from "../engine/protocol";
import { at, between, distance, type Vector } from "./vector";

export interface Layout {
  places: Vector[];
  /** The least distance between two points, which is the width of each one's target. */
  spacing: number;
}

export const thumbWidth = 44;
const rim = 2;

function leastDistance(places: Vector[]): number {
  return Math.min(...places.flatMap((a, i) => places.slice(0, i).map((b) => distance(a, b))));
}

function scaleToBox(places: Vector[], size: Vector, margin: number): Vector[] {
  const scale = (axis: "x" | "y", place: Vector): number => {
    const all = places.map((each) => each[axis]);
    const span = Math.max(...all) - Math.min(...all);
    const share = span === 0 ? 0.5 : (place[axis] - Math.min(...all)) / span;
    return margin + share * (size[axis] - 2 * margin);
  };
  return places.map((place) => ({ x: scale("x", place), y: scale("y", place) }));
}

/** Each point's pushes are summed before any is made, so a symmetric board stays symmetric. */
function relax(places: Vector[], lines: number[][], spacing: number, stiffness: number): Vector[] {
  const moved = places.map((place) => ({ ...place }));
  const push = (point: number, from: Vector, to: Vector, share: number): void => {
    at(moved, point).x += (to.x - from.x) * share;
    at(moved, point).y += (to.y - from.y) * share;
  };
  places.forEach((a, i) => {
    places.forEach((b, j) => {
      const gap = distance(a, b);
      if (i !== j && gap > 0 && gap < spacing) {
        push(i, b, a, (0.4 * (spacing - gap)) / gap);
      }
    });
  });
  for (const line of lines) {
    for (let i = 2; i < line.length; i++) {
      const [first, middle, last] = [at(line, i - 2), at(line, i - 1), at(line, i)];
      const [a, b, c] = [at(places, first), at(places, middle), at(places, last)];
      const share = distance(a, b) / (distance(a, b) + distance(b, c)) || 0;
      const straight = between(a, c, share);
      push(middle, b, straight, stiffness);
      push(first, straight, b, stiffness * (1 - share));
      push(last, straight, b, stiffness * share);
    }
  }
  return moved;
}

function spread(game: Game, size: Vector, spacing: number): Vector[] {
  const margin = spacing / 2 + rim;
  const inside = (value: number, length: number): number =>
    Math.min(Math.max(value, margin), length - margin);
  let places = scaleToBox(game.points, size, margin);
  for (let round = 0; round < 600; round++) {
    // The last rounds give up straightness for room.
    places = relax(places, game.lines, spacing, round < 560 ? 0.2 : 0).map(({ x, y }) => ({
      x: inside(x, size.x),
      y: inside(y, size.y),
    }));
  }
  return places;
}

/** `least` is the spacing to reach, if the box has room for it. */
export function layOut(game: Game, size: Vector, least: number): Layout {
  const side = Math.min(size.x, size.y);
  const tight = leastDistance(scaleToBox(game.points, size, 0)) / side;
  const natural = Math.min((tight * (side - 4 * rim)) / (1 + tight), side / 4.5);
  const wanted = Math.max(least + 0.5, side / 8);
  const places =
    natural >= wanted
      ? scaleToBox(game.points, size, natural / 2 + 2 * rim)
      : spread(game, size, wanted);
  return { places, spacing: Math.min(leastDistance(places), Math.max(natural, wanted)) };
}
