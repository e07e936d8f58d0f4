// A game being played: it takes each action to the engine, in turn, and shows only what it has stored.
import type { App } from "../../app/app";
import type { Action, Game, Hint, Message, Play } from "../../engine/protocol";
import {
  changedElsewhere,
  deleteGame,
  findGame,
  findTwin,
  type KeptGame,
  newId,
  watchGame,
} from "../../state/library";
import { settings } from "../../state/settings";
import { onDisk } from "../../state/shelf";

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
  warning?: Message | null;
  isDrawOffered?: boolean;
  /** The computer failed to move. */
  isStuck?: boolean;
}

/** The question is put afresh from what is stored, so it is the same after a reload and in each tab. */
async function questionOf(app: App, { question, record }: KeptGame, play: Play): Promise<Asides> {
  return question === "coach" && !play.result
    ? { warning: await app.ask(play.game, "coach", { record }) }
    : { isDrawOffered: question === "draw" };
}

export interface Standing {
  kept: KeptGame;
  play: Play;
  asides: Asides;
}

/** How a stored game stands. */
export async function lookAt(app: App, game: Game, kept: KeptGame): Promise<Standing> {
  const saved = { record: kept.record, undone: kept.undone };
  const play = await app.ask(game, "play", {
    saved,
    action: { kind: "look" },
    from_file: kept.origin === "opened",
  });
  return { kept, play, asides: await questionOf(app, kept, play) };
}

export class Session implements Standing {
  kept: KeptGame;
  play: Play;
  asides: Asides;
  #queue: Promise<unknown> = Promise.resolve();
  /** Counts the person's actions. A reply that was begun before one of them is dropped. */
  #interruptions = 0;
  /** Ends the wait for that reply. */
  #interrupt: ((nothing: null) => void) | undefined;

  constructor(
    private readonly app: App,
    { kept, play, asides }: Standing,
    private readonly listener: SessionListener,
    readonly signal: AbortSignal,
  ) {
    this.kept = kept;
    this.play = play;
    this.asides = asides;
    const look = (): void => {
      this.#enqueue(() => this.#look());
    };
    watchGame(() => this.kept.id, look, signal);
    app.watchPack(play.game, look, signal);
    // A page that the browser has kept frozen has missed what other tabs did.
    addEventListener("pageshow", look, { signal });
  }

  start(): void {
    if (this.kept.origin === "new" && this.play.is_computers_turn) {
      // The game is under way without the person.
      this.#keep({ ...this.kept, origin: "played" });
    }
    this.listener.changed();
    const { game, seating, result } = this.play;
    if (seating.person && seating.level === "perfect" && !result && this.app.readsFromSite(game)) {
      this.app.attempt(() => this.app.ask(game, "prepare", { record: this.kept.record }));
    }
    this.#reply();
  }

  /** Lets the computer move, if it is its turn, after whatever held it up. */
  goOn(): void {
    this.#enqueue(async () => {
      await this.#dropQuestion();
      this.asides = {};
      this.listener.changed();
    });
  }

  act(action: Action): void {
    this.#interruptions++;
    this.#interrupt?.(null);
    const seen = this.play;
    this.#enqueue(async () => {
      // A second tap, before the first was answered, asks for the move that has just been made.
      const { last_move } = this.play;
      if (this.play !== seen && action.kind === "move" && action.to === last_move?.to) {
        return;
      }
      const question = action.kind === "move" && settings().coach ? "coach" : null;
      await this.#advance(await this.#ask(action), { origin: "played", question });
    });
  }

  /** It may wait for the network, so it holds nothing up, and is dropped if the game goes on. */
  hint(): void {
    const asked = this.#queue.then(async () => {
      const { game, saved, result, is_computers_turn } = this.play;
      const { record } = saved;
      return {
        record,
        hint: result || is_computers_turn ? null : await this.app.ask(game, "hint", { record }),
      };
    });
    const show = ({ record, hint }: Awaited<typeof asked>): void => {
      this.#enqueue(async () => {
        if (hint && record === this.play.saved.record) {
          if (this.asides.warning) {
            await this.#dropQuestion(); // Or it would hide whether the hint is proven.
          }
          this.asides = { ...this.asides, hint, warning: null };
          this.listener.changed();
        }
      });
    };
    asked.then(show, (error: unknown) => this.listener.failed(error));
  }

  offerDraw(declined: (answer: Message) => void): void {
    this.#enqueue(async () => {
      const { game, saved } = this.play;
      const answer = await this.app.ask(game, "offerDraw", { record: saved.record });
      if (answer === null) {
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
    return this.app.ask(this.play.game, "play", {
      saved: this.play.saved,
      action,
      from_file: this.kept.origin === "opened",
    });
  }

  #owesReply(): boolean {
    const { warning, isStuck } = this.asides;
    return this.play.is_computers_turn && !warning && !isStuck && !this.signal.aborted;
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
        const interrupted = new Promise<null>((resolve) => (this.#interrupt = resolve));
        const [play] = await Promise.all([
          Promise.race([reply, interrupted]),
          this.listener.settled(),
        ]);
        if (play && isWanted() && !changedElsewhere(this.kept)) {
          const question = play.offers_draw ? "draw" : null;
          await this.#advance(play, { origin: this.kept.origin, question });
        } else {
          await this.#look();
        }
      } catch (error) {
        this.asides.isStuck = true;
        throw error;
      }
    });
  }

  /** Catches up with another tab, or with a pack that has come or gone. */
  async #look(): Promise<void> {
    const stored = findGame(this.kept.id) ?? this.kept;
    const hasChanged = stored.record !== this.kept.record || stored.question !== this.kept.question;
    const { kept, play, asides } = await lookAt(this.app, this.play.game, stored);
    this.kept = kept;
    this.play = play;
    this.asides = hasChanged ? asides : this.asides;
    this.listener.changed();
  }

  async #dropQuestion(): Promise<void> {
    if (this.kept.question && !changedElsewhere(this.kept)) {
      this.#keep({ ...this.kept, question: null });
      await onDisk();
    }
  }

  async #advance(play: Play, changes: Pick<KeptGame, "origin" | "question">): Promise<void> {
    this.#keep(this.#placeFor({ ...this.kept, ...play.saved, ...changes, time: Date.now() }, play));
    await onDisk();
    this.play = play;
    this.asides = {};
    this.listener.changed();
    if (changes.question) {
      this.asides = await questionOf(this.app, this.kept, play);
      this.listener.changed();
    }
  }

  /**
   * A finished game stays as it ended, and another tab's moves stay too: what would overwrite
   * either is another game, unless it is kept already.
   */
  #placeFor(next: KeptGame, { result }: Play): KeptGame {
    if (this.play.result || changedElsewhere(this.kept)) {
      const another = { ...next, id: newId() };
      const twin = findTwin(another);
      return twin && (result || String(twin.undone) === String(next.undone))
        ? { ...next, id: twin.id }
        : another;
    }
    const twin = result && findTwin(next);
    if (!twin) {
      return next;
    }
    // What was undone has been played again, so there is no other game after all.
    deleteGame(next.id);
    return { ...next, id: twin.id };
  }

  #keep(game: KeptGame): void {
    if (game.id !== this.kept.id && !this.signal.aborted) {
      this.app.navigator.rename({ screen: "play", id: game.id });
    }
    this.kept = game;
    this.app.keep(game);
  }
}
