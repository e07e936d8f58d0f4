// The engine, as the page sees it: calls that its worker answers in turn.
import type { Question, Reply } from "./messages";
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

const engineFailed: Failure = {
  kind: "machine",
  code: "engine-failed",
  facts: {},
  english: "the engine could not be loaded, or has stopped",
};

/** One worker, for as long as it lives. */
class Connection {
  hasFailed = false;
  private readonly worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  private readonly waiting: ((reply: Reply) => void)[] = [];

  constructor() {
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => this.waiting.shift()?.(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.hasFailed = true;
      this.worker.terminate();
      for (const settle of this.waiting.splice(0)) {
        settle({ failure: engineFailed });
      }
    };
  }

  ask(question: Question): Promise<Reply> {
    return new Promise((settle) => {
      this.worker.postMessage(question);
      this.waiting.push(settle);
    });
  }
}

/** When a worker fails, so do the calls that wait for it, and the next call starts another. */
class WorkerEngine implements Engine {
  private connection = new Connection();
  private readonly packs = new Map<string, Blob>();

  async call<Name extends keyof Calls>(name: Name, request: Parameters<Calls[Name]>[0]) {
    return (await this.ask({ name, request })) as ReturnType<Calls[Name]>;
  }

  async openPack(pack: Blob): Promise<string> {
    const rules = (await this.ask({ name: "openPack", pack })) as string;
    this.packs.set(rules, pack);
    return rules;
  }

  async closePack(rules: string): Promise<void> {
    try {
      await this.ask({ name: "closePack", rules });
    } finally {
      this.packs.delete(rules);
    }
  }

  private async ask(question: Question): Promise<unknown> {
    if (this.connection.hasFailed) {
      this.connection = new Connection();
      for (const pack of this.packs.values()) {
        // If one no longer opens, the stand-in plays, and the answers say so.
        void this.connection.ask({ name: "openPack", pack });
      }
    }
    const reply = await this.connection.ask(question);
    if ("failure" in reply) {
      throw new EngineError(reply.failure);
    }
    return reply.answer;
  }
}

export function startEngine(): Engine {
  return new WorkerEngine();
}
