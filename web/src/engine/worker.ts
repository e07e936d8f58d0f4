// The worker in which the engine thinks, so that the page never waits for it. Whatever is thrown
// here reaches the page as the worker's error.
import { BlobReader } from "./blob-reader";
import { type Core, loadCore } from "./core";
import type { Question, Reply } from "./messages";

const blobs = new BlobReader((blob) => new FileReaderSync().readAsArrayBuffer(blob));
/** The number of each open pack's blob, by the key of its rules. */
const packs = new Map<string, number>();

function forgetPack(rules: string): void {
  const blob = packs.get(rules);
  if (blob !== undefined) {
    blobs.remove(blob);
    packs.delete(rules);
  }
}

function openPack(core: Core, pack: Blob): Reply {
  const blob = blobs.add(pack);
  const reply = core("openPack", { blob, size: pack.size });
  if ("answer" in reply) {
    const rules = reply.answer as string;
    forgetPack(rules);
    packs.set(rules, blob);
  } else {
    blobs.remove(blob);
  }
  return reply;
}

function answer(core: Core, question: Question): Reply {
  switch (question.name) {
    case "openPack":
      return openPack(core, question.pack);
    case "closePack":
      forgetPack(question.rules);
      return core("closePack", { rules: question.rules });
    default:
      return core(question.name, question.request);
  }
}

let ready = loadCore({ readBlob: (blob, offset, bytes) => blobs.read(blob, offset, bytes) });

addEventListener("message", ({ data }: MessageEvent<Question>) => {
  // A chain, so that a core that has crashed is asked nothing more.
  ready = ready.then((core) => {
    postMessage(answer(core, data));
    return core;
  });
});

// By itself a rejected promise, unlike an exception, is not told to the page.
addEventListener("unhandledrejection", (event: PromiseRejectionEvent) => {
  event.preventDefault();
  reportError(event.reason);
});
