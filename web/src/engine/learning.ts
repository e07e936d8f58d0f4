// The part of protocol.ts that is about learning. Times are in seconds since 1970, and a log is
// the text of analysis/training/training_log.hpp.
import type { Line, Message, Moment, Move, Proposal, Side } from "./protocol";

/** What the person has done in an exercise. In practice the computer's moves are deeds too. */
export type Deed = ({ kind: "move" } & Proposal) | { kind: "hint" | "back" };

/** How an exercise stands. */
export interface Card {
  record: string;
  line: Line;
  legal: Move[];
  /** After a miss the person tries again, and after a failure takes the move back. */
  state: "going" | "missed" | "replying" | "solved" | "failed";
  heading: Message;
  detail: Message;
  advice: Move | null;
  /** The id to remember as solved. */
  solved: string | null;
  /** If the last deed has changed it. */
  log: string | null;
}

export interface CourseLesson {
  id: string;
  side: Side;
  title: Message;
  text: Message;
  evidence: Message;
  /** Their ids. */
  exercises: string[];
}

export interface Tally {
  name: Message;
  results: Message;
  blunders: Message;
  /** The latest last. */
  games: { outcome: "won" | "drawn" | "lost" | "unfinished"; mistakes: number | null }[];
}

export interface Training {
  log: string;
  /** How many games wait for the pack's verdict. */
  unjudged: number;
  /** Each is a `drill` for `practice`. */
  due: string[];
  what_is_due: Message;
  score: Tally[];
}

interface Logged {
  log: string;
  now: number;
}

export interface LearningCalls {
  course(request: Record<string, never>): CourseLesson[];
  exercise(request: { lesson: string; exercise: number; deeds: Deed[] }): Card;
  /** It is one of `bagh puzzles --json`, and forced. Only `explains` reads the pack, for a miss. */
  puzzle(request: Logged & { puzzle: string; deeds: Deed[]; explains?: boolean }): Card;
  isForced(request: { puzzle: string }): boolean;
  /** From the moment, or of the drill in its game. With a seed, the computer makes its move. */
  practice(
    request: Logged & Moment & { deeds: Deed[]; side?: Side; drill?: string; seed?: number },
  ): Card;
  /** In the game of the record. If it `judges`, the first game that needs it meets the pack. */
  training(
    request: Logged & {
      record: string;
      games: { id: string; stamp: string; record: string }[];
      judges: boolean;
    },
  ): Training;
}
