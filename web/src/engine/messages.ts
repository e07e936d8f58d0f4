// What passes between the page and its worker. Each question gets one reply, with its id. They are
// answered in turn, except that one which waits for the network lets the others pass.
import type { PackTrouble } from "../packs/state";
import type { Calls } from "./calls";
import type { Failure } from "./protocol";
import type { SiteParts } from "./site-reader";

export type Question =
  | { name: keyof Calls; request: object }
  | { name: "openPack"; pack: Blob }
  | { name: "reachPack"; rules: string; parts: SiteParts }
  | { name: "closePack" | "leavePack"; rules: string }
  /** Those that wait for the network are no longer wanted. */
  | { name: "abandon" };

export type CoreReply = { answer: unknown } | { failure: Failure } | { not_arrived: true };

export type Reply =
  | Exclude<CoreReply, { not_arrived: true }>
  /** Why the site's pack could not be read. */
  | { trouble: PackTrouble }
  | { abandoned: true };

export type Numbered<Message> = Message & { id: number };
