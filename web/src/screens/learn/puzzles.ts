// The puzzles that are built into the site, and which of them comes next.
import { Problem } from "../../app/problem";
import { fetchPackedJson } from "../../site/packed";
import { solvedIds } from "../../state/progress";
import { settings } from "../../state/settings";

declare const GAMES_WITH_PUZZLES: string[];
export const gamesWithPuzzles = GAMES_WITH_PUZZLES;

/** As `bagh puzzles --json` gives it, which has more. */
export interface Puzzle {
  id: string;
  game: string;
  position: string;
  to_move: string;
  difficulty: string;
  theme: string;
}

export async function puzzlesOf(game: string): Promise<Puzzle[]> {
  if (!gamesWithPuzzles.includes(game)) {
    return [];
  }
  try {
    return (await fetchPackedJson(`puzzles-${game}`)) as Puzzle[];
  } catch {
    throw new Problem("app.incomplete");
  }
}

export function isWanted({ to_move, difficulty, theme }: Puzzle): boolean {
  const { puzzleSide, puzzleDifficulty, puzzleTheme } = settings();
  return (
    ["", to_move].includes(puzzleSide) &&
    ["", difficulty].includes(puzzleDifficulty) &&
    ["", theme].includes(puzzleTheme)
  );
}

/** The next that is wanted and not solved, going round from the one `after`. */
export function nextPuzzle(puzzles: Puzzle[], after?: Puzzle): Puzzle | undefined {
  const solved = solvedIds();
  const at = after ? puzzles.indexOf(after) : puzzles.length;
  return [...puzzles.slice(at + 1), ...puzzles.slice(0, at)].find(
    (each) => isWanted(each) && !solved.has(each.id),
  );
}

/** The same for all who have that date on their calendar. */
export function puzzleOfDay(puzzles: Puzzle[], date: Date): Puzzle | undefined {
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / 86_400_000;
  // From the end, so that it is seldom one that the person has met.
  return puzzles[puzzles.length - 1 - (day % puzzles.length)];
}
