// A board and its pens, to play on: taps, drags and keys become proposals for the engine, which
// alone says what is legal, and why not.
import type { Game, Move, Position, Proposal } from "../engine/protocol";
import type { Words } from "../language/words";
import { Board, type Scene } from "./board";
import { makeDraggable } from "./drag";
import { arrive, isMotionReduced, swallow } from "./flights";
import { listenToKeys, onKey } from "./keys";
import { thumbWidth } from "./layout";
import { Pens } from "./pens";
import { describePoint } from "./speech";
import { at, centreOf, distance, type Vector } from "./vector";

export interface TableScene extends Scene {
  legal: Move[];
  /** Why no move can be made just now. */
  locked: string | null;
}

export interface TableListener {
  propose(proposal: Proposal): void;
  refuse(reason: string): void;
  /** The board has gone on by this one move. */
  moved(move: Move): void;
}

/** A point, or null for the shed. */
type Source = Proposal["from"];

/** Whether `after` is what the move makes of `before`, as far as the eye can tell. */
function follows(before: Position, move: Move, after: Position): boolean {
  const pieces = ({ tigers, goats, piles }: Position): number[] => [
    ...tigers,
    ...goats,
    ...piles.flatMap(({ point, height }) => Array<number>(height - 1).fill(point)),
  ];
  const gone = [move.from, move.victim].filter((point) => point !== null);
  return String([...pieces(before), move.to].sort()) === String([...pieces(after), ...gone].sort());
}

export class Table {
  readonly board: Board;
  readonly pens: Pens;
  /** Settles when the last move has been seen. */
  settled: Promise<unknown> = Promise.resolve();
  #scene: TableScene | null = null;
  #inHand: Source | undefined;
  /** Where a dragged piece was let go, from where it goes on to its point. */
  #droppedAt: Vector | null = null;

  constructor(
    private readonly words: Words,
    private readonly game: Game,
    private readonly listener: TableListener,
    signal: AbortSignal,
  ) {
    this.board = new Board(words, game, thumbWidth, signal);
    this.board.element.setAttribute("role", "group");
    this.board.element.setAttribute("aria-label", words.say("board.label"));
    this.pens = new Pens(words, game);
    this.#listenTo(this.pens.shed, null);
    this.board.points.forEach((element, point) => {
      this.#listenTo(element, point);
    });
    listenToKeys(this.board, this.#tap.bind(this), signal);
    onKey((event) => {
      if (event.key === "Escape") {
        this.#take(undefined);
      }
    }, signal);
  }

  show(scene: TableScene): void {
    const before = this.#scene?.position;
    this.#scene = scene;
    this.board.show(scene);
    this.pens.show(scene.position);
    const hasChanged = before?.text !== scene.position.text;
    this.#take(hasChanged || scene.locked ? undefined : this.#inHand);
    if (
      hasChanged &&
      before &&
      scene.last_move &&
      follows(before, scene.last_move, scene.position)
    ) {
      this.#animate(scene.last_move);
      this.listener.moved(scene.last_move);
    }
    this.#droppedAt = null;
  }

  #animate({ from, to, victim }: Move): void {
    const piece = this.board.pieceOn(to);
    const start = this.#droppedAt ?? centreOf(from === null ? this.pens.shed : this.#point(from));
    if (piece && !isMotionReduced()) {
      this.settled = Promise.all([
        arrive(piece, start),
        victim !== null && swallow(this.#point(victim), this.pens.throat),
      ]);
    }
  }

  #point(point: number): HTMLElement {
    return at(this.board.points, point);
  }

  #listenTo(handle: HTMLElement, source: Source): void {
    makeDraggable(handle, {
      lift: () => {
        const piece = source === null ? this.pens.nextGoat : this.board.pieceOn(source);
        if (!piece || piece.hidden || !this.#mayMove()) {
          return null;
        }
        this.#take(source);
        return piece;
      },
      drop: (place) => {
        this.#drop(source, place);
      },
      tap: () => {
        this.#tap(source);
      },
    });
  }

  #mayMove(): boolean {
    if (this.#scene?.locked) {
      this.listener.refuse(this.#scene.locked);
    }
    return this.#scene?.locked === null;
  }

  #drop(from: Source, place: Vector | null): void {
    const gaps = this.board.points.map((point) =>
      place ? distance(centreOf(point), place) : Infinity,
    );
    const to = gaps.indexOf(Math.min(...gaps));
    const isOnPoint = at(gaps, to) < this.board.spacing * 0.8;
    // A piece that is put back where it stood stays in hand, as after a tap.
    if (!isOnPoint || to !== from) {
      this.#take(undefined);
      if (isOnPoint) {
        this.#droppedAt = this.#offers(from).some((move) => move.to === to) ? place : null;
        this.listener.propose({ from, to });
      }
    }
  }

  #tap(source: Source): void {
    if (!this.#scene || !this.#mayMove()) {
      return;
    }
    const { position } = this.#scene;
    const from = this.#inHand;
    const isPlacing = this.#offers(null).length > 0;
    const isOwn =
      source === null ? isPlacing : !isPlacing && position[position.to_move].includes(source);
    this.#take(isOwn && source !== from ? source : undefined);
    if (isOwn) {
      return;
    }
    if (source === null) {
      this.listener.propose({ from: null, to: 0 }); // For the reason why no goat can be placed.
    } else if (from !== undefined || isPlacing) {
      this.listener.propose({ from: from ?? null, to: source });
    } else {
      const tigers = position.to_move === "tigers";
      this.listener.refuse(this.words.say(tigers ? "board.pick-tiger" : "board.pick-goat"));
    }
  }

  #offers(source: Source | undefined): Move[] {
    return this.#scene?.legal.filter((move) => move.from === source) ?? [];
  }

  /** Puts a piece in hand, or none, and marks where it can go. */
  #take(source: Source | undefined): void {
    this.#inHand = source;
    const position = this.#scene?.position;
    if (!position) {
      return;
    }
    const offers = this.#offers(source);
    this.pens.shed.setAttribute("aria-pressed", String(source === null));
    this.board.points.forEach((element, point) => {
      const offer = offers.find((move) => move.to === point);
      element.classList.toggle("target", offer !== undefined);
      element.classList.toggle(
        "victim",
        offers.some((move) => move.victim === point),
      );
      element.setAttribute(
        "aria-label",
        describePoint(this.words, this.game, position, point, offer),
      );
      if (point === source) {
        element.setAttribute("aria-pressed", "true");
      } else {
        element.removeAttribute("aria-pressed");
      }
    });
  }
}
