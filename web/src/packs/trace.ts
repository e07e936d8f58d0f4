// A note in localStorage for each pack in the store, by which a later visit can tell of its loss.
import { storeName } from "./store";

const prefix = `${storeName} `;

export function tracedRules(): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}

export function setTrace(rules: string, isStored: boolean): void {
  try {
    if (isStored) {
      localStorage.setItem(prefix + rules, "");
    } else {
      localStorage.removeItem(prefix + rules);
    }
  } catch {
    // Without a trace the pack works as well; only its loss would go unannounced.
  }
}
