// An error of the engine, as a whole sentence.
import type { Failure } from "../../engine/protocol";
import type { LanguageCode } from "../language";

export function explain(failure: Failure, language: LanguageCode): string {
  return `${failure.english.charAt(0).toLocaleUpperCase(language)}${failure.english.slice(1)}.`;
}
