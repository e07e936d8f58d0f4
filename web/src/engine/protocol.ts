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

export type Sound = "move" | "kill" | "end";

export type Facts = Record<string, Message | null>;

/** What to say, as analysis/words/message.hpp has it. Text and numbers are said as they are. */
export type Message = string | number | Phrase;

interface Phrase {
  key: string;
  facts: Facts;
  /** An error's own words. */
  english?: string;
}

export interface Value {
  winner: Winner;
  /** Null for a draw, and where the pack has no distance. */
  plies: number | null;
  forced_kills: number | null;
}

export interface Place {
  name: string;
  x: number;
  y: number;
}

export interface Game {
  /** Users' text, unless the game is built in. The same goes for the title and the points' names. */
  name: string;
  title: Message;
  /** Whether the name alone gives just this game. */
  built_in: boolean;
  /** Games with the same rules key share a pack. */
  rules: string;
  points: Place[];
  lines: number[][];
  goats: number;
  captures_to_win: number;
  /** The other goats start on the board. */
  shed_at_start: number;
  /** No pack can hold such a game. */
  has_piles: boolean;
}

/** Two or more goats on one point. */
export interface Pile {
  point: number;
  height: number;
}

export interface Position {
  text: string;
  to_move: Side;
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

export interface Result {
  winner: Winner;
  heading: Message;
  cause: Message;
  /** For one who tries to move. */
  locked: Message;
}

/** An error of io/errors.hpp. */
export interface Failure {
  kind: "machine" | "input" | "not-solved" | "damage";
  code: string;
  english: string;
  words: Message;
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
  playing_level: Level;
  seats: Message;
  position: Position;
  last_move: Move | null;
  plies: number;
  /** Without those that are banned, and empty once the game is over. */
  legal: Move[];
  result: Result | null;
  is_computers_turn: boolean;
  can_undo: boolean;
  can_redo: boolean;
  /** Only after a reply: the computer offers a draw. */
  offers_draw: boolean;
  /** The person has held perfect play to a draw. */
  is_feat: boolean;
  /** `side` says whose face goes with it; none for a draw. */
  prompt: { heading: Message; detail: Message; side: Side | null };
  /** Why the person cannot move now. */
  locked: Message | null;
}

export interface Hint {
  move: Move;
  words: Message;
}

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
  from_start: boolean;
  steps: Step[];
}

/** A record, for a list. */
export interface Summary {
  /** Complete in itself, as `format_record` writes it. */
  record: string;
  /** Null for a record that has no moves and names no game. */
  game_title: Message | null;
  /** Its name, if that alone gives just this game. */
  built_in_game: string | null;
  /** Users' text: the tags Title or Event, and Date; empty if there are none. */
  title: string;
  date: string;
  plies: number;
  /** As the record states it. */
  winner: Winner | null;
  /** Their side against the computer. */
  person: Side | null;
  progress: Message;
  /** Null for a record from elsewhere. */
  seats: Message | null;
  /** Whether it is an unfinished game that `play` can go on with. */
  playable: boolean;
}

export interface ExploredMove {
  move: Move;
  /** Null with no pack. */
  value: (Value & { badge: Message; words: Message; cost: Message | null }) | null;
}

export interface Exploration {
  /** The position's value, or with no pack whose turn it is. */
  standing: Message;
  has_values: boolean;
  /** If the position itself ends the game, or the ban leaves no move. */
  result: Result | null;
  /** Best first. */
  moves: ExploredMove[];
}

export interface BookMove extends ExploredMove {
  /** The moves that are its mirror images, and so are not listed. */
  mirrors: Message | null;
  note: Message | null;
}

export interface Comment {
  mark: string;
  is_mistake: boolean;
  words: Message;
  /** If not, the move has its verdict, and `comment` has what the other moves add to that. */
  has_details: boolean;
}

/** As `bagh review --json` gives it, which has more. */
export interface Review {
  /** The start, and then each move. Heights run from 0 for the goats' win to 1 for the tigers'. */
  graph: { winner: Value["winner"]; forced: number; killed: number }[];
  kills_to_win: number;
  /** The index of the move to open at. */
  most_telling: number | null;
  /** One for each move. A mistake's better moves are kept back. */
  comments: Comment[];
  /** `ply` leads to the move that a remark is about. */
  summary: { words: Message; ply: number | null }[];
}

/** A line from the position before a mistake, by its milestones. */
export interface ToldLine {
  heading: Message;
  moves: Move[];
  /** The moment to show: how many of the moves are made, the position then, and what is on it. */
  plies: number;
  position: Position;
  arrows: Move[];
  rings: number[];
  state: Message | null;
}

/** The game's move after the moment: a blunder by the pack if `exact`, and else one in doubt. */
export interface Mistake extends Moment {
  exact: boolean;
}

export interface Lesson {
  heading: Message;
  text: Message;
  /** Both or neither. */
  position?: Position;
  moves?: Move[];
}

/** The position after so many plies of a record's main line. */
export interface Moment {
  record: string;
  ply: number;
}

/** Each call throws an `EngineError` in place of an answer that it cannot give. */
export interface GameCalls {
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
  lessons(request: { record: string }): { game: Game; lessons: Lesson[] };

  /** A new game by the record's rules, from that moment or, with `afresh`, from the game's start. */
  begin(request: Moment & { seating: Seating; date: string; afresh: boolean }): SavedGame;
  play(request: { saved: SavedGame; action: Action; from_file?: boolean }): Play;
  /** Opens the record's pack, so that a later call need not wait for that. */
  prepare(request: { record: string }): null;
  /** One channel, from -32,768 to 32,767. */
  sound(request: { sound: Sound }): { rate: number; samples: number[] };
  hint(request: { record: string }): Hint;
  coach(request: { record: string }): Message | null;
  /** Null if the computer accepts. */
  offerDraw(request: { record: string }): Message | null;

  line(request: { record: string }): Line;
  explore(request: Moment & { without_values?: boolean }): Exploration;
  /** Best first. Fails as "not-solved" with no pack. */
  book(request: Moment): BookMove[];
  /** The record of the line up to that moment, and then these moves. */
  vary(request: Moment & { moves: Proposal[] }): string;
  /** Fails as "not-solved" with no pack. */
  review(request: { record: string }): Review;
  /** On the game's move after the moment. */
  comment(request: Moment): Comment;
  /** What a short search, with no pack, holds against the game's move after the moment. */
  doubt(request: Moment): Message | null;
  task(request: Mistake): Message;
  try(request: Mistake & { move: Proposal }): { holds: boolean; words: Message; line: ToldLine };
  /** The mistake's line and a better one, if lines can show why. */
  explain(request: Mistake): {
    title: Message | null;
    starts_with_better: boolean;
    words: Message;
    lines: ToldLine[];
    caveat: Message | null;
  };
}
