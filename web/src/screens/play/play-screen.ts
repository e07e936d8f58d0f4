// A game against the computer, or between two people.
import type { App, Screen } from "../../app/app";
import { describeError } from "../../app/problem";
import { latinKey, onKey } from "../../board/keys";
import { describeMove } from "../../board/speech";
import { Table } from "../../board/table";
import { unlockButton } from "../../sheets/unlock-sheet";
import type { KeptGame } from "../../state/library";
import { changeSettings, settings } from "../../state/settings";
import { art } from "../../ui/art";
import { button, enable, titles, topBar } from "../../ui/controls";
import { fill, html, picture } from "../../ui/dom";
import { type Icon, icon } from "../../ui/icons";
import { shieldWhole } from "../../ui/shield";
import { type Commentary, commentaryOn, whyLocked } from "./commentary";
import { openPlayMenu, startAgain } from "./play-menu";
import { lookAt, Session, type Standing } from "./session";

type Answer = [label: string, act: () => void];

class PlayScreen {
  readonly element: HTMLElement;
  readonly #session: Session;
  readonly #table: Table;
  readonly #seating = html("small");
  readonly #status = html("div", { class: "status" });
  readonly #answers = html("div", { class: "answers" });
  readonly #unlock: HTMLElement;
  readonly #tools: Record<"undo" | "redo" | "hint" | "coach" | "more", HTMLButtonElement>;
  /** What was last shown and spoken, so that neither is done twice. */
  #shown = { answers: "none", position: "", plies: 0, commentary: "" };
  #isGoing = false;

