// What a bundled pack and a stored one have in common, and how either fails.
import { type Engine, EngineError } from "../engine/engine";
import type { PackState, PackTrouble } from "./packs";

/** As `Packs`, for one rules key. */
export interface Pack {
  state(): PackState;
  prepare(): Promise<void>;
  download(): void;
  /** The engine could not read it. */
  giveUp(): Promise<void>;
}

export class TroubleError extends Error {
  constructor(
    readonly trouble: PackTrouble,
    options?: ErrorOptions,
  ) {
    super(trouble, options);
  }
}

const unreadable = ["no-pack", "no-such-pack", "cannot-read-pack", "newer-pack"];

/** False for a failure of the engine itself, which must not cost anyone their download. */
export function isPackFailure(error: unknown): boolean {
  return (
    error instanceof EngineError &&
    (error.failure.kind === "damage" || unreadable.includes(error.failure.code))
  );
}

/** An engine that fails at this starts afresh, without the pack. */
export async function closePack(engine: Engine, rules: string): Promise<void> {
  await engine.closePack(rules).catch(() => undefined);
}
