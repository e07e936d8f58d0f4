// The badges that give the value of each move, placed so that none covers another.
import type { Move, Value } from "../engine/protocol";
import type { Vector } from "./vector";

export interface Badge {
  move: Move;
  text: string;
  kind: Value["winner"] | "concedes";
}

export interface BadgeBox {
  /** Where its middle would best be. */
  place: Vector;
  size: Vector;
  /** The direction of its move, of length 1. */
  way: Vector;
}

/** For the outline around each. */
const gap = 2;
const mostShift = 48;

/** In the order in which they are tried. To leave the move's line counts double. */
const shifts = (() => {
  const steps = Array.from({ length: mostShift + 1 }, (_, index) => 2 * index - mostShift);
  const cost = ({ back, aside }: { back: number; aside: number }): number =>
    Math.hypot(back < 0 ? 2 * back : back, 2 * aside);
  return steps
    .flatMap((back) => steps.map((aside) => ({ back, aside })))
    .sort((a, b) => cost(a) - cost(b));
})();

function overlap(a: BadgeBox, b: BadgeBox): boolean {
  return (["x", "y"] as const).every(
    (axis) => Math.abs(a.place[axis] - b.place[axis]) < (a.size[axis] + b.size[axis]) / 2 + gap,
  );
}

function isWithin({ place, size }: BadgeBox, room: Vector): boolean {
  return (["x", "y"] as const).every(
    (axis) => place[axis] >= size[axis] / 2 && place[axis] <= room[axis] - size[axis] / 2,
  );
}

function nearestFree(box: BadgeBox, others: BadgeBox[], room: Vector): BadgeBox {
  const { place, way } = box;
  for (const { back, aside } of shifts) {
    const x = place.x - back * way.x + aside * way.y;
    const y = place.y - back * way.y - aside * way.x;
    const shifted = { ...box, place: { x, y } };
    if (isWithin(shifted, room) && !others.some((other) => overlap(shifted, other))) {
      return shifted;
    }
  }
  return box;
}

/** The place of each. One that would cover an earlier one backs off along its move's way. */
export function placeBadges(boxes: BadgeBox[], room: Vector): Vector[] {
  const placed: BadgeBox[] = [];
  for (const box of boxes) {
    placed.push(nearestFree(box, placed, room));
  }
  return placed.map(({ place }) => place);
}
