// The page's languages, and how one is chosen. English comes with the script, and any other is
// fetched when it is wanted.
import english from "../../../language/catalogues/en.arb";
import { fetchPackedJson } from "../site/packed";
import { type Catalogue, Words } from "./words";

export interface Language {
  code: string;
  /** In its own script. */
  name: string;
  /** The one that its speakers play. */
  game: string;
}

declare const LANGUAGES: Language[];
export const languages = LANGUAGES;

export const englishWords = new Words("en", english);
const fetched = new Map([["en", englishWords]]);

/** The first of these tags, such as "hi-IN", that the page speaks. */
export function chooseLanguage(tags: readonly string[]): string {
  const codes = tags.map((tag) => tag.toLowerCase().replace(/-.*/, ""));
  return codes.find((code) => languages.some((each) => each.code === code)) ?? "en";
}

/** Throws if it cannot be fetched. */
export async function wordsIn(code: string): Promise<Words> {
  const words =
    fetched.get(code) ?? new Words(code, (await fetchPackedJson(`language-${code}`)) as Catalogue);
  fetched.set(code, words);
  return words;
}
