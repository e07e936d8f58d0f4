// A game being explored: its own line, one line that is being tried beside it, and what the engine
// says of the place that is showing.
import type { App } from "../../app/app";
import { resultOf } from "../../app/endings";
import { nullIfNotSolved } from "../../engine/engine";
import type {
  Exploration,
  Game,
  Line,
  Message,
  Moment,
  Position,
  Proposal,
  Result,
  Review,
  Step,
} from "../../engine/protocol";
import { pause } from "../../site/pause";
import {
  changedElsewhere,
  findTried,
  type KeptGame,
  keepTried,
  newGame,
  type Tried,
} from "../../state/library";
import { onDisk } from "../../state/shelf";

/** All that it takes to come back to a place after a reload. */
export interface Bookmark {
  ply: number;
  tried: Tried | null;
}

/** A kept game, or the record in a link. */
export type Source = KeptGame | string;

interface Place extends Bookmark {
  record: string;
  line: Line;
  exploration: Exploration;
}

function isSameMove(a: Proposal, b: Proposal | undefined): boolean {
  return a.from === b?.from && a.to === b.to;
}

function recordOf(source: Source): string {
  return typeof source === "string" ? source : source.record;
}

const detailsAfterMs = 150;

export class Study {
  /** Null while there is no pack, or the review has not been asked for. */
  review: Review | null = null;
  /** In place of a review: what search holds against moves, by their index. */
  slips: Map<number, Message> | null = null;
  /** The moves that the person tried last, which wait while other places are visited. */
  lastTried: Tried | null = null;
  #place: Place;

  private constructor(
    private readonly app: App,
    private source: Source,
    public line: Line,
    /** How the game ended, if it did. */
    public result: Result | null,
    private readonly signal: AbortSignal,
  ) {
    const { record } = this;
    const exploration = { standing: "", has_values: false, result: null, moves: [] };
    this.#place = { ply: 0, tried: null, record, line, exploration };
  }

