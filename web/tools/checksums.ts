// The checksums of a site: those that the browser checks, and those that name its files.
import { createHash } from "node:crypto";

export function integrityOf(bytes: Uint8Array | string): string {
  return `sha256-${createHash("sha256").update(bytes).digest("base64")}`;
}

/** A name that changes with the value. */
export function nameFor(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);
}
