// What one visit tells the next about each pack, in localStorage, apart from the store itself.
import { storeName } from "./store";

/** Without its notes a pack works as well, so a browser that refuses them is not minded. */
class Notes {
  constructor(private readonly prefix: string) {}

  /** By rules key. */
  all(): Map<string, string> {
    try {
      const ours = Object.entries<string>(localStorage).filter(([key]) =>
        key.startsWith(this.prefix),
      );
      return new Map(ours.map(([key, note]) => [key.slice(this.prefix.length), note]));
    } catch {
      return new Map();
    }
  }

  set(rules: string, note: string | null): void {
    try {
      if (note === null) {
        localStorage.removeItem(this.prefix + rules);
      } else {
        localStorage.setItem(this.prefix + rules, note);
      }
    } catch {
      // As above.
    }
  }
}

/** An empty note for each pack in the store, by which its loss can be told. */
export const traces = new Notes(`${storeName} `);

/** The edition of each download that was asked for, and has neither ended nor been cancelled. */
export const wishes = new Notes(`${storeName}wish `);
