// What the page asks of the engine, and what it answers: the JSON of bindings/web/.
//
// The engine keeps no game. Each call carries a record, as text, so whatever the page has stored is
// the whole truth. A point is its index in `Game.points`.

export type Side = "tigers" | "goats";
export type Winner = Side | "draw";

/** Weakest first. */
export const levels = ["beginner", "casual", "club", "expert", "perfect"] as const;
export type Level = (typeof levels)[number];

/** A third repetition draws, or none is allowed. Every value ignores the ban. */
export const repetitions = ["draw", "ban"] as const;
export type Repetition = (typeof repetitions)[number];

export interface Value {
  winner: Winner;
  /** Null for a draw, and where the pack has no distance. */
  plies: number | null;
}

export interface Place {
  name: string;
  x: number;
  y: number;
}

export interface Game {
  /** Users' text, unless the game is built in. The same goes for the title and the points' names. */
  name: string;
  title: string;
  /** Whether the name alone gives just this game. */
  builtIn: boolean;
  /** Games with the same rules key share a pack. */
  rules: string;
  points: Place[];
  lines: number[][];
  tigers: number;
  goats: number;
  capturesToWin: number;
  openingGoats: number;
  /** The other goats start on the board. */
  shedAtStart: number;
  /** No pack can hold such a game. */
  hasPiles: boolean;
  first: Side;
  killsCompulsory: boolean;
}

/** Two or more goats on one point. */
export interface Pile {
  point: number;
  height: number;
}

export interface Position {
  text: string;
  toMove: Side;
  tigers: number[];
  /** The points with a lone goat or a pile. */
  goats: number[];
  piles: Pile[];
  /** The tigers that could neither step nor jump. */
  trapped: number[];
  shed: number;
  killed: number;
}

/** What a person asks for. A goat from the shed has no `from`. */
export interface Proposal {
  from: number | null;
  to: number;
}

export interface Move extends Proposal {
  text: string;
  victim: number | null;
}

export type Cause =
  | "last-kill"
  | "tigers-trapped"
  | "goats-blocked"
  | "repetition"
  | "resignation"
  | "agreement"
  | "ban"
  | "adjudication"
  | "forfeit"
  | "stated";

export interface Result {
  winner: Winner;
  cause: Cause;
}

/** An error of io/errors.hpp. */
export interface Failure {
  kind: "machine" | "input" | "not-solved" | "damage";
  code: string;
  facts: Record<string, string | number | Failure>;
  english: string;
}

export interface Seating {
  /** The person's side; null when two people play. */
  person: Side | null;
  /** The level that was asked for. */
  level: Level;
}

/** All that there is to store of a game in progress. */
export interface SavedGame {
  /** With the window's tags: Date, Mode, Level and WantedLevel. */
  record: string;
  /** What Redo would play, the next first. */
  undone: string[];
}

export type Action =
  | { kind: "look" | "undo" | "redo" | "agree-draw" }
  | ({ kind: "move" } & Proposal)
  | { kind: "resign"; side: Side }
  /** The computer moves. The seed is a whole number below 2 ** 53. */
  | { kind: "reply"; seed: number };

export interface Play {
  saved: SavedGame;
  game: Game;
  repetition: Repetition;
  seating: Seating;
  /** The level to show: the stand-in, while there is no pack or if it made a move of a finished game. */
  playingLevel: Level;
  position: Position;
  lastMove: Move | null;
  plies: number;
  /** Without those that are banned, and empty once the game is over. */
  legal: Move[];
  result: Result | null;
  isComputersTurn: boolean;
  canUndo: boolean;
  canRedo: boolean;
  /** The goats still to be placed before the tigers' first move, if the opening has several. */
  openingLeft: number;
  /** The tigers are to move, and the rules leave them nothing but a kill. */
  mustKill: boolean;
  /** Once more, and the position draws by repetition. */
  hasStoodTwice: boolean;
  /** Only after a reply: the computer offers a draw. */
  offersDraw: boolean;
  /** The game is drawn, from a drawn start, and its tags say that perfect made every reply. */
  heldPerfect: boolean;
}

export interface Hint {
  move: Move;
  /** Null if it comes from search, and so is not proven. */
  value: Value | null;
}

/** The last move made its side's result worse, or seems to have cost a goat. */
export interface Warning {
  /** What the game is worth now. Null if search saw only that a goat is lost. */
  value: Value | null;
  /** False if search found it: the win then comes within so many plies. */
  exact: boolean;
}

export type DrawAnswer =
  "accepted" | "game-over" | "goats-in-shed" | "expects-to-win" | "expects-a-kill";

export interface Step {
  move: Move;
  /** "12." or "12...". */
  number: string;
  /** After the move. */
  position: Position;
  /** Users' text. */
  comment: string;
}

/** A record's main line. */
export interface Line {
  game: Game;
  repetition: Repetition;
  start: Position;
  /** Whether `start` is the game's own. */
  fromStart: boolean;
  steps: Step[];
}

/** A record, for a list. */
export interface Summary {
  /** Complete in itself, as `format_record` writes it. */
  record: string;
  /** Empty for a record that has no moves and names no game. */
  gameTitle: string;
  /** Users' text: the tags Title or Event, and Date; empty if there are none. */
  title: string;
  date: string;
  plies: number;
  /** Null while the game goes on. */
  winner: Winner | null;
  /** Null for a record from elsewhere. The level is the one that the whole game was against. */
  seating: Seating | null;
  repetition: Repetition;
  /** Whether it is an unfinished game that `play` can go on with. */
  playable: boolean;
}

