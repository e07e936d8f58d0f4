// Who wins after each move of a game, as bars: the tigers above the line, the goats below.
// Behind them, on each side's half, is its room for error.
import type { Review, Side } from "../../engine/protocol";
import type { Words } from "../../language/language";
import { art } from "../../ui/art";
import { html, picture, svg } from "../../ui/dom";
import { blunders, narrowingMoves } from "./review-words";

/** Each turn's room lasts until the side's next turn. */
function roomBars(review: Review, sides: Side[]): SVGElement[] {
  return review.moves.flatMap(({ room }, index) => {
    const side = sides[index];
    if (!room || !side) {
      return [];
    }
    const height = room.safe / room.legal;
    const width = sides[index + 1] === side ? 1 : 2;
    const y = side === "tigers" ? -height : 0;
    return svg("rect", { class: `room-of-${side}`, x: index, y, width, height });
  });
}

function dots(kind: "narrowing" | "blunder", indices: number[], sides: Side[]): SVGElement[] {
  return indices.map((index) => {
    const y = sides[index] === "tigers" ? -0.8 : 0.8;
    return svg("path", { class: `dot ${kind}`, d: `M${String(index + 1.5)} ${String(y)}h0` });
  });
}

/** `sides` says who made each move. */
export function graph(
  words: Words,
  review: Review,
  sides: Side[],
  ply: number,
  goTo: (ply: number) => void,
): HTMLElement {
  const values = [review.start, ...review.moves.map((move) => move.value)];
  const bars = values.map(({ winner, plies }, index) => {
    // The sooner the win, the taller its bar.
    const height = winner === "draw" ? 0.1 : 0.45 + 0.55 / (1 + (plies ?? Infinity) / 10);
    const y = { tigers: -height, draw: -height / 2, goats: 0 }[winner];
    return svg("rect", { class: winner, x: index + 0.08, y, width: 0.84, height });
  });
  const cursor = svg("path", { d: `M${String(ply + 0.5)} -1V1` });
  const viewBox = `0 -1 ${String(values.length)} 2`;
  const shapes = [
    ...roomBars(review, sides),
    ...bars,
    cursor,
    ...dots("narrowing", narrowingMoves(review), sides),
    ...dots("blunder", blunders(review), sides),
  ];
  const chart = svg("svg", { viewBox, preserveAspectRatio: "none" }, ...shapes);
  chart.addEventListener("click", (event) => {
    const { x, width } = chart.getBoundingClientRect();
    const bar = Math.floor(((event.clientX - x) / width) * values.length);
    goTo(Math.min(Math.max(bar, 0), values.length - 1));
  });
  const key = html("span", {}, picture(art.tigers), picture(art.goats));
  return html(
    "div",
    { class: "graph", role: "img", "aria-label": words.say("review.graph") },
    key,
    chart,
  );
}
