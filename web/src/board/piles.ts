// Piles of goats: how high one is, and what is drawn of it besides its top goat.
import type { Position } from "../engine/protocol";
import type { Words } from "../language/words";
import { art } from "../ui/art";
import { html, picture } from "../ui/dom";

/** More would hide the next point. The number tells the rest. */
const mostDrawnBelow = 4;

/** 0 where there is no pile. */
export function pileHeight({ piles }: Position, point: number): number {
  return piles.find((pile) => pile.point === point)?.height ?? 0;
}

/** The goats under the top one, the lowest first, and the pile's number. */
export function drawPile(words: Words, height: number): HTMLElement[] {
  const drawn = Math.min(height - 1, mostDrawnBelow);
  const below = Array.from({ length: drawn }, (_, index) => {
    const goat = picture(art.goats, "below");
    goat.style.setProperty("--depth", String(drawn - index));
    return goat;
  });
  const rest = { "data-rest": words.number(height - 1) };
  return [...below, html("span", { class: "height", ...rest }, words.number(height))];
}
