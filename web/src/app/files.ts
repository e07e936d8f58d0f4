// Records, to and from the person's files.
import { EngineError } from "../engine/engine";
import type { Game } from "../engine/protocol";
import { type KeptGame, keptGames, newGame } from "../state/library";
import { html } from "../ui/dom";
import type { App } from "./app";
import { Problem } from "./problem";

/** Browsers give a page about five times this for all of its games. */
const mostBytes = 1_000_000;

/** `name` is that of a built-in game: any other is users' text, and no name for a file. */
export function saveRecord(name: string | null, record: string): void {
  const url = URL.createObjectURL(new Blob([record], { type: "text/plain;charset=utf-8" }));
  html("a", { href: url, download: `${name ?? "game"}.txt` }).click();
  setTimeout(() => {
    URL.revokeObjectURL(url);
  }, 60_000);
}

/** The engine is given the bytes, as it knows the encodings in which people save text. */
function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => {
      resolve((reader.result as string).split(",")[1] ?? "");
    };
    reader.onerror = () => {
      reject(reader.error ?? new Problem("games.not-opened"));
    };
    reader.readAsDataURL(file);
  });
}

export interface Opened {
  games: KeptGame[];
  /** Why each of the other records could not be read. */
  refused: EngineError[];
}

/** Keeps the file's records, but not a second copy of any. Throws if it has none that can be read. */
export async function openRecords(app: App, file: File, game: Game): Promise<Opened> {
  if (file.size > mostBytes) {
    throw new Problem("games.too-large", { size: app.words.size(mostBytes) });
  }
  const answer = await app.engine.call("read", { base64: await base64Of(file), game: game.name });
  const refused = answer.refused.map((failure) => new EngineError(failure));
  if (answer.records.length === 0) {
    throw refused[0] ?? new Problem("games.empty-file");
  }
  const known = new Map(keptGames().map((kept) => [kept.record, kept]));
  const now = Date.now();
  const games = answer.records.map(({ record }, index) => {
    // The times keep the file's order in the list.
    const kept = known.get(record) ?? newGame({ record, undone: [] }, "opened");
    kept.time = now - index;
    known.set(record, kept);
    app.keep(kept);
    return kept;
  });
  return { games, refused };
}
