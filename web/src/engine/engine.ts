// The engine, as the page sees it: calls that its worker answers in turn.
import type { Calls, Failure } from "./protocol";

export class EngineError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.english);
  }
}

export interface Engine {
  call<Name extends keyof Calls>(
    name: Name,
    request: Parameters<Calls[Name]>[0],
  ): Promise<ReturnType<Calls[Name]>>;

  /** Later calls use the pack for every game with its rules, whose key it returns. */
  openPack(pack: Blob): Promise<string>;
  closePack(rules: string): Promise<void>;
}

export declare function startEngine(): Engine;
