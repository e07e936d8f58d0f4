// What a site says of each pack that it has. The site's builder writes the list into the page.

export interface Part {
  /** From the site's folder, or if bundled the script's. Other bytes always have another path. */
  path: string;
  bytes: number;
  /** Its checksum, as `fetch` takes it. */
  integrity: string;
}

export interface Listing {
  rules: string;
  /** Changes with the bytes, and with the way that they are cut. */
  edition: string;
  bytes: number;
  /** It is a file of the page itself, in one part. */
  bundled: boolean;
  parts: Part[];
}
