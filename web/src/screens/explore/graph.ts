// Who wins after each move of a game, as bars: the tigers above the line, the goats below.
// Behind them, on each side's half, is its room for error.
import type { Review, ReviewedMove } from "../../engine/protocol";
import type { Words } from "../../language/language";
import { art } from "../../ui/art";
import { html, picture, svg } from "../../ui/dom";

/** Each turn's room lasts until the side's next turn. */
function roomBars({ review: { moves }, comments }: Review): SVGElement[] {
  return moves.flatMap(({ side, safe, legal }, index) => {
    const height = safe / legal;
    const width = moves[index + 1]?.side === side ? 1 : 2;
    const y = side === "tigers" ? -height : 0;
    const bar = { class: `room-of-${side}`, x: index, y, width, height };
    return comments[index]?.is_lost ? [] : svg("rect", bar);
  });
}

function dot({ side, verdict, narrowing }: ReviewedMove, index: number): SVGElement[] {
  const d = `M${String(index + 1.5)} ${side === "tigers" ? "-0.8" : "0.8"}h0`;
  const kind = verdict === "blunder" ? verdict : narrowing && "narrowing";
  return kind ? [svg("path", { class: `dot ${kind}`, d })] : [];
}

export function graph(
  words: Words,
  review: Review,
  ply: number,
  goTo: (ply: number) => void,
): HTMLElement {
  const { moves } = review.review;
  const values = [review.start, ...moves];
  const bars = values.map(({ winner, plies }, index) => {
    // The sooner the win, the taller its bar.
    const height = winner === "draw" ? 0.1 : 0.45 + 0.55 / (1 + (plies ?? Infinity) / 10);
    const y = { tigers: -height, draw: -height / 2, goats: 0 }[winner];
    return svg("rect", { class: winner, x: index + 0.08, y, width: 0.84, height });
  });
  const cursor = svg("path", { d: `M${String(ply + 0.5)} -1V1` });
  const viewBox = `0 -1 ${String(values.length)} 2`;
  const shapes = [...roomBars(review), ...bars, cursor, ...moves.flatMap(dot)];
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
