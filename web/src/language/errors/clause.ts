// How an error of the engine is worded in a language other than English.
import type { Side } from "../../engine/protocol";
import type { Phrase } from "../phrase";

/**
 * It has no full stop, as it may be the cause in another. It names no fact that is itself in
 * English; a side's name, in the fact that is named by `bySide`, picks one of two forms.
 */
export type Clause = Phrase | ({ bySide: string } & Record<Side, string>);

/** Each of these clauses stands for several codes, whose differences would not help a player. */
export const generalClauses = {
  "bad-game-file": [
    "bad-game-name",
    "bad-goats-on-point",
    "bad-point-name",
    "field-given-twice",
    "field-missing",
    "field-not-a-number",
    "field-not-a-side",
    "field-not-text",
    "field-not-true-or-false",
    "field-not-whole",
    "game-file-too-deep",
    "game-file-too-long",
    "in-game-field",
    "in-game-file",
    "jump-and-step-between-points",
    "misspelt-field",
    "not-a-list-of-lines",
    "not-a-list-of-points",
    "not-an-object",
    "not-json",
    "not-points-with-goats",
    "point-on-no-line",
    "point-repeated",
    "points-coincide",
    "two-jumps-between-points",
    "unknown-field",
    "unknown-point",
    "wrong-number-of-lines",
    "wrong-number-of-points",
  ],
  "too-symmetrical": ["board-too-regular", "too-many-symmetries"],
  "not-text": ["not-utf16", "records-not-text"],
  "bad-pack": [
    "bad-checksum",
    "no-pack",
    "pack-checksum",
    "pack-cut",
    "pack-damaged",
    "pack-game",
    "senseless-ledger",
    "senseless-pack",
  ],
  "unreadable-pack": ["cannot-read-pack", "no-such-pack"],
  "too-new-pack": ["newer-format", "newer-pack"],
  "inner-fault": ["bad-request", "file-system", "no-thread", "system"],
};