  /** At the bookmark, if the game still has that place, and else at its end. */
  static async open(
    app: App,
    source: Source,
    signal: AbortSignal,
    bookmark?: Bookmark,
  ): Promise<Study> {
    const record = recordOf(source);
    const line = await app.engine.call("line", { record });
    const study = new Study(app, source, line, await resultOf(app.engine, record), signal);
    const end = { ply: study.line.steps.length, tried: null };
    const tried = typeof source === "string" ? null : findTried(source.id);
    study.lastTried =
      tried &&
      (await study.#vary(tried).then(
        () => tried,
        () => null,
      ));
    await study.visit(bookmark ?? end).catch(() => study.visit(end));
    return study;
  }

  get record(): string {
    return recordOf(this.source);
  }

  /** Whether the person is writing the game here. Any other game stays as it is. */
  get #isDraft(): boolean {
    return this.#entered !== null || (this.line.steps.length === 0 && !this.result);
  }

  get #entered(): KeptGame | null {
    return typeof this.source !== "string" && this.source.origin === "entered" ? this.source : null;
  }

  /** Whether the line that is showing is another ending that the person has given their draft. */
  get isOnOtherDraft(): boolean {
    return this.#isDraft && this.#place.tried?.isEntered === true;
  }

  /** What Share and Save give, which is never a line of the review's. */
  get personsRecord(): string {
    return this.isOnOtherDraft ? this.#place.record : this.record;
  }

  get game(): Game {
    return this.line.game;
  }

  get bookmark(): Bookmark {
    return { ply: this.#place.ply, tried: this.#place.tried };
  }

  get moment(): Moment {
    return { record: this.#place.record, ply: this.#place.ply };
  }

  /** Of the line that is showing. */
  get steps(): Step[] {
    return this.#place.line.steps;
  }

  /** The move that led here. */
  get step(): Step | undefined {
    return this.steps[this.#place.ply - 1];
  }

  get position(): Position {
    return this.step?.position ?? this.line.start;
  }

  get exploration(): Exploration {
    return this.#place.exploration;
  }

  /** If the game ended here, or the position itself ends any game. */
  get resultHere(): Result | null {
    const { ply, tried, exploration } = this.#place;
    return (!tried && ply === this.line.steps.length && this.result) || exploration.result;
  }

  /** The review's mark on the move that led here, if that is one of the game's own. */
  get mark(): string {
    const { ply, tried } = this.#place;
    return (tried ? undefined : this.review?.comments[ply - 1]?.mark) ?? "";
  }

  /** The number, text and mark of the game's move with this index. */
  nameOf(index: number): string {
    const step = this.line.steps[index];
    return step
      ? `${step.number} ${step.move.text}${this.review?.comments[index]?.mark ?? ""}`
      : "";
  }

  /** Tries the moves from the game's ply `fork`, and shows the place after so many of them. */
  follow(fork: number, line: Proposal[], played: number): Promise<void> {
    const moves = line.map(({ from, to }) => ({ from, to }));
    return this.visit({ ply: fork + Math.min(played, moves.length), tried: { fork, moves } });
  }

  async visit({ ply, tried }: Bookmark): Promise<void> {
    const { app, game } = this;
    const record = tried ? await this.#vary(tried) : this.record;
    const line = tried ? await app.engine.call("line", { record }) : this.line;
    const exploration = await app.ask(game, "explore", {
      record,
      ply,
      without_values: app.readsFromSite(game),
    });
    if (tried?.isEntered && tried !== this.lastTried) {
      await this.#keepTried(tried);
    }
    this.#place = { ply, tried, record, line, exploration };
  }

  /**
   * What `visit` and the review leave out while the pack is read from the site: the values of the
   * moves from here, or what the other moves add to the verdict on the last. True if they are news.
   */
  async fetchDetails(ofReview: boolean): Promise<boolean> {
    const { app, game, review } = this;
    const place = this.#place;
    const { record, ply, tried } = place;
    // Someone who walks quickly along a line pays only for the place where they stop.
    await pause(detailsAfterMs);
    if (place !== this.#place || !app.hasPack(game) || this.signal.aborted) {
      return false;
    }
    if (ofReview && !tried) {
      if (review?.comments[ply - 1]?.has_details !== false) {
        return false;
      }
      const comment = await app
        .ask(game, "comment", { record, ply: ply - 1 })
        .catch(nullIfNotSolved);
      if (comment) {
        review.comments[ply - 1] = comment;
      }
    } else if (place.exploration.has_values) {
      return false;
    } else {
      place.exploration = await app.ask(game, "explore", { record, ply });
    }
    return place === this.#place;
  }

  #vary({ fork, moves }: Tried): Promise<string> {
    return this.app.engine.call("vary", { record: this.record, ply: fork, moves });
  }

  async #keepTried(tried: Tried): Promise<void> {
    this.lastTried = tried;
    if (typeof this.source !== "string") {
      keepTried(this.source.id, tried);
      await onDisk();
    }
  }

  /** Along the line that is showing. To go back as far as the fork is to leave the tried moves. */
  goTo(wanted: number): Promise<void> {
    const { tried } = this.#place;
    const ply = Math.min(Math.max(wanted, 0), this.steps.length);
    return this.visit({ ply, tried: tried && ply > tried.fork ? tried : null });
  }

  /** A move at the end of a draft makes it longer. Throws the engine's refusal if it is not legal. */
  async play({ from, to }: Proposal): Promise<void> {
    const { ply, tried } = this.#place;
    if (isSameMove({ from, to }, this.steps[ply]?.move)) {
      return this.goTo(ply + 1);
    }
    const fork = tried?.fork ?? ply;
    const moves = [...(tried?.moves.slice(0, ply - fork) ?? []), { from, to }];
    if (this.#isDraft && !tried && ply === this.steps.length && !this.result) {
      return this.#become(await this.#vary({ fork, moves }), ply + 1, this.#entered);
    }
    const isEntered = tried ? tried.isEntered : true;
    return this.visit({ ply: ply + 1, tried: { fork, moves, isEntered } });
  }

  /** Goes on with the line that is showing as a game of its own. */
  async keepLine(): Promise<void> {
    const { source } = this;
    const { record, ply, tried } = this.#place;
    await this.#become(record, ply, null);
    this.lastTried = null;
    if (typeof source !== "string" && tried?.isEntered) {
      keepTried(source.id, null);
    }
  }

  /** Keeps the record in place of `earlier`, unless another tab has changed that. */
  async #become(record: string, ply: number, earlier: KeptGame | null): Promise<void> {
    const { app } = this;
    const line = await app.engine.call("line", { record });
    const result = await resultOf(app.engine, record);
    const kept =
      earlier && !changedElsewhere(earlier)
        ? { ...earlier, record, time: Date.now() }
        : newGame({ record, undone: [] }, "entered");
    app.keep(kept);
    if (kept.id !== earlier?.id && !this.signal.aborted) {
      app.navigator.rename({ screen: "explore", id: kept.id });
    }
    await onDisk();
    this.source = kept;
    this.line = line;
    this.result = result;
    this.review = this.slips = null;
    await this.visit({ ply, tried: null });
  }

  /** By the pack, or else by search. If it is new, gives the index of the move to look at first. */
  async loadReview(): Promise<number | null> {
    if (this.review && this.app.hasPack(this.game)) {
      return null;
    }
    this.review = null;
    this.review = await this.app
      .ask(this.game, "review", { record: this.record })
      .catch(nullIfNotSolved);
    if (this.review) {
      this.slips = null;
      return this.review.most_telling;
    }
    if (this.slips) {
      return null;
    }
    this.slips = await this.#search();
    return [...this.slips.keys()][0] ?? null;
  }

  /** A move at a time, so that the engine is soon free if the screen is left. */
  async #search(): Promise<Map<number, Message>> {
    const slips = new Map<number, Message>();
    for (const ply of this.line.steps.keys()) {
      this.signal.throwIfAborted();
      const slip = await this.app.engine.call("doubt", { record: this.record, ply });
      if (slip) {
        slips.set(ply, slip);
      }
    }
    return slips;
  }
}
