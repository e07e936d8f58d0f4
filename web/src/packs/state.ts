// What the rest of the page is told of a pack.

/** What a download tries again after. */
export const setbacks = [
  "connection",
  /** The site answers, but with an error of its own. */
  "site-failing",
  /** The site lacks a part that it lists. */
  "missing",
  /** What arrived was not what the site lists. */
  "wrong-bytes",
] as const;

export type PackTrouble =
  | (typeof setbacks)[number]
  /** The site has another version of the page by now, and no longer this one's pack. */
  | "outdated"
  /** A download of another edition was under way, and is of no more use. */
  | "changed"
  /** It answers a request for a range with the whole file. */
  | "no-ranges"
  | "device-full"
  /** The browser will not store it. */
  | "no-storage"
  | "cleared"
  /** What this device has did not match its checksum. */
  | "damaged"
  /** What this device has is kept, but cannot be used for now. */
  | "unreadable";

export interface Progress {
  have: number;
  /** What holds a download up, or has stopped it. */
  trouble: PackTrouble | null;
}

export type PackState =
  /** Neither the site nor this device has a pack for these rules. */
  | { kind: "none" }
  /** If `have` is more than 0, a download can be resumed. */
  | ({ kind: "offered" | "downloading"; bytes: number } & Progress)
  /**
   * One that came with the page cannot be deleted, and one that the site has dropped not replaced.
   * If the site has another edition, `newerBytes` is its size.
   */
  | { kind: "ready"; bytes: number; source: "page" | "site" | "gone"; newerBytes: number | null };

export interface PackListener {
  changed(): void;
  /** A download has stopped, or a pack has been lost. */
  troubled(trouble: PackTrouble): void;
  /** The browser has cleared what the site had stored, perhaps more than its packs. */
  cleared(): void;
  /** A pack that was being read from the site can no longer be; or with null, can be again. */
  reached(trouble: PackTrouble | null): void;
  /** Settles when the person has said whether data may be spent. */
  askToUseData(): Promise<void>;
}

/** A timeout, too many requests, or a fault of the server will pass. */
export function troubleOfStatus(status: number): PackTrouble {
  return status === 408 || status === 429 || status >= 500 ? "site-failing" : "missing";
}

export class TroubleError extends Error {
  constructor(
    readonly trouble: PackTrouble,
    options?: ErrorOptions,
  ) {
    super(trouble, options);
  }
}
