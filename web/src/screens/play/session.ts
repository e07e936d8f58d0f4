// A game being played: it takes each action to the engine, in turn, and stores the game at once.
import type { App } from "../../app/app";
import type { Action, DrawAnswer, Hint, Play, Warning } from "../../engine/protocol";
import { deleteGame, findGame, type KeptGame, newId, watchGame } from "../../state/library";
import { settings } from "../../state/settings";

export interface SessionListener {
  changed(): void;
  failed(error: unknown): void;
  /** Settles when the last move has been seen, and the computer may answer it. */
  settled(): Promise<unknown>;
}

/** What lasts only until the game next changes. */
interface Asides {
  hint?: Hint;
  /** The computer does not reply until the person has heeded or dismissed this. */
  warning?: Warning | null;
  isDrawOffered?: boolean;
  /** The computer failed to move. */
  isStuck?: boolean;
}

export class Session {
  asides: Asides = {};
  #queue: Promise<unknown> = Promise.resolve();
  /** Counts the person's actions. A reply that was begun before one of them is dropped. */
  #interruptions = 0;
  /** The game as it last ended, if play has gone on since. */
  #ended: KeptGame | null = null;

  constructor(
    private readonly app: App,
    public kept: KeptGame,
    public play: Play,
    private readonly listener: SessionListener,
    readonly signal: AbortSignal,
  ) {
    const look = (): void => {
      this.#enqueue(() => this.#look());
    };
    watchGame(() => this.kept.id, look, signal);
    app.watchPack(play.game, look, signal);
    // A page that the browser has kept frozen has missed what other tabs did.
    addEventListener("pageshow", look, { signal });
  }

  /** Lets the computer move, if it is its turn, after whatever held it up. */
  goOn(): void {
    this.asides = {};
    this.listener.changed();
    this.#reply();
  }

  act(action: Action): void {
    this.#interruptions++;
    const seen = this.play;
    this.#enqueue(async () => {
      // A second tap, before the first was answered, asks for the move that has just been made.
      const { lastMove } = this.play;
      if (this.play !== seen && action.kind === "move" && action.to === lastMove?.to) {
        return;
      }
      const play = await this.#ask(action);
      this.#store(play, "played");
      this.#show(play);
      if (action.kind === "move" && settings().coach && !play.result) {
        this.asides.warning = await this.app.ask(play.game, "coach", { record: play.saved.record });
        this.listener.changed();
      }
    });
  }

  hint(): void {
    this.#enqueue(async () => {
      const { game, saved, result, isComputersTurn } = this.play;
      if (!result && !isComputersTurn) {
        this.asides.hint = await this.app.ask(game, "hint", { record: saved.record });
        this.asides.warning = null; // Or it would hide whether the hint is proven.
        this.listener.changed();
      }
    });
  }

  offerDraw(declined: (answer: Exclude<DrawAnswer, "accepted">) => void): void {
    this.#enqueue(async () => {
      const { game, saved } = this.play;
      const answer = await this.app.ask(game, "offerDraw", { record: saved.record });
      if (answer === "accepted") {
        this.act({ kind: "agree-draw" });
      } else {
        declined(answer);
      }
    });
  }

  #enqueue(work: () => Promise<void>): void {
    this.#queue = this.#queue.then(work).then(
      () => {
        this.#reply();
      },
      (error: unknown) => {
        this.listener.failed(error);
        this.#reply();
      },
    );
  }

  #ask(action: Action): Promise<Play> {
    return this.app.ask(this.play.game, "play", { saved: this.play.saved, action });
  }

  #owesReply(): boolean {
    const { warning, isStuck } = this.asides;
    return this.play.isComputersTurn && !warning && !isStuck && !this.signal.aborted;
  }

  #reply(): void {
    if (!this.#owesReply()) {
      return;
    }
    const interruptions = this.#interruptions;
    const isWanted = (): boolean => interruptions === this.#interruptions && this.#owesReply();
    this.#enqueue(async () => {
      if (!isWanted()) {
        return;
      }
      try {
        const reply = this.#ask({ kind: "reply", seed: this.kept.seed });
        const [play] = await Promise.all([reply, this.listener.settled()]);
        if (isWanted() && !this.#wasChangedElsewhere()) {
          this.#store(play, this.kept.origin);
          this.#show(play);
        } else {
          await this.#look();
        }
      } catch (error) {
        this.asides.isStuck = true;
        throw error;
      }
    });
  }

  #wasChangedElsewhere(): boolean {
    const stored = findGame(this.kept.id);
    return stored !== null && stored.record !== this.kept.record;
  }

  /** Catches up with another tab, or with a pack that has come or gone. */
  async #look(): Promise<void> {
    const wasChanged = this.#wasChangedElsewhere();
    const kept = (wasChanged && findGame(this.kept.id)) || this.kept;
    const saved = { record: kept.record, undone: kept.undone };
    this.play = await this.app.ask(this.play.game, "play", { saved, action: { kind: "look" } });
    this.kept = kept;
    this.asides = wasChanged ? {} : this.asides;
    this.listener.changed();
  }

  /**
   * A finished game stays as it ended, and another tab's moves stay too: what would overwrite
   * either is kept as another game.
   */
  #store(play: Play, origin: KeptGame["origin"]): void {
    const { id } = this.kept;
    if (this.play.result) {
      this.#ended = this.kept;
    }
    if (play.saved.record === this.#ended?.record) {
      // What was undone has been played again, so there is no other game after all.
      if (id !== this.#ended.id && !this.#wasChangedElsewhere()) {
        deleteGame(id);
      }
      this.kept = this.#ended;
    } else {
      const isAnother = this.play.result !== null || this.#wasChangedElsewhere();
      const newer = { id: isAnother ? newId() : id, time: Date.now(), origin };
      this.kept = { ...this.kept, ...play.saved, ...newer };
    }
    this.app.keep(this.kept);
    if (this.kept.id !== id && !this.signal.aborted) {
      this.app.navigator.rename({ screen: "play", id: this.kept.id });
    }
  }

  #show(play: Play): void {
    this.play = play;
    this.asides = { isDrawOffered: play.offersDraw };
    this.listener.changed();
  }
}
