// What went wrong, in the person's language.
import { EngineError } from "../engine/engine";
import type { Key } from "../language/en";
import type { Words } from "../language/language";
import type { Facts } from "../language/phrase";

/** An error of the page's own. */
export class Problem extends Error {
  constructor(
    readonly key: Key,
    readonly facts: Facts = {},
  ) {
    super(key);
  }
}

export function describeError(words: Words, error: unknown): string {
  if (error instanceof EngineError) {
    return words.failure(error.failure);
  }
  if (error instanceof Problem) {
    return words.say(error.key, error.facts);
  }
  return words.say("app.unexpected", { cause: String(error) });
}
