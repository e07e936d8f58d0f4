// The page's languages, and how one is chosen.
import type { Failure, Game, Level, Repetition } from "../engine/protocol";
import { en, type Key, type Phrases } from "./en";
import { explain } from "./errors/explain";
import { hi } from "./hi";
import { ne } from "./ne";
import { type Facts, fill } from "./phrase";

/** Each in its own script, so that it can be found from any other. */
export const languageNames = { en: "English", hi: "हिन्दी", ne: "नेपाली" } as const;
export type LanguageCode = keyof typeof languageNames;

const phrases: Record<LanguageCode, Phrases> = { en, hi, ne };

export function isLanguageCode(code: string): code is LanguageCode {
  return Object.keys(languageNames).includes(code);
}

/** The first of these tags, such as "hi-IN", that the page speaks. */
export function chooseLanguage(tags: readonly string[]): LanguageCode {
  return tags.map((tag) => tag.toLowerCase().replace(/-.*/, "")).find(isLanguageCode) ?? "en";
}

export class Words {
  constructor(readonly code: LanguageCode) {}

  readonly say = (key: Key, facts: Facts = {}): string =>
    fill(phrases[this.code][key], facts, this.code);

  /** As a whole sentence. */
  failure(failure: Failure): string {
    return explain(failure, this.code);
  }

  title(game: Pick<Game, "name" | "title" | "builtIn">): string {
    const key = `game.${game.name}`;
    return game.builtIn && key in en ? this.say(key as Key) : game.title;
  }

  /** The solution ignores the ban, so there the top level is not called perfect. */
  level(level: Level, repetition: Repetition): string {
    return this.say(
      level === "perfect" && repetition === "ban" ? "level.strongest" : `level.${level}`,
    );
  }

  number(count: number): string {
    return count.toLocaleString(this.code);
  }

  size(bytes: number): string {
    const [count, unit] = bytes < 999_500 ? [bytes / 1e3, "kilobyte"] : [bytes / 1e6, "megabyte"];
    const maximumFractionDigits = count < 10 ? 1 : 0;
    return count.toLocaleString(this.code, { style: "unit", unit, maximumFractionDigits });
  }
}