  constructor(
    private readonly app: App,
    standing: Standing,
    signal: AbortSignal,
  ) {
    const { words } = app;
    const { play } = standing;
    const session = new Session(
      app,
      standing,
      {
        changed: () => {
          this.#show();
        },
        failed: (error) => {
          this.#tell(describeError(words, error));
        },
        settled: () => this.#table.settled,
      },
      signal,
    );
    this.#session = session;
    this.#table = new Table(
      words,
      play.game,
      {
        propose: (proposal) => {
          session.act({ kind: "move", ...proposal });
        },
        refuse: (reason) => {
          this.#tell(reason);
        },
        moved: app.sounds.ofMove,
      },
      signal,
    );
    this.#unlock = unlockButton(app, () => play.game, signal, "while needed");
    const tool = (label: string, name: Icon, act: () => void): HTMLButtonElement =>
      button({
        label: words.say(label),
        icon: name,
        repeats: name === "undo" || name === "redo",
        act,
      });
    this.#tools = {
      undo: tool("play.undo", "undo", () => {
        session.act({ kind: "undo" });
      }),
      redo: tool("play.redo", "redo", () => {
        session.act({ kind: "redo" });
      }),
      hint: tool("play.hint", "bulb", () => {
        session.hint();
      }),
      coach: tool("play.coach", "coach", () => {
        this.#switchCoach();
      }),
      more: tool("button.more", "more", () => {
        openPlayMenu(app, session, this.#tell.bind(this));
      }),
    };
    onKey(this.#shortcut.bind(this), signal);
    addEventListener("resize", () => this.#status.style.removeProperty("--tallest"), { signal });

    const { board, pens } = this.#table;
    this.element = html(
      "div",
      { class: "table play" },
      topBar(
        { label: words.say("button.back"), act: app.navigator.back },
        titles(words.tell(play.game.title), this.#seating),
      ),
      this.#status,
      board.element,
      html("div", { class: "pens" }, pens.shed, this.#answers, pens.mouth),
      html("div", { class: "tools" }, ...Object.values(this.#tools)),
    );
    session.start();
  }

  #shortcut(event: KeyboardEvent): void {
    const { undo, redo, hint } = this.#tools;
    const tools: Partial<Record<string, HTMLElement>> = {
      Z: event.shiftKey ? redo : undo,
      Y: redo,
      H: hint,
    };
    const tool = (event.ctrlKey || event.metaKey) && tools[latinKey(event)];
    if (tool) {
      event.preventDefault();
      tool.click();
    }
  }

  #switchCoach(): void {
    const coach = !settings().coach;
    changeSettings({ coach });
    this.#tell(this.app.words.say(coach ? "play.coach-on" : "play.coach-off"), "advice");
  }

  /** In place of the commentary's detail, unless that is a question or the reason for the end. */
  #tell(detail: string, tone: Commentary["tone"] = "bad"): void {
    const { play, asides } = this.#session;
    if (play.result || asides.warning || asides.isDrawOffered) {
      this.app.notices.show(detail);
      this.#show();
    } else {
      this.#show({ detail, tone });
    }
  }

  #show(told?: Partial<Commentary>): void {
    const { words } = this.app;
    const { play, asides } = this.#session;
    const { position, last_move, legal } = play;
    const advice = asides.hint ? [asides.hint.move] : [];
    this.#table.show({
      position,
      last_move,
      legal,
      advice,
      locked: whyLocked(words, this.#session),
    });
    this.#seating.textContent = words.tell(play.seats);

    const commentary = { ...commentaryOn(words, this.#session), ...told };
    const { heading, detail, side, tone } = commentary;
    this.#status.dataset.tone = tone;
    fill(
      this.#status,
      side ? picture(art[side]) : icon(play.is_feat ? "star" : "equals"),
      html("div", {}, html("h2", {}, heading), html("p", {}, detail)),
    );
    // It grows for large text, but does not shrink again, which would move the board at each turn.
    this.#status.style.setProperty("--tallest", `${this.#status.offsetHeight}px`);
    this.#speak(commentary, told !== undefined);
    if (play.result && this.#isGoing) {
      this.app.sounds.play("end");
    }
    this.#isGoing = !play.result;
    this.#showAnswers();

    enable(this.#tools.undo, play.can_undo);
    enable(this.#tools.redo, play.can_redo);
    enable(this.#tools.hint, !play.result && !play.is_computers_turn);
    this.#tools.coach.setAttribute("aria-pressed", String(settings().coach));
  }

  #speak({ heading, detail, tone }: Commentary, isTold: boolean): void {
    const { words, notices } = this.app;
    const { game, position, last_move, plies, is_computers_turn } = this.#session.play;
    const hasMoved = this.#shown.position !== position.text;
    if (plies < this.#shown.plies) {
      notices.speak(words.say("play.undone"));
    } else if (hasMoved && last_move) {
      notices.speak(describeMove(words, game, last_move, position));
    }
    const isNews = hasMoved || this.#shown.commentary !== heading + detail;
    if (isTold) {
      notices.speak(detail);
    } else if (isNews && (tone !== "plain" || !is_computers_turn)) {
      notices.speak(heading);
      notices.speak(detail);
    }
    this.#shown = { ...this.#shown, position: position.text, plies, commentary: heading + detail };
  }

  /** The buttons that answer what the commentary asks, the one that is advised first. */
  #answersNow(): Answer[] {
    const session = this.#session;
    const { warning, isDrawOffered, isStuck } = session.asides;
    const goOn = session.goOn.bind(session);
    if (session.play.result) {
      return [
        [
          "button.review",
          () => {
            this.app.navigator.go({ screen: "review", id: session.kept.id });
          },
        ],
        [
          "play.again",
          () => {
            startAgain(this.app, session);
          },
        ],
      ];
    }
    if (warning) {
      return [
        [
          "play.take-back",
          () => {
            session.act({ kind: "undo" });
          },
        ],
        ["play.on", goOn],
      ];
    }
    if (isDrawOffered) {
      return [
        [
          "play.accept-draw",
          () => {
            session.act({ kind: "agree-draw" });
          },
        ],
        ["play.on", goOn],
      ];
    }
    return isStuck ? [["play.retry", goOn]] : [];
  }

  #showAnswers(): void {
    const answers = this.#answersNow();
    const labels = String(answers.map(([label]) => label));
    if (labels !== this.#shown.answers) {
      if (this.#answers.isConnected) {
        shieldWhole(this.#answers);
      }
      this.#shown.answers = labels;
      const buttons = answers.map(([label, act], index) =>
        button({
          label: this.app.words.say(label),
          look: index === 0 ? "primary" : undefined,
          act,
        }),
      );
      fill(this.#answers, ...(buttons.length > 0 ? buttons : [this.#unlock]));
    }
  }
}

export function playScreen(kept: KeptGame): Screen {
  return async (app, signal) => {
    const { game } = await app.engine.call("line", { record: kept.record });
    const standing = await lookAt(app, game, kept);
    signal.throwIfAborted();
    return new PlayScreen(app, standing, signal).element;
  };
}
