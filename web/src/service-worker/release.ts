// What one version of the page consists of. The site's builder writes it into the service worker.

export interface ReleaseFile {
  path: string;
  integrity: string;
}

export interface Release {
  /** It holds the version's code, drawings and bundled packs. No other version has this name. */
  folder: string;
  /** All that it needs with no network, but for index.html. Paths start at the site's folder. */
  files: ReleaseFile[];
  /** Each is kept only once it has been chosen. */
  languages: Partial<Record<string, ReleaseFile>>;
}

export const folderPrefix = "page-";
export const folderPattern = new RegExp(`${folderPrefix}[0-9a-f]{16}`);

/** What a page asks of a worker. "keep hi" comes with a port, which gets its folder, or null. */
export type Message = `keep ${string}` | "take over";
