// One exercise on a board: of a lesson, a puzzle, or practice. The engine judges the person's deeds.
import type { App } from "../../app/app";
import { linkRoute } from "../../app/links";
import { describeError } from "../../app/problem";
import { describeMove } from "../../board/speech";
import { Table } from "../../board/table";
import type { Card, Deed } from "../../engine/learning";
import type { Line, Move } from "../../engine/protocol";
import { noteSolved } from "../../state/progress";
import { button, type Choice, enable, titles, topBar } from "../../ui/controls";
import { type Child, fill, html } from "../../ui/dom";

export interface Exercise {
  title: string;
  subtitle: string;
  /** Whether `judge` can take long enough for the move to be shown before its verdict. */
  isSlow?: boolean;
  judge(deeds: Deed[]): Promise<Card>;
  /** The card with the computer's move made. */
  reply?(deeds: Deed[]): Promise<Card>;
  /** The card with the reason for its miss, for which nothing waits. */
  explain?(deeds: Deed[]): Promise<Card>;
  /** What stands under the verdict. */
  notes?: Child[];
  /** In the top bar. */
  extra?: Choice;
  /** What leads on, which stands out once the exercise is solved. */
  next(card: Card): Choice;
}

const tones = { going: "plain", replying: "plain", missed: "bad", failed: "bad", solved: "end" };

class ExerciseScreen {
  readonly element: HTMLElement;
  readonly #table: Table;
  readonly #caption = html("div", { class: "caption" });
  readonly #detail = html("p", { class: "verdict" });
  readonly #panel: HTMLElement;
  readonly #tools = html("div", { class: "tools" });
  #spoken = "";

  constructor(
    private readonly app: App,
    private readonly exercise: Exercise,
    private card: Card,
    private deeds: Deed[],
    private readonly signal: AbortSignal,
  ) {
    const { words } = app;
    this.#table = new Table(
      words,
      card.line.game,
      {
        propose: (proposal) => this.#do({ kind: "move", ...proposal }),
        refuse: (reason) => this.#say(reason),
        moved: app.sounds.ofMove,
      },
      signal,
    );
    const { board, pens } = this.#table;
    const { title, subtitle, extra, notes = [] } = exercise;
    this.#panel = html("div", { class: "panel" }, this.#detail, ...notes);
    this.element = html(
      "div",
      { class: "table explore exercise" },
      topBar(
        { label: words.say("button.back"), act: app.navigator.back },
        titles(title, html("small", {}, subtitle)),
        extra ? button({ ...extra, look: "bare" }) : null,
      ),
      board.element,
      html("div", { class: "pens" }, pens.shed, this.#caption, pens.mouth),
      this.#panel,
      this.#tools,
    );
    this.#show();
    this.#work(() => this.#letComputerReply());
  }

