// The explorer and the review: two views of one game, beside one board.
import type { App, Screen } from "../../app/app";
import { describeError } from "../../app/problem";
import { onKey } from "../../board/keys";
import { describeMove } from "../../board/speech";
import { Table } from "../../board/table";
import type { Proposal, ToldLine } from "../../engine/protocol";
import { unlockButton } from "../../sheets/unlock-sheet";
import type { Tried } from "../../state/library";
import { button, enable, topBar } from "../../ui/controls";
import { type Child, fill, html } from "../../ui/dom";
import { openExploreMenu } from "./explore-menu";
import { badgesOf, moveList } from "./move-values";
import { ReviewPanel } from "./review-panel";
import { type Bookmark, type Source, Study } from "./study";

export type Tab = "review" | "moves";

interface Memory {
  tab: Tab;
  bookmark: Bookmark;
  /** For a link, which has no kept game to store it with. */
  lastTried?: Tried | null;
}

const walks = [
  { name: "first", key: "Home", plies: -Infinity },
  { name: "previous", key: "ArrowLeft", plies: -1 },
  { name: "next", key: "ArrowRight", plies: 1 },
  { name: "last", key: "End", plies: Infinity },
] as const;

class ExploreScreen {
  readonly element: HTMLElement;
  readonly #table: Table;
  readonly #review: ReviewPanel;
  readonly #caption = html("div", { class: "caption" });
  readonly #panel = html("div", { class: "panel under-notices" });
  readonly #unlock: HTMLElement;
  readonly #tabs: Record<Tab, HTMLElement>;
  readonly #walkers: { plies: number; element: HTMLElement }[];
  #queue: Promise<void> = Promise.resolve();
  #isReviewing = false;
  #spokenPosition = "";
  /** What the panel was last filled for. */
  #subject: ToldLine[] | string = "";

