// What the person chose last.
import { type Level, levels, type Repetition } from "../engine/protocol";
import * as shelf from "./shelf";

export interface Settings {
  /** Null for the browser's. */
  language: string | null;
  /** Null for the language's own. */
  game: string | null;
  level: Level;
  repetition: Repetition;
  coach: boolean;
  sound: boolean;
  /** Whether a pack may be read from the site. Null until the person has said. */
  network: boolean | null;
  /** What puzzles are set. Empty for any. */
  puzzleSide: string;
  puzzleDifficulty: string;
  puzzleTheme: string;
}

const key = "bagh.settings";

/** Those that the screen shows. What another tab chooses meanwhile waits for the next screen. */
let shown: Settings | undefined;

function storedSettings(): Settings {
  const stored = { ...(shelf.read(key) as Record<string, unknown> | null) };
  const text = (name: string) => (typeof stored[name] === "string" ? stored[name] : null);
  return {
    language: text("language"),
    game: text("game"),
    level: levels.find((level) => level === stored.level) ?? "perfect",
    repetition: stored.repetition === "ban" ? "ban" : "draw",
    coach: stored.coach === true,
    sound: stored.sound !== false,
    network: typeof stored.network === "boolean" ? stored.network : null,
    puzzleSide: text("puzzleSide") ?? "",
    puzzleDifficulty: text("puzzleDifficulty") ?? "",
    puzzleTheme: text("puzzleTheme") ?? "",
  };
}

export function settings(): Settings {
  return (shown ??= storedSettings());
}

export function rereadSettings(): void {
  shown = storedSettings();
}

export function changeSettings(changes: Partial<Settings>): void {
  shown = { ...settings(), ...changes };
  shelf.write(key, { ...(shelf.read(key) as object | null), ...changes });
}
