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
  hasPack(rules: string): boolean;
  /** Never rejects. */
  closePack(rules: string): Promise<void>;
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
  private readonly worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  private readonly waiting: ((reply: Reply) => void)[] = [];

  constructor() {
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => this.waiting.shift()?.(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.hasFailed = true;
      this.packs.clear();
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

  private async ask(question: Question): Promise<unknown> {
    if (this.connection.hasFailed) {
      this.connection = new Connection();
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
