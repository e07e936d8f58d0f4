// The shed and the tiger's mouth, each with its count.
import type { Game, Position } from "../engine/protocol";
import type { Words } from "../language/words";
import { art } from "../ui/art";
import { html, picture } from "../ui/dom";

export class Pens {
  /** The goat in the shed's door, which is the one that is dragged. */
  readonly nextGoat = picture(art.goats, "next-goat");
  readonly #inShed = html("span", { class: "count" });
  readonly #killed = html("span", { class: "count" });
  readonly #ofLimit = html("small");
  readonly shed: HTMLButtonElement;
  readonly mouth: HTMLElement;

  constructor(
    private readonly words: Words,
    private readonly game: Game,
  ) {
    this.shed = html(
      "button",
      { type: "button", class: "pen shed" },
      html("span", { class: "drawing" }, picture(art.shed), this.nextGoat, this.#inShed),
      html("small", {}, words.say("board.in-shed")),
    );
    this.mouth = html(
      "div",
      { class: "pen mouth", role: "img" },
      html("span", { class: "drawing" }, picture(art.mouth), this.#killed),
      this.#ofLimit,
    );
  }

  /** Where a killed goat goes. */
  get throat(): Element {
    return this.#killed;
  }

  show({ shed, killed }: Position): void {
    const { say } = this.words;
    this.shed.hidden = shed === 0 && this.game.shed_at_start === 0;
    this.nextGoat.hidden = shed === 0;
    this.#inShed.textContent = this.words.number(shed);
    this.#killed.textContent = this.words.number(killed);
    this.shed.setAttribute("aria-label", say("board.shed", { count: shed }));
    const limit = this.game.captures_to_win;
    this.#ofLimit.textContent = say("board.kills", { count: killed, limit });
    this.mouth.setAttribute("aria-label", say("board.mouth", { count: killed, limit }));
  }
}
