// The games kept on this device, each under a key of its own, so that tabs do not overwrite each
// other's. What is stored here must open in every later version.
import type { Proposal, SavedGame } from "../engine/protocol";
import * as shelf from "./shelf";

export interface KeptGame extends SavedGame {
  id: string;
  /** The computer's, so that a reload does not change its reply. */
  seed: number;
  /** When it last changed, in milliseconds since 1970. */
  time: number;
  /** A "new" game has nothing to lose yet. An "opened" one is from a file, and an "entered" one from the explorer. */
  origin: "new" | "played" | "opened" | "entered";
  /** Who may have a question about the last move, which the person has not answered. */
  question?: "coach" | "draw" | null;
}

/** Moves that leave a game at the ply `fork`. */
export interface Tried {
  fork: number;
  moves: Proposal[];
  /** Whether the person began them, and not the review. */
  isEntered?: boolean;
}

const prefix = "bagh.game.";
const triedPrefix = "bagh.tried.";
const day = 24 * 60 * 60 * 1000;

export function randomNumber(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

export function newId(): string {
  return Date.now().toString(36) + randomNumber().toString(36);
}

export function newGame(saved: SavedGame, origin: KeptGame["origin"]): KeptGame {
  return { ...saved, id: newId(), seed: randomNumber(), time: Date.now(), origin };
}

export function findGame(id: string): KeptGame | null {
  const stored = shelf.read(prefix + id) as Partial<KeptGame> | null;
  return typeof stored?.record === "string"
    ? { undone: [], seed: 0, time: 0, origin: "opened", ...stored, record: stored.record, id }
    : null;
}

/** False if the browser would not store it. */
export function keepGame({ id, ...game }: KeptGame): boolean {
  return shelf.write(prefix + id, game);
}

export function deleteGame(id: string): void {
  shelf.remove(prefix + id);
  keepTried(id, null);
}

/** What was last entered beside the game, which may have changed since. */
export function findTried(id: string): Tried | null {
  return shelf.read(triedPrefix + id) as Tried | null;
}

export function keepTried(id: string, tried: Tried | null): void {
  if (tried) {
    shelf.write(triedPrefix + id, tried);
  } else if (findTried(id)) {
    shelf.remove(triedPrefix + id);
  }
}

function allGames(): KeptGame[] {
  return shelf
    .keys()
    .filter((key) => key.startsWith(prefix))
    .flatMap((key) => findGame(key.slice(prefix.length)) ?? []);
}

/** The latest first. */
export function keptGames(): KeptGame[] {
  return allGames()
    .filter((game) => game.origin !== "new")
    .sort((a, b) => b.time - a.time);
}

/** The games that come from one, by undoing its end, all have its seed. */
export function findTwin({ id, seed, record }: KeptGame): KeptGame | undefined {
  return allGames().find((game) => game.id !== id && game.seed === seed && game.record === record);
}

/** Another tab's version of the game, if that has other moves. */
export function changedElsewhere({ id, record }: KeptGame): KeptGame | null {
  const stored = findGame(id);
  return stored?.record === record ? null : stored;
}

/** They are left for a day, as another tab may be showing one. */
export function deleteUnplayedGames(): void {
  for (const game of allGames()) {
    if (game.origin === "new" && game.time < Date.now() - day) {
      deleteGame(game.id);
    }
  }
}

export function watchGame(id: () => string, changed: () => void, signal: AbortSignal): void {
  shelf.watch((key) => {
    if (key === prefix + id()) {
      changed();
    }
  }, signal);
}
