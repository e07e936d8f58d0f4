// What a bundled pack and a stored one have in common, and what is done when either fails the engine.
import { EngineError } from "../engine/engine";
import { type PackState, TroubleError } from "./state";

/** The pack for one rules key. */
export interface Pack {
  state(): PackState;
  download(): void;
  cancel(): void;
  /** If it is ready, gives it to the engine: unless `afresh`, only if the engine lacks it. */
  open(afresh: boolean): Promise<void>;
  /** Looks for the cause of a failure that has come twice, in what the device has stored. */
  examine?(): Promise<void>;
  /** Takes it from the engine, and deletes nothing. `isDamage` is the engine's own opinion. */
  setAside(isDamage: boolean): Promise<void>;
}

const refusals = ["no-pack", "no-such-pack", "cannot-read-pack", "newer-pack"];

function isDamage(error: unknown): boolean {
  return error instanceof EngineError && error.failure.kind === "damage";
}

export function isPackFailure(error: unknown): boolean {
  return (
    error instanceof TroubleError ||
    isDamage(error) ||
    (error instanceof EngineError && refusals.includes(error.failure.code))
  );
}

/**
 * Makes a call with the pack if that can be done, and otherwise without. A failure proves nothing
 * against the pack: iOS spoils the Blobs of a page that is put away, while the store stays sound.
 */
export async function callWith<Answer>(pack: Pack, call: () => Promise<Answer>): Promise<Answer> {
  const preparations = [
    () => pack.open(false),
    () => pack.open(true),
    async () => {
      await pack.examine?.();
      await pack.open(true);
    },
  ];
  let failure: unknown;
  for (const prepare of preparations) {
    try {
      await prepare();
      return await call();
    } catch (error) {
      if (!isPackFailure(error)) {
        throw error;
      }
      failure = error;
    }
  }
  await pack.setAside(isDamage(failure));
  return call();
}
