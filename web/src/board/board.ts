// The board, with its pieces and marks. It only shows: table.ts makes it something to play on.
import type { Game, Move, Position } from "../engine/protocol";
import type { Words } from "../language/words";
import { art } from "../ui/art";
import { fill, html, picture, svg } from "../ui/dom";
import { icon } from "../ui/icons";
import { type Badge, type BadgeBox, placeBadges } from "./badges";
import { type Layout, layOut } from "./layout";
import { drawPile, pileHeight } from "./piles";
import { at, between, distance, type Vector } from "./vector";

export interface Scene {
  position: Position;
  last_move?: Move | null;
  /** Shown as arrows, or as rings for placements. */
  advice?: Move[];
  /** Points to draw a ring around. */
  rings?: number[];
  badges?: Badge[];
}

/** A board that is any narrower cannot give six points in a row a thumb's width each. */
const narrowest = 304;

function pathThrough(places: Vector[]): string {
  return "M" + places.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L");
}

function sizeOf(element: HTMLElement): Vector {
  return { x: element.offsetWidth, y: element.offsetHeight };
}

function moveTo(element: HTMLElement, place: Vector): void {
  element.style.left = `${String(place.x)}px`;
  element.style.top = `${String(place.y)}px`;
}

export class Board {
  /** The room that it has. The slab is as large a square as fits. */
  readonly element = html("div", { class: "board" });
  readonly points: HTMLButtonElement[];
  readonly #slab = html("div", { class: "slab" });
  readonly #lines = svg("svg", { "aria-hidden": "true" });
  readonly #arrows = svg("svg", { class: "arrows", "aria-hidden": "true" });
  readonly #badges = html("div", { class: "badges", "aria-hidden": "true" });
  #layout: Layout | null = null;
  #scene: Scene | null = null;

  constructor(
    private readonly words: Words,
    readonly game: Game,
    leastSpacing: number,
    signal: AbortSignal,
  ) {
    this.points = game.points.map(({ name }) =>
      html("button", { type: "button", class: "point", tabindex: -1, "data-point": name }),
    );
    this.#slab.append(this.#lines, ...this.points, this.#arrows, this.#badges);
    this.element.append(this.#slab);
    const observer = new ResizeObserver(() => {
      this.#fit(leastSpacing);
    });
    observer.observe(this.element);
    signal.addEventListener("abort", () => {
      observer.disconnect();
    });
  }

  get spacing(): number {
    return this.#layout?.spacing ?? 0;
  }

  pieceOn(point: number): HTMLElement | null {
    return at(this.points, point).querySelector(".piece");
  }

  show(scene: Scene): void {
    this.#scene = scene;
    const { position, last_move } = scene;
    this.element.dataset.position = position.text;
    this.element.dataset.advice = scene.advice?.[0]?.text ?? "";
    this.points.forEach((element, point) => {
      const side = (["tigers", "goats"] as const).find((each) => position[each].includes(point));
      const holds = position.trapped.includes(point) ? "trapped" : (side ?? "nothing");
      const height = pileHeight(position, point);
      element.classList.toggle("last", last_move?.to === point || last_move?.from === point);
      // A piece that stays is left alone, as it may be in a hand or on its way.
      if (element.dataset.holds !== holds || element.dataset.pile !== String(height)) {
        Object.assign(element.dataset, { holds, pile: height });
        fill(
          element,
          html("span", { class: "stud" }, at(this.game.points, point).name),
          ...(height > 0 ? drawPile(this.words, height) : []),
          side ? picture(art[side], "piece") : null,
          holds === "trapped" && icon("lock"),
        );
      }
    });
    this.#draw();
  }

  #fit(leastSpacing: number): void {
    const { clientWidth, clientHeight } = this.element;
    const x = Math.min(clientWidth, Math.max(clientHeight, leastSpacing && narrowest));
    const y = Math.min(clientHeight, x);
    if (y === 0) {
      return;
    }
    const layout = layOut(this.game, { x, y }, leastSpacing);
    this.#layout = layout;
    this.#slab.style.width = `${String(x)}px`;
    this.#slab.style.height = `${String(y)}px`;
    this.#slab.style.setProperty("--spacing", `${String(layout.spacing)}px`);
    this.points.forEach((element, point) => {
      moveTo(element, at(layout.places, point));
    });
    this.#draw();
  }

  #draw(): void {
    if (!this.#layout || !this.#scene) {
      return;
    }
    const layout = this.#layout;
    const { last_move, advice = [], rings = [], badges = [] } = this.#scene;
    const lines = this.game.lines.map((line) => pathThrough(line.map((p) => at(layout.places, p))));
    fill(
      this.#lines,
      last_move ? svg("path", { class: "trail", d: pathThrough(wayOf(layout, last_move)) }) : null,
      svg("path", { class: "lines", d: lines.join("") }),
    );
    fill(
      this.#arrows,
      ...advice.map((move) => arrowOf(layout, move)),
      ...rings.map((point) => ringAround(layout, point)),
    );
    this.#drawBadges(layout, badges);
  }

  #drawBadges(layout: Layout, badges: Badge[]): void {
    const all = badges.map(({ text, kind }) => html("span", { class: `badge ${kind}` }, text));
    fill(this.#badges, ...all);
    const boxes = badges.map(({ move }, index) => boxOf(layout, move, at(all, index)));
    placeBadges(boxes, sizeOf(this.#slab)).forEach((place, index) => {
      moveTo(at(all, index), place);
    });
  }
}

function wayOf({ places }: Layout, { from, victim, to }: Move): Vector[] {
  return [from, victim, to].flatMap((point) => (point === null ? [] : at(places, point)));
}

/** The place so many pixels before the move's end, on its way. */
function shortOfEnd(layout: Layout, move: Move, pixels: number): Vector {
  const end = at(layout.places, move.to);
  const before = wayOf(layout, move).at(-2);
  return before ? between(end, before, pixels / distance(end, before)) : end;
}

function ringAround(layout: Layout, point: number): SVGElement {
  const { x, y } = at(layout.places, point);
  return svg("circle", { class: "ring", cx: x, cy: y, r: layout.spacing * 0.44 });
}

function arrowOf(layout: Layout, move: Move): SVGElement {
  const end = at(layout.places, move.to);
  if (move.from === null) {
    return svg("circle", { cx: end.x, cy: end.y, r: layout.spacing * 0.36 });
  }
  const way = wayOf(layout, move);
  const [first, second] = [at(way, 0), at(way, 1)];
  const tail = between(first, second, (layout.spacing * 0.3) / distance(first, second));
  const neck = shortOfEnd(layout, move, layout.spacing * 0.24);
  const [dx, dy] = [(end.y - neck.y) * 0.7, (neck.x - end.x) * 0.7];
  const head = [{ x: neck.x + dx, y: neck.y + dy }, end, { x: neck.x - dx, y: neck.y - dy }];
  return svg("path", { d: pathThrough([tail, ...way.slice(1)]) + pathThrough(head) });
}

/** Several pieces may reach one point, so a badge stands on its move's own way there. */
function boxOf(layout: Layout, move: Move, badge: HTMLElement): BadgeBox {
  const [end, before] = [at(layout.places, move.to), shortOfEnd(layout, move, 1)];
  return {
    place: shortOfEnd(layout, move, layout.spacing * 0.4),
    size: sizeOf(badge),
    way: move.from === null ? { x: 0, y: 1 } : { x: end.x - before.x, y: end.y - before.y },
  };
}
