// Passing messages: shown for a while, or only spoken by a screen reader.
import { html } from "./dom";

const shownFor = 8000;

export class Notices {
  readonly #shown = html("div", { class: "notices", role: "alert" });
  readonly #spoken = html("div", { class: "unseen", role: "log", "aria-live": "polite" });

  constructor(parent: Element) {
    parent.append(this.#shown, this.#spoken);
  }

  /** Earlier ones stay, as a warning must not give way to good news. */
  show(text: string): void {
    const notice = html("p", {}, text);
    [...this.#shown.children].find((old) => old.textContent === text)?.remove();
    this.#shown.append(notice);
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
