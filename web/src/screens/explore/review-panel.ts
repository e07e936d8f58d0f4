// The review of a game: the graph, the verdict on the move that is showing, and a second look at it.
import type { App } from "../../app/app";
import { nullIfNotSolved } from "../../engine/engine";
import type { Message, Proposal, Review, ToldLine } from "../../engine/protocol";
import { button } from "../../ui/controls";
import { type Child, html } from "../../ui/dom";
import { graph } from "./graph";
import { askAgain, judgeTry, type SecondLook, showAnswer } from "./second-look";
import { type Fork, isShowing, lineView } from "./story-view";
import { playOn } from "./explore-menu";
import type { Study } from "./study";

export class ReviewPanel {
  #look: SecondLook | null = null;
  /** Ends the small boards that were drawn last. */
  #drawn = new AbortController();

  /** `change` does its work in turn with the screen's other changes, and then shows the result. */
  constructor(
    private readonly app: App,
    private readonly study: Study,
    private readonly change: (work: () => Promise<void>) => void,
    private readonly signal: AbortSignal,
  ) {
    signal.addEventListener("abort", () => {
      this.#drawn.abort();
    });
  }

  /** Whether the person is looking for a better move in the position that is showing. */
  get isAsking(): boolean {
    return this.#look?.stage === "asking";
  }

  /** The lines that show why, once they are showing. */
  get lines(): ToldLine[] | undefined {
    return this.#look?.stage === "answered" ? this.#look.lines : undefined;
  }

  /** The line whose telling moment is on the board. */
  get moment(): ToldLine | undefined {
    const { study } = this;
    const { ply = 0, lines = [] } = this.#look ?? {};
    return lines.find(
      (line) => isShowing({ study, ply }, line) && study.bookmark.ply === ply + line.plies,
    );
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
      this.#look = { ply, stage: "asking", words: this.app.words.say("review.try-another") };
    } else if (ply !== (look.stage === "asking" ? look.ply : look.ply + 1)) {
      this.#look = null;
    }
  }

  async answer(proposal: Proposal): Promise<void> {
    this.#look = await judgeTry(this.app, this.study, this.study.bookmark.ply, proposal);
  }

  /** What is said of the place that is showing. */
  verdict(): string {
    const { review, slips, bookmark } = this.study;
    const index = bookmark.ply - 1;
    const ofMove = bookmark.tried ? null : (review?.comments[index]?.words ?? slips?.get(index));
    return this.app.words.tell(this.#look?.words ?? ofMove ?? null);
  }

  content(): Child[] {
    const { review, slips, bookmark } = this.study;
    const verdict = html("p", { class: "verdict" }, this.verdict());
    this.#drawn.abort();
    this.#drawn = new AbortController();
    if (this.#look) {
      const { title } = this.#look;
      return [
        title ? html("h3", {}, this.app.words.tell(title)) : null,
        verdict,
        ...this.#secondLook(this.#look),
      ];
    }
    const ply = bookmark.tried?.fork ?? bookmark.ply;
    return [
      review && graph(this.app.words, review, ply, this.#goTo.bind(this)),
      verdict,
      html("div", { class: "pair narrow" }, ...this.#buttons()),
      this.#ending(),
      ...(review ? this.#summary(review) : this.#doubts(slips ?? new Map<number, Message>())),
    ];
  }

  #goTo(ply: number): void {
    this.stopAsking();
    this.change(() => this.study.visit({ ply, tried: null }));
  }

  #lookButton(label: string, ply: number, take: typeof askAgain): HTMLElement {
    const { app, study } = this;
    const look = (): void => {
      this.change(async () => {
        this.#look = await take(app, study, ply);
      });
    };
    const act = (): void => {
      if (take === showAnswer && app.readsFromSite(study.game)) {
        app.attempt(() => this.#fetchLines(ply, look));
      } else {
        look();
      }
    };
    return button({
      label: app.words.say(label),
      act,
      ...(take === askAgain && { look: "primary" }),
    });
  }

  /** Long lines take seconds to come from the site, and the person may walk on meanwhile. */
  async #fetchLines(ply: number, then: () => void): Promise<void> {
    const { app, study } = this;
    const place = JSON.stringify(study.bookmark);
    app.notices.show(app.words.say("explore.reading"));
    await app
      .ask(study.game, "explain", { record: study.record, ply, exact: true })
      .catch(nullIfNotSolved);
    if (place === JSON.stringify(study.bookmark)) {
      then();
    }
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
    const { review, slips, bookmark } = this.study;
    const index = bookmark.ply - 1;
    if (bookmark.tried) {
      return [this.#goButton(this.app.words.say("explore.return"), bookmark.tried.fork)];
    }
    if (!review?.comments[index]?.is_mistake && !slips?.has(index)) {
      return [];
    }
    return [
      this.#lookButton("review.try-again", index, askAgain),
      this.#lookButton("review.show-why", index, showAnswer),
      button({
        label: this.app.words.say("review.play-on"),
        act: () => {
          this.change(() => playOn(this.app, this.study, index, this.signal));
        },
      }),
    ];
  }

  #secondLook({ ply, stage, lines = [], caveat }: SecondLook): Child[] {
    const { app, study } = this;
    const fork: Fork = {
      study,
      ply,
      go: ({ moves, plies }) => {
        this.change(() => study.follow(ply, moves, plies));
      },
    };
    const leave = this.#goButton(app.words.say("explore.return"), ply + 1);

    if (stage === "answered") {
      const views = lines.map((line) => lineView(app.words, fork, line, this.#drawn.signal));
      return [
        html("div", { class: "pair" }, ...views),
        html("small", {}, app.words.tell(caveat ?? null)),
        leave,
      ];
    }
    const buttons = {
      asking: [this.#lookButton("review.show-answer", ply, showAnswer)],
      refuted: [
        this.#lookButton("review.try-another", ply, askAgain),
        this.#lookButton("review.show-answer", ply, showAnswer),
      ],
      found: [this.#lookButton("review.show-why", ply, showAnswer), leave],
    };
    return [html("div", { class: "pair" }, ...buttons[stage])];
  }

  /** Buttons for the game's moves with these indices; nothing if there are none. */
  #moveChips(heading: string, indices: number[]): Child[] {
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
    const { tell } = this.app.words;
    const { result } = this.study;
    return result && html("p", {}, `${tell(result.heading)} · ${tell(result.cause)}`);
  }

  #summary({ comments, summary }: Review): Child[] {
    const { say, tell } = this.app.words;
    const mistakes = comments.flatMap(({ is_mistake }, index) => (is_mistake ? index : []));
    const remarks = summary.map(({ words, ply }) =>
      ply === null ? html("small", {}, tell(words)) : this.#goButton(tell(words), ply),
    );
    return [
      html("div", { class: "remarks" }, ...remarks),
      ...this.#moveChips("review.mistakes", mistakes),
      html("small", {}, say("review.legend")),
    ];
  }

  #doubts(slips: Map<number, Message>): Child[] {
    const { say } = this.app.words;
    return [
      slips.size === 0 && html("p", {}, say("search.no-doubts")),
      ...this.#moveChips("search.doubted", [...slips.keys()]),
      html("small", {}, say("search.caveat")),
    ];
  }
}
