// The engine, as the page sees it: calls that its worker answers in turn.
import { TroubleError } from "../packs/state";
import type { Calls } from "./calls";
import type { Numbered, Question, Reply } from "./messages";
import type { Failure } from "./protocol";
import type { SiteParts } from "./site-reader";

export class EngineError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.english);
  }
}

/** For a `catch`: the call needed a pack, and had none. */
export function nullIfNotSolved(error: unknown): null {
  if (error instanceof EngineError && error.failure.kind === "not-solved") {
    return null;
  }
  throw error;
}

export interface Engine {
  call<Name extends keyof Calls>(
    name: Name,
    request: Parameters<Calls[Name]>[0],
  ): Promise<ReturnType<Calls[Name]>>;

  /** Later calls use the pack for every game with its rules, whose key it returns. */
  openPack(pack: Blob): Promise<string>;
  hasPack(rules: string): boolean;
  /** Never rejects. */
  closePack(rules: string): Promise<void>;
  /** While none is open for these rules, calls read this from the site, or throw a `TroubleError`. */
  reachPack(rules: string, parts: SiteParts): Promise<void>;
  /** What was fetched of it is not used again. Never rejects. */
  leavePack(rules: string): Promise<void>;
  /** The calls that wait for the site fetch no more, and never settle. */
  abandon(): void;
}

const english = "the engine could not be loaded, or has stopped";
const engineFailed: Failure = {
  kind: "machine",
  code: "engine-failed",
  english,
  words: { key: "join.sentence", facts: { Clause: { key: "error.engine-failed", facts: {} } } },
};

/** One worker, for as long as it lives. */
class Connection {
  hasFailed = false;
  /** The rules keys of its open packs. */
  readonly packs = new Set<string>();
  readonly reachedPacks = new Set<string>();
  private readonly worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private lastId = 0;

  constructor() {
    this.worker.onmessage = ({ data }: MessageEvent<Numbered<Reply>>) => {
      this.waiting.get(data.id)?.(data);
      this.waiting.delete(data.id);
    };
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.hasFailed = true;
      this.packs.clear();
      this.reachedPacks.clear();
      this.worker.terminate();
      for (const settle of this.waiting.values()) {
        settle({ failure: engineFailed });
      }
    };
  }

  ask(question: Question): Promise<Reply> {
    return new Promise((settle) => {
      this.worker.postMessage({ ...question, id: ++this.lastId });
      this.waiting.set(this.lastId, settle);
    });
  }
}

/** When a worker fails, so do the calls that wait for it. The next starts another, with no packs. */
class WorkerEngine implements Engine {
  private connection = new Connection();

  async call<Name extends keyof Calls>(name: Name, request: Parameters<Calls[Name]>[0]) {
    return (await this.ask({ name, request })) as ReturnType<Calls[Name]>;
  }

  async openPack(pack: Blob): Promise<string> {
    const rules = (await this.ask({ name: "openPack", pack })) as string;
    this.connection.packs.add(rules);
    return rules;
  }

  hasPack(rules: string): boolean {
    return this.connection.packs.has(rules);
  }

  async closePack(rules: string): Promise<void> {
    if (this.connection.packs.delete(rules)) {
      await this.connection.ask({ name: "closePack", rules });
    }
  }

  async reachPack(rules: string, parts: SiteParts): Promise<void> {
    const { reachedPacks } = this.connect();
    if (!reachedPacks.has(rules)) {
      reachedPacks.add(rules);
      await this.ask({ name: "reachPack", rules, parts });
    }
  }

  async leavePack(rules: string): Promise<void> {
    if (this.connection.reachedPacks.delete(rules)) {
      await this.connection.ask({ name: "leavePack", rules });
    }
  }

  abandon(): void {
    if (this.connection.reachedPacks.size > 0) {
      void this.connection.ask({ name: "abandon" });
    }
  }

  private connect(): Connection {
    if (this.connection.hasFailed) {
      this.connection = new Connection();
    }
    return this.connection;
  }

  private async ask(question: Question): Promise<unknown> {
    const reply = await this.connect().ask(question);
    if ("failure" in reply) {
      throw new EngineError(reply.failure);
    }
    if ("trouble" in reply) {
      throw new TroubleError(reply.trouble);
    }
    return "answer" in reply ? reply.answer : new Promise(() => undefined);
  }
}

export function startEngine(): Engine {
  return new WorkerEngine();
}
