// Lets one touch do one thing. For a moment after a tap, and again when something appears, a shield
// lies where the finger was, so that the second half of a double tap lands on nothing.
import { html } from "./dom";

/** Systems take two taps for a double one up to this far apart. */
const shieldTime = 500;

const shield = html("div", { class: "shield" });
let hasPlace = false;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Call it when a screen or a sheet has appeared. */
export function raiseShield(): void {
  if (hasPlace) {
    // Nothing outside an open dialog can lie over it.
    (document.querySelector("dialog[open]") ?? document.body).append(shield);
    clearTimeout(timer);
    timer = setTimeout(() => shield.remove(), shieldTime);
  }
}

/** For buttons that appear unasked, perhaps under a finger that is on its way to another. */
export function shieldWhole(element: HTMLElement): void {
  element.classList.add("shielded");
  setTimeout(() => element.classList.remove("shielded"), shieldTime);
}

export function shieldEachTap(): void {
  // Or it would take the focus.
  shield.addEventListener("mousedown", (event) => event.preventDefault());
  addEventListener("click", ({ target, detail, clientX, clientY }) => {
    // A key's click has no detail.
    if (detail > 0 && target instanceof Element && target !== shield) {
      hasPlace = target.closest("button:not([data-repeats])") !== null || target.matches("dialog");
      Object.assign(shield.style, { left: `${clientX}px`, top: `${clientY}px` });
      shield.remove();
      raiseShield();
    }
  });
}
