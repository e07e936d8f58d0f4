// The worker in which the engine thinks, so that the page never waits for it. Whatever is thrown
// here reaches the page as the worker's error.
import { TroubleError } from "../packs/state";
import { BlobReader } from "./blob-reader";
import { type Core, loadCore } from "./core";
import type { CoreReply, Numbered, Question, Reply } from "./messages";
import { SiteReader } from "./site-reader";

/** No call needs nearly so many, unless it wants more at once than can be kept. */
const mostRounds = 400;

const blobs = new BlobReader((blob) => new FileReaderSync().readAsArrayBuffer(blob));
const site = new SiteReader();

/** The number of each pack's blob, by the key of its rules. No number is used again. */
const opened = new Map<string, number>();
const reached = new Map<string, number>();
let lastBlob = 0;
let abandonings = 0;

function openPack(core: Core, pack: Blob): CoreReply {
  const blob = ++lastBlob;
  blobs.add(blob, pack);
  const reply = core("openPack", { blob, size: pack.size });
  if ("answer" in reply) {
    const rules = reply.answer as string;
    blobs.remove(opened.get(rules) ?? 0);
    opened.set(rules, blob);
  } else {
    blobs.remove(blob);
  }
  return reply;
}

function answerNow(core: Core, question: Question): CoreReply {
  switch (question.name) {
    case "openPack":
      return openPack(core, question.pack);
    case "closePack":
      blobs.remove(opened.get(question.rules) ?? 0);
      return core("closePack", question);
    case "reachPack": {
      const { rules, parts } = question;
      const size = parts.reduce((sum, { bytes }) => sum + bytes, 0);
      site.add(++lastBlob, parts);
      reached.set(rules, lastBlob);
      return core("reachPack", { rules, blob: lastBlob, size });
    }
    case "leavePack":
      site.remove(reached.get(question.rules) ?? 0);
      return core("leavePack", question);
    case "abandon":
      abandonings++;
      site.queue.dropWaiting(null);
      return { answer: null };
    default:
      return core(question.name, question.request);
  }
}

let ready = loadCore({
  readBlob: (blob, offset, bytes) => (site.has(blob) ? site : blobs).read(blob, offset, bytes),
});

/** A chain, so that a core that has crashed is asked nothing more. */
function answerInTurn(question: Question): Promise<{ reply: CoreReply; era: number }> {
  return new Promise((resolve) => {
    ready = ready.then((core) => {
      resolve({ reply: answerNow(core, question), era: abandonings });
      return core;
    });
  });
}

async function answer(question: Question): Promise<Reply> {
  for (let round = 0; round < mostRounds; round++) {
    const { reply, era } = await answerInTurn(question);
    if (!("not_arrived" in reply)) {
      return reply;
    }
    const failure: unknown = await site.fetchLacking().catch((error: unknown) => error);
    if (era !== abandonings) {
      return { abandoned: true };
    }
    if (failure instanceof TroubleError) {
      return { trouble: failure.trouble };
    }
  }
  return { trouble: "site-failing" };
}

addEventListener("message", ({ data }: MessageEvent<Numbered<Question>>) => {
  void answer(data).then((reply) => {
    postMessage({ ...reply, id: data.id } satisfies Numbered<Reply>);
  });
});

// By itself a rejected promise, unlike an exception, is not told to the page.
addEventListener("unhandledrejection", (event: PromiseRejectionEvent) => {
  event.preventDefault();
  reportError(event.reason);
});
