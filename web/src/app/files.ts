// Records, to and from the person's files.
import { EngineError } from "../engine/engine";
import type { Game, Summary } from "../engine/protocol";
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
  /** Why each of the other records could not be read, and its moves before the mistake. */
  refused: { error: EngineError; before: Summary | undefined }[];
  notes: EngineError[];
}

/** Keeps the file's records. Throws if it has none that can be read, even in part. */
export async function openRecords(app: App, file: File, game: Game): Promise<Opened> {
  if (file.size > mostBytes) {
    throw new Problem("games.too-large", { size: app.words.size(mostBytes) });
  }
  const answer = await app.engine.call("read", { base64: await base64Of(file), game: game.name });
  const refused = answer.refused.map((each) => ({
    error: new EngineError(each),
    before: each.before,
  }));
  if (answer.records.length === 0 && !refused.some(({ before }) => before)) {
    throw refused[0]?.error ?? new Problem("games.empty-file");
  }
  const notes = answer.notes.map((note) => new EngineError(note));
  return { games: keepRecords(app, answer.records), refused, notes };
}

/** It keeps no second copy of any. */
export function keepRecords(app: App, records: Summary[]): KeptGame[] {
  const known = new Map(keptGames().map((kept) => [kept.record, kept]));
  const now = Date.now();
  return records.map(({ record }, index) => {
    // The times keep the file's order in the list.
    const kept = known.get(record) ?? newGame({ record, undone: [] }, "opened");
    kept.time = now - index;
    known.set(record, kept);
    app.keep(kept);
    return kept;
  });
}
