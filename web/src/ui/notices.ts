// Passing messages: shown for a while, or only spoken by a screen reader.
import { html } from "./dom";

const shownFor = 8000;

export class Notices {
  readonly #shown = html("div", { class: "notices", role: "alert" });
  readonly #spoken = html("div", { class: "unseen", role: "log", "aria-live": "polite" });

  constructor(parent: Element) {
    parent.append(this.#shown, this.#spoken);
    addEventListener("resize", () => this.place());
  }

  /** Lays them over the part that the screen can best spare, which has the class "under-notices". */
  place(): void {
    const box = document.querySelector(".under-notices")?.getBoundingClientRect();
    for (const side of ["left", "top", "width"] as const) {
      this.#shown.style[side] = box ? `${box[side]}px` : "";
    }
  }

  /** Earlier ones stay, as a warning must not give way to good news. */
  show(text: string): void {
    const notice = html("p", {}, text);
    [...this.#shown.children].find((old) => old.textContent === text)?.remove();
    this.#shown.append(notice);
    this.place();
    setTimeout(() => {
      notice.remove();
    }, shownFor);
  }

  /** Each is read out in turn, so the computer's reply does not cut off the move before it. */
  speak(text: string): void {
    const earlier = [...this.#spoken.children].slice(0, -4);
    for (const old of earlier) {
      old.remove();
    }
    this.#spoken.append(html("p", {}, text));
  }
}
