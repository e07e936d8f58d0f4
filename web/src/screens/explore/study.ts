// A game being explored: its own line, one line that is being tried beside it, and what the engine
// says of the place that is showing.
import type { App } from "../../app/app";
import { EngineError } from "../../engine/engine";
import type {
  Exploration,
  Game,
  Line,
  Moment,
  Position,
  Proposal,
  Review,
  ReviewedMove,
  Slip,
  Step,
} from "../../engine/protocol";

/** All that it takes to come back to a place after a reload. */
export interface Bookmark {
  ply: number;
  /** The moves that are being tried, and the ply of the game at which they leave it. */
  tried: { fork: number; moves: Proposal[] } | null;
}

interface Place extends Bookmark {
  record: string;
  line: Line;
  exploration: Exploration;
}

function isSameMove(a: Proposal, b: Proposal | undefined): boolean {
  return a.from === b?.from && a.to === b.to;
}

export class Study {
  /** Null while there is no pack, or the review has not been asked for. */
  review: Review | null = null;
  /** In place of a review: what search holds against moves, by their index. */
  slips: Map<number, Slip> | null = null;
  #place: Place;

  private constructor(
    private readonly app: App,
    readonly record: string,
    readonly line: Line,
  ) {
    const exploration = { value: null, result: null, moves: [] };
    this.#place = { ply: 0, tried: null, record, line, exploration };
  }

  /** At the bookmark, if the game still has that place, and else at its end. */
  static async open(app: App, record: string, bookmark?: Bookmark): Promise<Study> {
    const study = new Study(app, record, await app.engine.call("line", { record }));
    const end = { ply: study.line.steps.length, tried: null };
    await study.visit(bookmark ?? end).catch(() => study.visit(end));
    return study;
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

  /** The review of the move that led here, if that is one of the game's own. */
  get verdict(): ReviewedMove | undefined {
    const { ply, tried } = this.#place;
    return tried ? undefined : this.review?.moves[ply - 1];
  }

  /** The number and text of the game's move with this index. */
  nameOf(index: number): string {
    const step = this.line.steps[index];
    return step ? `${step.number} ${step.move.text}` : "";
  }

  /** Tries the moves from the game's ply `fork`, and shows the place after so many of them. */
  follow(fork: number, line: Proposal[], played: number): Promise<void> {
    const moves = line.map(({ from, to }) => ({ from, to }));
    return this.visit({ ply: fork + Math.min(played, moves.length), tried: { fork, moves } });
  }

  async visit({ ply, tried }: Bookmark): Promise<void> {
    const { app, game } = this;
    const record = tried
      ? await app.engine.call("vary", { record: this.record, ply: tried.fork, moves: tried.moves })
      : this.record;
    const line = tried ? await app.engine.call("line", { record }) : this.line;
    const exploration = await app.ask(game, "explore", { record, ply });
    this.#place = { ply, tried, record, line, exploration };
  }

  /** Along the line that is showing. To go back as far as the fork is to leave the tried moves. */
  goTo(wanted: number): Promise<void> {
    const { tried } = this.#place;
    const ply = Math.min(Math.max(wanted, 0), this.steps.length);
    return this.visit({ ply, tried: tried && ply > tried.fork ? tried : null });
  }

  /** Throws the engine's refusal if it is not legal. */
  play({ from, to }: Proposal): Promise<void> {
    const { ply, tried } = this.#place;
    if (isSameMove({ from, to }, this.steps[ply]?.move)) {
      return this.goTo(ply + 1);
    }
    const fork = tried?.fork ?? ply;
    const moves = [...(tried?.moves.slice(0, ply - fork) ?? []), { from, to }];
    return this.visit({ ply: ply + 1, tried: { fork, moves } });
  }

  /** By the pack, or else by search. If it is new, gives the index of the move to look at first. */
  async loadReview(signal: AbortSignal): Promise<number | null> {
    if (this.review && this.app.hasPack(this.game)) {
      return null;
    }
    this.review = null;
    try {
      this.review = await this.app.ask(this.game, "review", { record: this.record });
      this.slips = null;
      return this.review.decidingMove;
    } catch (error) {
      if (!(error instanceof EngineError && error.failure.kind === "not-solved")) {
        throw error;
      }
    }
    if (this.slips) {
      return null;
    }
    this.slips = await this.#search(signal);
    return [...this.slips.keys()][0] ?? null;
  }

  /** A move at a time, so that the engine is soon free if the screen is left. */
  async #search(signal: AbortSignal): Promise<Map<number, Slip>> {
    const slips = new Map<number, Slip>();
    for (const [ply, { move }] of this.line.steps.entries()) {
      signal.throwIfAborted();
      const slip = await this.app.engine.call("slip", { record: this.record, ply, move });
      if (slip) {
        slips.set(ply, slip);
      }
    }
    return slips;
  }
}
