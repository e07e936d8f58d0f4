// The page's languages, from the catalogues that the window has too, and how one is chosen.
import { IntlMessageFormat } from "intl-messageformat";

import en from "../../../language/catalogues/en.arb";
import hi from "../../../language/catalogues/hi.arb";
import ne from "../../../language/catalogues/ne.arb";
import type { Facts, Message } from "../engine/protocol";

const catalogues = { en, hi, ne };

export type LanguageCode = keyof typeof catalogues;

export const languageCodes = Object.keys(catalogues) as LanguageCode[];

export function isLanguageCode(code: string): code is LanguageCode {
  return Object.keys(catalogues).includes(code);
}

/** The first of these tags, such as "hi-IN", that the page speaks. */
export function chooseLanguage(tags: readonly string[]): LanguageCode {
  return tags.map((tag) => tag.toLowerCase().replace(/-.*/, "")).find(isLanguageCode) ?? "en";
}

/** It does what `Catalogue` of language/catalogue.hpp does. */
export class Words {
  readonly #locale: string;
  readonly #formats = new Map<string, IntlMessageFormat>();

  constructor(readonly code: LanguageCode) {
    this.#locale = `${code}-u-nu-latn`;
  }

  readonly say = (key: string, facts: Facts = {}): string => this.tell({ key, facts });

  readonly tell = (message: Message | null): string => {
    if (message === null || typeof message !== "object") {
      return String(message ?? "");
    }
    const { key, facts, english } = message;
    const pattern = catalogues[this.code][key];
    if (pattern === undefined || (english !== undefined && this.code === "en")) {
      return english ?? key;
    }
    const format =
      this.#formats.get(key) ??
      new IntlMessageFormat(pattern, this.#locale, undefined, { ignoreTag: true });
    this.#formats.set(key, format);
    const values = Object.entries(facts).map(
      ([name, fact]) => [name, this.#fact(name, fact)] as const,
    );
    return String(format.format(Object.fromEntries(values)));
  };

  #fact(name: string, fact: Message | null): string | number {
    if (typeof fact === "number") {
      return fact;
    }
    const text = this.tell(fact);
    return /^[A-Z]/.test(name) ? text.replace(/^[a-z]/, (letter) => letter.toUpperCase()) : text;
  }

  number(count: number): string {
    return count.toLocaleString(this.#locale);
  }

  size(bytes: number): string {
    const [count, unit] = bytes < 999_500 ? [bytes / 1e3, "kilobyte"] : [bytes / 1e6, "megabyte"];
    const maximumFractionDigits = count < 10 ? 1 : 0;
    return count.toLocaleString(this.#locale, { style: "unit", unit, maximumFractionDigits });
  }
}
