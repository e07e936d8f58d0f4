// Line drawings for buttons, on a square of 24.
import { svg } from "./dom";

const paths = {
  back: "M19 12H5M11 6l-6 6 6 6",
  book: "M12 6c-2-1.5-5-2-8-1.5v14c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-14c-3-.5-6 0-8 1.5v14",
  bulb: "M9.5 21h5M9 17.5h6c0-3 3-4.5 3-8.5a6 6 0 0 0-12 0c0 4 3 5.5 3 8.5z",
  chart: "M5 20v-7M12 20V5M19 20V10",
  close: "M6 6l12 12M18 6L6 18",
  coach: "M4 5h16v11h-8l-5 4v-4H4zM12 8v2.5M12 13v.01",
  delete: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
  equals: "M6 9h12M6 15h12",
  first: "M6 6v12M17 6l-6 6 6 6",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  folder: "M3 6h6l2 2.5h10V19H3z",
  last: "M18 6v12M7 6l6 6-6 6",
  lens: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L20 20",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  more: "M4 7h16M4 12h16M4 17h16",
  next: "M9 6l6 6-6 6",
  play: "M8 5l11 7-11 7z",
  plus: "M12 5v14M5 12h14",
  previous: "M15 6l-6 6 6 6",
  question: "M8.5 9a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.2-1.5 2.3M12 18.5v.01",
  redo: "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
  share: "M12 15V4M8 8l4-4 4 4M5 12v8h14v-8",
  star: "M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.4-5.6-3.3-5.6 3.3 1.4-6.4L3 9.6 9.3 9z",
  target: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  tick: "M5 12.5l4.5 4.5L19 7",
  undo: "M9 5l-5 5 5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
};

export type Icon = keyof typeof paths;

export function icon(name: Icon): SVGSVGElement {
  const attributes = { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: paths[name] }));
}
