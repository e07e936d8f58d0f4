// The review of a game: the graph, the verdict on the move that is showing, and a second look at it.
import type { App } from "../../app/app";
import type { Proposal, Review, Side, Slip, Story } from "../../engine/protocol";
import type { Key } from "../../language/en";
import { button } from "../../ui/controls";
import { type Child, html } from "../../ui/dom";
import { describeEnd } from "../play/commentary";
import { graph } from "./graph";
import { blunders, explainMove, explainSlip, narrowingMoves, summarise } from "./review-words";
import { askAgain, judgeTry, type SecondLook, showAnswer } from "./second-look";
import { type Fork, lineView, storyView } from "./story-view";
import type { Study } from "./study";

export class ReviewPanel {
  #look: SecondLook | null = null;

  /** `change` does its work in turn with the screen's other changes, and then shows the result. */
  constructor(
    private readonly app: App,
    private readonly study: Study,
    private readonly change: (work: () => Promise<void>) => void,
  ) {}

  /** Who made each of the game's moves. */
  get #sides(): Side[] {
    const { start, steps } = this.study.line;
    return steps.map((_, index) => (steps[index - 1]?.position ?? start).toMove);
  }

  /** Whether the person is looking for a better move in the position that is showing. */
  get isAsking(): boolean {
    return this.#look?.stage === "asking";
  }

  get story(): Story | undefined {
    return this.#look?.story;
  }

  stopAsking(): void {
    this.#look = null;
  }

  /** A second look lasts while its lines are walked. To walk back from a wrong try is to try anew. */
  keepUp(): void {
    const look = this.#look;
    const { ply, tried } = this.study.bookmark;
    if (!look || tried?.fork === look.ply) {
      return;
    }
    if (look.stage === "refuted" && ply === look.ply) {
      this.#look = { ply, stage: "asking", sentences: [this.app.words.say("review.try-another")] };
    } else if (ply !== (look.stage === "asking" ? look.ply : look.ply + 1)) {
      this.#look = null;
    }
  }

  async answer(proposal: Proposal): Promise<void> {
    this.#look = await judgeTry(this.app, this.study, this.study.bookmark.ply, proposal);
  }

  /** What is said of the place that is showing. */
  sentences(): string[] {
    const { words } = this.app;
    const { review, slips, bookmark } = this.study;
    const index = bookmark.ply - 1;
    const [side, slip] = [this.#sides[index], slips?.get(index)];
    if (this.#look || bookmark.tried || !side) {
      return this.#look?.sentences ?? [];
    }
    if (review) {
      return explainMove(words, review, index, side);
    }
    return slip ? [explainSlip(words, slip)] : [];
  }

  content(): Child[] {
    const { review, slips, bookmark } = this.study;
    const verdict = html("p", { class: "verdict" }, this.sentences().join(" "));
    if (this.#look) {
      return [verdict, ...this.#secondLook(this.#look)];
    }
    const ply = bookmark.tried?.fork ?? bookmark.ply;
    return [
      review && graph(this.app.words, review, this.#sides, ply, this.#goTo.bind(this)),
      verdict,
      html("div", { class: "pair" }, ...this.#buttons()),
      this.#ending(),
      ...(review ? this.#summary(review) : this.#doubts(slips ?? new Map<number, Slip>())),
    ];
  }

  #goTo(ply: number): void {
    this.stopAsking();
    this.change(() => this.study.visit({ ply, tried: null }));
  }

  #lookButton(label: Key, ply: number, take: typeof askAgain): HTMLElement {
    const { app, study } = this;
    const act = (): void => {
      this.change(async () => {
        this.#look = await take(app, study, ply);
      });
    };
    return button({
      label: app.words.say(label),
      act,
      ...(take === askAgain && { look: "primary" }),
    });
  }

  #goButton(label: string, ply: number): HTMLElement {
    return button({
      label,
      act: () => {
        this.#goTo(ply);
      },
    });
  }

  #buttons(): HTMLElement[] {
    const { verdict, slips, bookmark } = this.study;
    const index = bookmark.ply - 1;
    if (bookmark.tried) {
      return [this.#goButton(this.app.words.say("explore.return"), bookmark.tried.fork)];
    }
    if (verdict?.verdict !== "blunder" && !slips?.has(index)) {
      return [];
    }
    return [
      this.#lookButton("review.try-again", index, askAgain),
      this.#lookButton("review.show-why", index, showAnswer),
    ];
  }

  #secondLook({ ply, stage, refutation, story }: SecondLook): Child[] {
    const { app, study } = this;
    const fork: Fork = {
      study,
      ply,
      go: ({ first, moves }, plies) => {
        this.change(() => study.follow(ply, [first, ...moves], plies + 1));
      },
    };
    const leave = this.#goButton(app.words.say("explore.return"), ply + 1);
    if (stage === "answered") {
      return [...(story ? storyView(app.words, fork, story) : []), leave];
    }
    const buttons = {
      asking: [this.#lookButton("review.show-answer", ply, showAnswer)],
      refuted: [
        this.#lookButton("review.try-another", ply, askAgain),
        this.#lookButton("review.show-answer", ply, showAnswer),
      ],
      found: [this.#lookButton("review.show-why", ply, showAnswer), leave],
    };
    return [
      html("div", { class: "pair" }, ...buttons[stage]),
      refutation ? lineView(app.words, fork, refutation) : null,
    ];
  }

  /** Buttons for the game's moves with these indices; nothing if there are none. */
  #moveChips(heading: Key, indices: number[]): Child[] {
    const chips = indices.map((index) => this.#goButton(this.study.nameOf(index), index + 1));
    const name = this.app.words.say(heading);
    return chips.length === 0
      ? []
      : [
          html("small", {}, name),
          html("div", { class: "chips", role: "group", "aria-label": name }, ...chips),
        ];
  }

  #ending(): Child {
    const { words } = this.app;
    const { game, result } = this.study;
    return (
      result &&
      html("p", {}, `${words.say(`end.${result.winner}`)} · ${describeEnd(words, game, result)}`)
    );
  }

  #summary(review: Review): Child[] {
    return [
      ...this.#moveChips("review.blunders", blunders(review)),
      ...this.#moveChips("review.narrowing", narrowingMoves(review)),
      ...summarise(this.app.words, review).map((line) => html("small", {}, line)),
      html("small", {}, this.app.words.say("review.dots")),
    ];
  }

  #doubts(slips: Map<number, Slip>): Child[] {
    const { say } = this.app.words;
    return [
      slips.size === 0 && html("p", {}, say("search.no-doubts")),
      ...this.#moveChips("search.doubts", [...slips.keys()]),
      html("small", {}, say("search.caveat")),
    ];
  }
}