export interface ExploredMove {
  move: Move;
  /** Null with no pack. */
  value: Value | null;
  /** For a drawing move, how many answers it has, and how many of them lose. */
  replies: number;
  losingReplies: number;
}

export interface Exploration {
  value: Value | null;
  /** If the position itself ends the game, or the ban leaves no move. */
  result: Result | null;
  /** Best first. */
  moves: ExploredMove[];
}

/** The room for error at one turn: how many moves there were, and how many kept the result. */
export interface Room {
  legal: number;
  safe: number;
}

export interface ReviewedMove {
  verdict: "best" | "slower" | "blunder";
  /** It kept a win or a loss whose distance is not known, so it may not be the best. */
  unranked: boolean;
  /** The kills that it gave up within a draw. Null with a pack that has no forced kills. */
  conceded: number | null;
  /** "??", "?", "?!", "!" or empty. */
  mark: string;
  value: Value;
  /** Of the position before. */
  best: Value;
  onlyMove: boolean;
  repeats: boolean;
  better: Move[];
  /** Before the move. Null if the game was already lost. */
  room: Room | null;
  /** For the moves that narrowed their own side's room most, the room at its next turn. */
  narrowedTo: Room | null;
  /** If it kept the result but gave up a goat: a move that keeps it too, and offers none. */
  savingMove: Move | null;
}

export interface Milestone {
  /** The reply to the line's first move is 1. */
  ply: number;
  event: "kill" | "trap" | "end";
  move: Move;
  /** The goats killed in the whole game, or the tigers trapped. */
  count: number;
}

/** One line of best play after the move `first`. */
export interface StoryLine {
  first: Move;
  winner: Winner;
  /** False if it may not be the shortest. */
  exact: boolean;
  moves: Move[];
  milestones: Milestone[];
}

/** A blunder beside a move that holds, as analysis/review/story.hpp explains. */
export interface Story {
  played: StoryLine;
  holding: StoryLine;
  commonPlies: number;
  partsIn: "played" | "holding";
  parting: Milestone;
  shared: Milestone | null;
}

export interface Refutation {
  line: StoryLine;
  /** It wins on the board, but draws by repetition in this game. */
  repeats: boolean;
}

/** What a short search holds against a move. It is not proven. */
export interface Slip {
  move: Move;
  loss: "goat" | "game";
  better: Move;
  /** After the move, to the kill or the end. */
  line: Move[];
  plies: number;
}

export interface Tally {
  moves: number;
  /** Both are null if there were no distances to rank some move by. */
  best: number | null;
  slower: number | null;
  blunders: number;
}

export interface Review {
  start: Value;
  /** One for each step of the line. */
  moves: ReviewedMove[];
  tigers: Tally;
  goats: Tally;
  /** Indices in `moves`. */
  decidingMove: number | null;
  ignoredRepetition: number | null;
}

export interface Lesson {
  topic: "placing" | "stepping" | "killing" | "trapping";
  position: Position;
  moves: Move[];
}

/** The position after so many plies of a record's main line. */
export interface Moment {
  record: string;
  ply: number;
}

/** Each call throws an `EngineError` in place of an answer that it cannot give. */
export interface Calls {
  /** The built-in games, the default first. */
  games(request: Record<string, never>): Game[];
  /** A record from the parts of a link, in any notation. `game` is a built-in name, never a path. */
  compose(request: {
    game?: string;
    position?: string;
    moves?: string;
    repetition?: string;
  }): string;
  /** The records in a file's bytes, given in base 64. Any that name no game are read in `game`. */
  read(request: { base64: string; game: string }): {
    records: Summary[];
    /** `before` has the moves before a mistake, if there are any. */
    refused: (Failure & { before?: Summary })[];
    /** Where a record is not UTF-8, disagrees with itself, or is read in another game. */
    notes: Failure[];
  };
  summarise(request: { record: string }): Summary;
  lessons(request: { record: string }): { game: Game; repetition: Repetition; lessons: Lesson[] };

  /** A new game by the record's rules, from that moment or, with `afresh`, from the game's start. */
  begin(request: Moment & { seating: Seating; date: string; afresh: boolean }): SavedGame;
  play(request: { saved: SavedGame; action: Action }): Play;
  hint(request: { record: string }): Hint;
  coach(request: { record: string }): Warning | null;
  offerDraw(request: { record: string }): DrawAnswer;

  line(request: { record: string }): Line;
  explore(request: Moment): Exploration;
  /** The record of the line up to that moment, and then these moves. */
  vary(request: Moment & { moves: Proposal[] }): string;
  /** Fails as "not-solved" with no pack. */
  review(request: { record: string }): Review;
  /** Of the move that follows the moment. Null unless it is a blunder on the board. */
  story(request: Moment): Story | null;
  /** Null if the move, tried at that moment, keeps the result. */
  refute(request: Moment & { move: Proposal }): Refutation | null;
  /** The same by search, which needs no pack. */
  slip(request: Moment & { move: Proposal }): Slip | null;
}
