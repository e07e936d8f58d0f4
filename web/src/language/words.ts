// Says messages in one language.
import { IntlMessageFormat } from "intl-messageformat";

import type { Facts, Message } from "../engine/protocol";

/** A file of language/catalogues. */
export type Catalogue = Partial<Record<string, string>>;

/** It does what `Catalogue` of language/catalogue.hpp does. */
export class Words {
  readonly #locale: string;
  readonly #formats = new Map<string, IntlMessageFormat>();

  constructor(
    readonly code: string,
    private readonly catalogue: Catalogue,
  ) {
    this.#locale = `${code}-u-nu-latn`;
  }

  readonly say = (key: string, facts: Facts = {}): string => this.tell({ key, facts });

  readonly tell = (message: Message | null): string => {
    if (message === null || typeof message !== "object") {
      return String(message ?? "");
    }
    const { key, facts, english } = message;
    const pattern = this.catalogue[key];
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
