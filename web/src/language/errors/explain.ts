// An error of the engine, as a whole sentence. The English is the engine's own.
import type { Failure, Side } from "../../engine/protocol";
import type { LanguageCode } from "../language";
import { type Facts, fill } from "../phrase";
import { type Clause, generalClauses } from "./clause";
import { hi } from "./hi";
import { ne } from "./ne";

export const clauses: Record<LanguageCode, Record<string, Clause>> = { en: {}, hi, ne };

function clauseFor(code: string, language: LanguageCode): Clause | undefined {
  const general = Object.entries(generalClauses).find(([, codes]) => codes.includes(code));
  return clauses[language][general?.[0] ?? code];
}

/** Any text may be a user's, so it must not turn the sentence round, nor a quotation bury it. */
function shownText(name: string, text: string): string {
  const short = name === "text" ? text.replace(/^(.{80}).+/su, "$1…") : text;
  return short.replace(/[\p{Control}\p{Bidi_Control}]/gu, "\ufffd");
}

function translate(failure: Failure, language: LanguageCode): string | undefined {
  const clause = clauseFor(failure.code, language);
  if (clause === undefined) {
    return undefined;
  }
  const facts: Facts = {};
  for (const [name, fact] of Object.entries(failure.facts)) {
    if (typeof fact === "object") {
      facts[name] = translate(fact, language) ?? fact.english;
    } else {
      facts[name] = typeof fact === "string" ? shownText(name, fact) : fact;
    }
  }
  const isBySide = typeof clause === "object" && "bySide" in clause;
  return fill(isBySide ? clause[facts[clause.bySide] as Side] : clause, facts, language);
}

export function explain(failure: Failure, language: LanguageCode): string {
  const translated = translate(failure, language);
  if (translated !== undefined) {
    return `${translated}।`;
  }
  const sentence = failure.english.replace(/^[a-z]/, (letter) => letter.toUpperCase());
  return sentence.endsWith("?") ? sentence : `${sentence}.`;
}