  constructor(
    private readonly app: App,
    private readonly study: Study,
    private tab: Tab,
    private readonly signal: AbortSignal,
  ) {
    const { say } = app.words;
    const listener = {
      propose: this.#propose.bind(this),
      refuse: this.#refuse.bind(this),
      moved: app.sounds.ofMove,
    };
    this.#table = new Table(app.words, study.game, listener, signal);
    this.#review = new ReviewPanel(app, study, this.#change.bind(this), signal);
    this.#unlock = unlockButton(app, () => study.game, signal, "while needed");
    this.#tabs = {
      review: button({
        label: say("review.title"),
        act: () => {
          this.#change(async () => {
            if (study.isOnOtherDraft) {
              await study.keepLine();
            }
          });
          this.open("review");
        },
      }),
      moves: button({
        label: say("explore.moves"),
        act: () => {
          this.open("moves");
        },
      }),
    };
    this.#walkers = walks.map(({ name, key, plies }) => {
      const act = (): void => {
        this.#change(() => study.goTo(study.bookmark.ply + plies));
      };
      onKey((event) => {
        if (event.key === key && !event.altKey) {
          act();
        }
      }, signal);
      return {
        plies,
        element: button({
          label: say(`explore.${name}`),
          icon: name,
          look: "bare",
          repeats: true,
          act,
        }),
      };
    });
    app.watchPack(
      study.game,
      () => {
        this.open(this.tab);
      },
      signal,
    );

    const { board, pens } = this.#table;
    const more = (): void => {
      openExploreMenu(app, study, this.#keepLine.bind(this), signal);
    };
    this.element = html(
      "div",
      { class: "table explore" },
      topBar(
        { label: say("button.back"), act: app.navigator.back },
        html("h1", { class: "unseen" }, say("explore.title")),
        html("div", { class: "tabs" }, ...Object.values(this.#tabs)),
        button({ label: say("button.more"), icon: "more", look: "bare", act: more }),
      ),
      board.element,
      html("div", { class: "pens" }, pens.shed, this.#caption, pens.mouth),
      this.#panel,
      html("div", { class: "tools" }, ...this.#walkers.map(({ element }) => element)),
    );
  }

  /** A review that is new opens at its most telling move, unless `stays`. */
  open(tab: Tab, stays = false): void {
    const { study } = this;
    this.tab = tab;
    this.#isReviewing = tab === "review";
    this.#review.stopAsking();
    this.#show();
    this.#change(async () => {
      let { bookmark } = study;
      if (tab === "review") {
        const index = await study.loadReview().finally(() => {
          this.#isReviewing = false;
        });
        bookmark = stays || index === null ? bookmark : { ply: index + 1, tried: null };
      }
      await study.visit(bookmark);
    });
  }

  #change(work: () => Promise<void>): void {
    this.#queue = this.#queue.then(work).then(
      () => {
        this.#show();
        this.#fetchDetails();
      },
      (error: unknown) => {
        this.#refuse(describeError(this.app.words, error));
      },
    );
  }

  /** Nothing waits for them. */
  #fetchDetails(): void {
    this.app.attempt(async () => {
      if (await this.study.fetchDetails(this.tab === "review")) {
        this.#show();
      }
    });
  }

  #propose(proposal: Proposal): void {
    this.#change(async () => {
      if (this.#review.isAsking) {
        return this.#review.answer(proposal);
      }
      this.#review.stopAsking();
      await this.study.play(proposal);
      this.#reviewIfChanged();
    });
  }

  #keepLine(): void {
    this.#change(async () => {
      await this.study.keepLine();
      this.app.notices.show(this.app.words.say("explore.kept"));
      this.#reviewIfChanged();
    });
  }

  #reviewIfChanged(): void {
    if (this.tab === "review" && !this.study.review && !this.study.slips) {
      this.open("review", true);
    }
  }

  /** In the caption, unless that gives the reason for the end. */
  #refuse(reason: string): void {
    if (this.study.resultHere && !this.signal.aborted) {
      this.app.notices.show(reason);
      this.#show();
    } else {
      this.#show(reason);
    }
  }

  #show(refusal?: string): void {
    if (this.signal.aborted) {
      return;
    }
    const { app, study, tab } = this;
    const { position, step, exploration, bookmark } = study;
    this.#review.keepUp();
    app.navigator.remember({ tab, bookmark, lastTried: study.lastTried } satisfies Memory);
    // In a line that is being tried, the review points to the move that comes next.
    const next = tab === "review" && bookmark.tried ? study.steps[bookmark.ply]?.move : undefined;
    const moment = tab === "review" ? this.#review.moment : undefined;
    this.#table.show({
      position,
      last_move: step?.move,
      legal: exploration.moves.map(({ move }) => move),
      locked: exploration.result && app.words.tell(exploration.result.locked),
      advice: moment?.arrows ?? (next ? [next] : []),
      rings: moment?.rings ?? [],
      badges: tab === "moves" ? badgesOf(app.words, exploration.moves) : [],
    });

    const heading = step
      ? `${step.number} ${step.move.text}${study.mark}`
      : app.words.say("explore.start");
    const detail = refusal ?? this.#describePlace();
    this.#caption.dataset.tone = refusal ? "bad" : "plain";
    fill(this.#caption, html("h2", {}, heading), html("p", {}, detail));
    const comment = step?.comment ? html("blockquote", {}, step.comment) : null;
    // The panel stays where it was scrolled to, as it does while a story's lines are walked.
    const story = tab === "review" ? this.#review.lines : undefined;
    const subject = story ?? JSON.stringify([tab, bookmark, this.#review.verdict()]);
    const scrolled = subject === this.#subject ? this.#panel.scrollTop : 0;
    this.#subject = subject;
    fill(
      this.#panel,
      study.line.repetition === "ban" &&
        exploration.has_values &&
        html("small", {}, app.words.say("explore.ignores-ban")),
      ...(tab === "review" ? [...this.#reviewTab(), comment] : [comment, ...this.#movesTab()]),
    );
    this.#panel.scrollTop = scrolled;

    for (const [name, element] of Object.entries(this.#tabs)) {
      element.setAttribute("aria-pressed", String(name === tab));
    }
    for (const { plies, element } of this.#walkers) {
      enable(element, plies < 0 ? bookmark.ply > 0 : bookmark.ply < study.steps.length);
    }
    this.#speak(detail);
  }

  #describePlace(): string {
    const { exploration, resultHere } = this.study;
    return this.app.words.tell(resultHere?.cause ?? exploration.standing);
  }

  #speak(detail: string): void {
    const { words, notices } = this.app;
    const { game, step, position } = this.study;
    const move =
      step && this.#spokenPosition !== position.text
        ? describeMove(words, game, step.move, position)
        : "";
    const verdict = this.tab === "review" ? [this.#review.verdict()] : [];
    notices.speak([move, ...verdict, detail].join(" ").trim());
    this.#spokenPosition = position.text;
  }

  #note(key: string): HTMLElement {
    return html("p", {}, this.app.words.say(key));
  }

  #reviewTab(): Child[] {
    const { line, review, slips } = this.study;
    if (line.steps.length === 0) {
      return [this.#note("review.no-moves")];
    }
    if (!review && !slips) {
      return [this.#isReviewing && this.#note("review.working")];
    }
    const whyNoPack = this.app.whyNoPack(line.game);
    const noPack = whyNoPack ? this.#note(whyNoPack) : this.#unlock;
    return [...this.#review.content(), !review && noPack];
  }

  /** From moves that are being tried to the game's, or the other way. */
  #wayBack(): Child {
    const { study } = this;
    const way = (label: string, icon: "undo" | "redo", bookmark: Bookmark): HTMLElement => {
      const act = (): void => {
        this.#change(() => study.visit(bookmark));
      };
      return button({ label: this.app.words.say(label), icon, act });
    };
    const { bookmark, lastTried: tried } = study;
    if (bookmark.tried) {
      return way("explore.return", "undo", { ply: bookmark.tried.fork, tried: null });
    }
    return tried && way("explore.resume", "redo", { ply: tried.fork + tried.moves.length, tried });
  }

  #movesTab(): Child[] {
    const { app, study } = this;
    const hasValues = study.exploration.has_values;
    const whyNoValues =
      app.whyNoPack(study.game) ?? (app.hasPack(study.game) ? "explore.reading" : "explore.locked");
    return [
      ...(hasValues ? [] : [this.#note(whyNoValues), this.#unlock]),
      this.#wayBack(),
      moveList(app.words, study.exploration.moves, this.#propose.bind(this)),
      hasValues && html("small", {}, app.words.say("explore.legend")),
    ];
  }
}

export function exploreScreen(source: Source, tab: Tab): Screen {
  return async (app, signal) => {
    const memory = app.navigator.recall() as Memory | undefined;
    const study = await Study.open(app, source, signal, memory?.bookmark);
    study.lastTried ??= memory?.lastTried ?? null;
    const screen = new ExploreScreen(app, study, tab, signal);
    screen.open(memory?.tab ?? tab, memory !== undefined);
    return screen.element;
  };
}
