// What went wrong, in the person's language.
import { EngineError } from "../engine/engine";
import type { Facts } from "../engine/protocol";
import type { Words } from "../language/words";

/** An error of the page's own. */
export class Problem extends Error {
  constructor(
    readonly key: string,
    readonly facts: Facts = {},
  ) {
    super(key);
  }
}

export function describeError(words: Words, error: unknown): string {
  if (error instanceof EngineError) {
    return words.tell(error.failure.words);
  }
  if (error instanceof Problem) {
    return words.say(error.key, error.facts);
  }
  return words.say("app.unexpected", { cause: String(error) });
}
