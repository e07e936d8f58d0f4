// The keyboard on a board: arrows move between points, and a point's name taps it.
import type { Board } from "./board";
import { at, centreOf, type Vector } from "./vector";

const directions: Partial<Record<string, Vector>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** In upper case. Under a layout that lacks it, as Hindi and Nepali do, that of a US keyboard. */
export function latinKey(event: KeyboardEvent): string {
  return /^[a-z0-9]$/i.test(event.key)
    ? event.key.toUpperCase()
    : (/^(?:Key|Digit)(.)$/.exec(event.code)?.[1] ?? "");
}

/** Hears the keys of the screen, which a sheet takes while it is open. */
export function onKey(listener: (event: KeyboardEvent) => void, signal: AbortSignal): void {
  const filter = (event: KeyboardEvent): void => {
    if (!event.defaultPrevented && !document.querySelector("dialog[open]")) {
      listener(event);
    }
  };
  addEventListener("keydown", filter, { signal });
}

/** The nearest point that way, where to stray aside counts double. */
function pointToward(points: HTMLElement[], from: HTMLElement, way: Vector): HTMLElement {
  const origin = centreOf(from);
  let [best, least] = [from, Infinity];
  for (const point of points) {
    const { x, y } = centreOf(point);
    const ahead = (x - origin.x) * way.x + (y - origin.y) * way.y;
    const aside = Math.abs((x - origin.x) * way.y - (y - origin.y) * way.x);
    if (ahead > from.offsetWidth / 3 && ahead + 2 * aside < least) {
      [best, least] = [point, ahead + 2 * aside];
    }
  }
  return best;
}

export function listenToKeys(
  board: Board,
  tap: (point: number) => void,
  signal: AbortSignal,
): void {
  const { points, game } = board;
  // The board is one stop for Tab: the point that had the focus last.
  at(points, 0).tabIndex = 0;
  for (const point of points) {
    point.addEventListener("focus", () => {
      for (const other of points) {
        other.tabIndex = other === point ? 0 : -1;
      }
    });
    point.addEventListener("keydown", (event) => {
      const way = directions[event.key];
      if (way && !event.altKey) {
        event.preventDefault();
        pointToward(points, point, way).focus();
      }
    });
  }

  let typed = "";
  onKey((event) => {
    const key = event.ctrlKey || event.metaKey || event.altKey ? "" : latinKey(event);
    typed = /\d/.test(key) ? typed + key : key || typed;
    const point = game.points.findIndex(({ name }) => name === typed);
    const mayGoOn = game.points.some(({ name }) => name !== typed && name.startsWith(typed));
    // A1 waits for Enter on a board that also has A10.
    if (point >= 0 && (!mayGoOn || event.key === "Enter")) {
      event.preventDefault();
      typed = "";
      at(points, point).focus();
      tap(point);
    }
  }, signal);
}
