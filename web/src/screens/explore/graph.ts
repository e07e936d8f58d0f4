// The forced kills after each move of a game, between the two wins, over the kills that are made.
import type { Review } from "../../engine/protocol";
import type { Words } from "../../language/words";
import { art } from "../../ui/art";
import { html, picture, svg } from "../../ui/dom";

export function graph(
  words: Words,
  review: Review,
  ply: number,
  goTo: (ply: number) => void,
): HTMLElement {
  const values = review.graph;
  const bars = values.flatMap(({ winner, forced, killed }, x) => {
    const bar = (kind: string, height: number): SVGElement =>
      svg("rect", { class: kind, x, y: 1 - height, width: 1, height });
    return [bar(winner, Math.max(forced, 0.04)), bar("fallen", killed)];
  });
  const steps = review.kills_to_win + 1;
  const rules = Array.from(
    { length: steps },
    (_, step) => `M0 ${String(step / steps)}h${String(values.length)}`,
  );
  const cursor = svg("path", { d: `M${String(ply + 0.5)} 0V1` });
  const viewBox = `0 0 ${String(values.length)} 1`;
  const shapes = [...bars, svg("path", { class: "levels", d: rules.join("") }), cursor];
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
