// What the person chose last.
import { type Level, levels, type Repetition } from "../engine/protocol";
import * as shelf from "./shelf";

export interface Settings {
  /** Null for the browser's. */
  language: string | null;
  /** Null for the default one. */
  game: string | null;
  level: Level;
  repetition: Repetition;
  coach: boolean;
}

const key = "bagh.settings";

/** Those that the screen shows. What another tab chooses meanwhile waits for the next screen. */
let shown: Settings | undefined;

function storedSettings(): Settings {
  const stored = { ...(shelf.read(key) as Record<string, unknown> | null) };
  return {
    language: typeof stored.language === "string" ? stored.language : null,
    game: typeof stored.game === "string" ? stored.game : null,
    level: levels.find((level) => level === stored.level) ?? "perfect",
    repetition: stored.repetition === "ban" ? "ban" : "draw",
    coach: stored.coach === true,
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
