// A sentence with gaps, and how its facts fill them.

export type Facts = Record<string, string | number>;

/** Facts are named in braces. With two forms, the fact that is named by `by` picks one. */
export type Phrase = string | { by: string; one: string; other: string };

export function fill(phrase: Phrase, facts: Facts, locale: string): string {
  const text =
    typeof phrase === "string" ? phrase : facts[phrase.by] === 1 ? phrase.one : phrase.other;
  return text.replace(/\{(\w+)\}/g, (gap, name: string) => {
    const fact = facts[name] ?? gap;
    return typeof fact === "number" ? fact.toLocaleString(locale) : fact;
  });
}
