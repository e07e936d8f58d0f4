// Which version of the page this is, and whether the site still has it.
import { folderPattern } from "../service-worker/release";

/** The name of the folder that this script is in. */
export const ownVersion = import.meta.url.split("/").at(-2);

/** False if the site does not say. Its service worker does, which no service worker answers for. */
export async function siteHasAnotherVersion(signal?: AbortSignal): Promise<boolean> {
  try {
    const response = await fetch("service-worker.js", { cache: "no-store", signal });
    const version = folderPattern.exec(await response.text())?.[0];
    return version !== undefined && version !== ownVersion;
  } catch {
    return false;
  }
}
