// The review of a game: the graph, the verdict on the move that is showing, and another try at it.
import type { App } from "../../app/app";
import type { Move, Proposal, Review } from "../../engine/protocol";
import type { Key } from "../../language/en";
import { button } from "../../ui/controls";
import { type Child, html } from "../../ui/dom";
import { graph } from "./graph";
import { explainMove, summarise } from "./review-words";
import type { Study } from "./study";

export class ReviewPanel {
  /** While a blunder is being tried again: the ply before it, and what to say of the last try. */
  #retry: { ply: number; message: string } | null = null;

  /** `change` does its work in turn with the screen's other changes, and then shows the result. */
  constructor(
    private readonly app: App,
    private readonly study: Study,
    private readonly change: (work: () => Promise<void>) => void,
  ) {}

  /** Whether the person is looking for a better move in the position that is showing. */
  get isAsking(): boolean {
    const { ply, tried } = this.study.bookmark;
    return this.#retry?.ply === ply && !tried;
  }

  stopAsking(): void {
    this.#retry = null;
  }

  /** A move that does not hold is not played, so that another can be tried. */
  async answer(proposal: Proposal): Promise<void> {
    const { app, study } = this;
    const { record, ply } = study.moment;
    const holds = await app.ask(study.game, "wouldHold", { record, ply, move: proposal });
    const isProposed = ({ from, to }: Move): boolean =>
      from === proposal.from && to === proposal.to;
    const move = study.exploration.moves.find((each) => isProposed(each.move))?.move.text ?? "";
    this.#retry = {
      ply,
      message: app.words.say(holds ? "review.found" : "review.not-found", { move }),
    };
    if (holds) {
      await study.play(proposal);
    }
  }

  /** What a screen reader should hear of the place that is showing. */
  sentences(review: Review): string[] {
    const { study } = this;
    const { ply, tried } = study.bookmark;
    if (this.#retry) {
      return [this.#retry.message];
    }
    const side = (study.steps[ply - 2]?.position ?? study.line.start).toMove;
    return tried ? [] : explainMove(this.app.words, review, ply - 1, side);
  }

  content(review: Review): Child[] {
    const { app, study } = this;
    const { ply, tried } = study.bookmark;
    const goTo = (wanted: number): void => {
      this.stopAsking();
      this.change(() => study.visit({ ply: wanted, tried: null }));
    };
    return [
      graph(app.words, review, tried?.fork ?? ply, goTo),
      html("p", { class: "verdict" }, this.sentences(review).join(" ")),
      html("div", { class: "pair" }, ...this.#buttons(goTo)),
      ...summarise(app.words, review).map((line) => html("small", {}, line)),
    ];
  }

  #buttons(goTo: (ply: number) => void): HTMLElement[] {
    const { app, study } = this;
    const make = (label: Key, act: () => void): HTMLElement =>
      button({ label: app.words.say(label), act });
    const retry = this.#retry;
    if (retry) {
      return [
        make(this.isAsking ? "review.show-answer" : "explore.return", () => {
          goTo(retry.ply + 1);
        }),
      ];
    }
    const { ply, tried } = study.bookmark;
    if (tried) {
      return [
        make("explore.return", () => {
          goTo(tried.fork);
        }),
      ];
    }
    if (study.verdict?.verdict !== "blunder") {
      return [];
    }
    const moves = study.verdict.punishment.map(({ from, to }) => ({ from, to }));
    const tryAgain = make("review.try-again", () => {
      this.#retry = { ply: ply - 1, message: app.words.say("review.find") };
      this.change(() => study.goTo(ply - 1));
    });
    const showWhy = make("review.show-why", () => {
      this.change(() => study.visit({ ply: ply + 1, tried: { fork: ply, moves } }));
    });
    return moves.length > 0 ? [showWhy, tryAgain] : [tryAgain];
  }
}
