// Dragging a piece with a finger or a mouse. A press that does not travel is left to be a click.
import { offset } from "./flights";
import { distance, type Vector } from "./vector";

export interface Draggable {
  /** The piece that follows the finger, or null if there is none to take. */
  lift(): HTMLElement | null;
  /** `place` is null if the browser took the gesture over. */
  drop(place: Vector | null): void;
  tap(): void;
}

const leastTravel = 8;

export function makeDraggable(handle: HTMLElement, draggable: Draggable): void {
  let start: Vector | null = null;
  let piece: HTMLElement | null = null;
  let hasTravelled = false;

  const release = (place: Vector | null): void => {
    const held = piece;
    start = piece = null;
    if (held) {
      held.classList.remove("held");
      handle.classList.remove("holding");
      draggable.drop(place);
    }
  };

  handle.addEventListener("pointerdown", (event) => {
    if (event.isPrimary && event.button === 0) {
      start = { x: event.clientX, y: event.clientY };
      hasTravelled = false;
      handle.setPointerCapture(event.pointerId);
    }
  });
  handle.addEventListener("pointermove", (event) => {
    if (!start || !event.isPrimary) {
      return;
    }
    const place = { x: event.clientX, y: event.clientY };
    if (!hasTravelled && distance(start, place) > leastTravel) {
      piece = draggable.lift();
      hasTravelled = piece !== null;
      start = piece && start;
      piece?.classList.add("held");
      handle.classList.toggle("holding", hasTravelled);
    }
    if (piece && start) {
      piece.style.setProperty("--dragged", offset(start, place));
    }
  });
  handle.addEventListener("touchmove", (event) => {
    // Or Chromium takes a quick drag for a fling, and the next tap only for the way to stop it.
    if (piece) {
      event.preventDefault();
    }
  });
  handle.addEventListener("pointerup", (event) => {
    if (event.isPrimary) {
      release({ x: event.clientX, y: event.clientY });
    }
  });
  handle.addEventListener("pointercancel", () => {
    release(null);
  });
  handle.addEventListener("click", (event) => {
    // A mouse clicks at the end of a drag too. A key's click has no detail.
    if (!hasTravelled || event.detail === 0) {
      draggable.tap();
    }
    hasTravelled = false;
  });
}
