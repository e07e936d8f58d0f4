// Pieces on their way. The board already shows where they end, so a flight can be dropped at any time.
import { art } from "../ui/art";
import { picture } from "../ui/dom";
import { centreOf, type Vector } from "./vector";

const stepTime = 260;
const swallowTime = 560;

export function isMotionReduced(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** As a CSS transform. */
export function offset(from: Vector, to: Vector): string {
  return `translate(${to.x - from.x}px, ${to.y - from.y}px)`;
}

async function fly(
  element: Element,
  frames: Keyframe[],
  duration: number,
  delay = 0,
): Promise<void> {
  const flight = element.animate(frames, {
    duration,
    delay,
    easing: "ease-in-out",
    fill: "backwards",
  });
  await Promise.allSettled([flight.finished]);
}

/** Brings a piece to where it stands. */
export function arrive(piece: Element, start: Vector): Promise<void> {
  const frames = [
    { transform: offset(centreOf(piece), start), zIndex: 3 },
    { transform: "none", zIndex: 3 },
  ];
  return fly(piece, frames, stepTime);
}

/** Takes a goat from a point into the tiger's mouth, once the tiger has jumped. */
export async function swallow(point: Element, throat: Element): Promise<void> {
  const goat = point.appendChild(picture(art.goats, "killed"));
  const frames = [
    { transform: "none", opacity: 1 },
    { opacity: 1, offset: 0.85 },
    { transform: `${offset(centreOf(point), centreOf(throat))} scale(0.35)`, opacity: 0 },
  ];
  await fly(goat, frames, swallowTime, stepTime / 2);
  goat.remove();
}