  #do(deed: Deed): void {
    this.#work(async () => {
      const deeds = [...this.deeds, deed];
      if (deed.kind === "move" && this.exercise.isSlow) {
        await this.#showUnjudged(deed);
      }
      await this.#take(await this.exercise.judge(deeds), deeds);
      await this.#letComputerReply();
      if (this.card.state === "missed") {
        this.app.attempt(() => this.#explain(deeds));
      }
    });
  }

  #work(work: () => Promise<void>): void {
    if (this.element.getAttribute("aria-busy") !== "true") {
      this.element.setAttribute("aria-busy", "true");
      void work()
        .catch((error: unknown) => {
          this.#show();
          this.#say(describeError(this.app.words, error));
        })
        .finally(() => this.element.removeAttribute("aria-busy"));
    }
  }

  async #showUnjudged(move: Deed & { kind: "move" }): Promise<void> {
    const { engine, words } = this.app;
    const { record, line } = this.card;
    const longer = await engine.call("vary", { record, ply: line.steps.length, moves: [move] });
    const checking = words.say("learn.checking");
    this.#showBoard(await engine.call("line", { record: longer }), checking);
    this.#detail.textContent = checking;
  }

  async #letComputerReply(): Promise<void> {
    while (this.card.state === "replying" && this.exercise.reply && !this.signal.aborted) {
      const [card] = await Promise.all([this.exercise.reply(this.deeds), this.#table.settled]);
      const replies = card.line.steps
        .slice(-1)
        .map(({ move: { from, to } }): Deed => ({ kind: "move", from, to }));
      await this.#take(card, [...this.deeds, ...replies]);
    }
  }

  async #explain(deeds: Deed[]): Promise<void> {
    const card = await this.exercise.explain?.(deeds);
    if (card && deeds === this.deeds) {
      this.#say(this.app.words.tell(card.detail));
    }
  }

  async #take(card: Card, deeds: Deed[]): Promise<void> {
    if (card.solved) {
      noteSolved(card.solved);
    }
    const { line } = card;
    if (line.steps.length > this.card.line.steps.length + 1) {
      // The answer has the other side's reply, which is shown once the person's move has landed.
      this.#showBoard(
        { ...line, steps: line.steps.slice(0, -1) },
        this.app.words.say("puzzle.wait"),
      );
      await this.#table.settled;
    }
    this.card = card;
    this.deeds = deeds;
    if (!this.signal.aborted) {
      this.app.navigator.remember({ ...(this.app.navigator.recall() as object), deeds });
      this.#show();
      if (card.state === "solved") {
        this.app.sounds.play("end");
      }
    }
  }

  #showBoard({ game, start, steps }: Line, locked: string | null, advice: Move[] = []): void {
    const step = steps[steps.length - 1];
    const position = step?.position ?? start;
    this.#table.show({ position, last_move: step?.move, legal: this.card.legal, advice, locked });
    if (step && this.#spoken !== position.text) {
      this.app.notices.speak(describeMove(this.app.words, game, step.move, position));
    }
    this.#spoken = position.text;
  }

  #say(detail: string): void {
    this.#detail.textContent = detail;
    this.#panel.scrollTop = 0;
    this.app.notices.speak(detail);
  }

  #show(): void {
    const { app, card } = this;
    const { say, tell } = app.words;
    const { state, heading, detail, advice, line, record } = card;
    const isOpen = state === "going" || state === "missed";
    const locked = say(state === "replying" ? "play.locked-turn" : "practice.over");
    this.#showBoard(line, isOpen ? null : locked, advice ? [advice] : []);
    this.#caption.dataset.tone = tones[state];
    fill(this.#caption, html("h2", {}, tell(heading)));
    app.notices.speak(tell(heading));
    this.#say(tell(detail));

    const help = button(this.#help());
    enable(help, state !== "solved");
    const explore = (): void => app.navigator.go(linkRoute({ record }));
    fill(
      this.#tools,
      help,
      button({ label: say("home.explore"), icon: "lens", act: explore }),
      button({ ...this.exercise.next(card), ...(state === "solved" && { look: "primary" }) }),
    );
  }

  #help(): Choice {
    const { say } = this.app.words;
    switch (this.card.state) {
      case "failed":
        return { label: say("play.retry"), icon: "undo", act: () => this.#do({ kind: "back" }) };
      case "replying":
        // It does something only if the computer has failed to move.
        return {
          label: say("button.continue"),
          icon: "play",
          act: () => this.#work(() => this.#letComputerReply()),
        };
      default:
        return { label: say("play.hint"), icon: "bulb", act: () => this.#do({ kind: "hint" }) };
    }
  }
}

/** It comes back as it was left, after a reload or a look at the explorer. */
export async function exerciseScreen(
  app: App,
  exercise: Exercise,
  signal: AbortSignal,
): Promise<HTMLElement> {
  const { deeds = [] } = { ...(app.navigator.recall() as { deeds?: Deed[] } | undefined) };
  const card = await exercise.judge(deeds);
  signal.throwIfAborted();
  return new ExerciseScreen(app, exercise, card, deeds, signal).element;
}
