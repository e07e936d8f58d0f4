// What passes between the page and its worker. Each question gets one reply, in the order asked.
import type { Calls, Failure } from "./protocol";

export type Question =
  | { name: keyof Calls; request: object }
  | { name: "openPack"; pack: Blob }
  | { name: "closePack"; rules: string };

export type Reply = { answer: unknown } | { failure: Failure };
