// Who wins after each move of a game, as bars: the tigers above the line, the goats below.
import type { Review } from "../../engine/protocol";
import type { Words } from "../../language/language";
import { art } from "../../ui/art";
import { html, picture, svg } from "../../ui/dom";

export function graph(
  words: Words,
  review: Review,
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
  const chart = svg("svg", { viewBox, preserveAspectRatio: "none" }, ...bars, cursor);
  chart.addEventListener("click", (event) => {
    const { x, width } = chart.getBoundingClientRect();
    goTo(Math.floor(((event.clientX - x) / width) * values.length));
  });
  const key = html("span", {}, picture(art.tigers), picture(art.goats));
  return html(
    "div",
    { class: "graph", role: "img", "aria-label": words.say("review.graph") },
    key,
    chart,
  );
}
