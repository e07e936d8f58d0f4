// The packs that the site offers, and those that this device has. Each is known by its rules key.
import type { Engine } from "../engine/engine";

export type PackState =
  /** The site has no pack for these rules. */
  | { kind: "none" }
  /** If `have` is more than 0, a download can be resumed. */
  | { kind: "offered" | "downloading"; bytes: number; have: number }
  /** A bundled pack came with the page, and cannot be deleted. */
  | { kind: "ready"; bytes: number; bundled: boolean };

export type PackTrouble =
  /** The download stopped, and can be resumed. */
  | "connection"
  | "device-full"
  /** What arrived was not what the site lists. */
  | "wrong-bytes"
  /** The browser will not store it. */
  | "no-storage"
  /** What this device had is gone, or cannot be read, and is offered again. */
  | "cleared"
  | "damaged";

export interface PackListener {
  changed(rules: string): void;
  troubled(rules: string, trouble: PackTrouble): void;
}

export interface Packs {
  state(rules: string): PackState;
  /** Gives the engine the pack, if it can be had with no download. Never rejects. */
  prepare(rules: string): Promise<void>;
  /** Starts or resumes. The engine has the pack before its state is "ready". */
  download(rules: string): void;
  /** What has arrived is kept. */
  cancel(rules: string): void;
  remove(rules: string): Promise<void>;
  /** If the error of a call shows that a pack has failed, gives that pack up and returns true. */
  recover(rules: string, error: unknown): Promise<boolean>;
}

export declare function openPacks(engine: Engine, listener: PackListener): Promise<Packs>;
