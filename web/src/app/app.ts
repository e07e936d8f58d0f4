// What the screens share: the engine, the packs, the language, and the way between them.
import type { Calls } from "../engine/calls";
import type { Engine } from "../engine/engine";
import type { Game, Level, Moment, Seating } from "../engine/protocol";
import { chooseLanguage, englishWords, wordsIn } from "../language/language";
import type { Words } from "../language/words";
import { Offline } from "../site/offline";
import type { Packs } from "../packs/packs";
import { keepGame, type KeptGame, newGame } from "../state/library";
import { settings } from "../state/settings";
import type { Notices } from "../ui/notices";
import { Sounds } from "../ui/sounds";
import type { Navigator } from "./navigator";
import { describeError } from "./problem";
import type { Route } from "./routes";

/** Whatever a screen starts must end when the signal is aborted. */
export type Screen = (app: App, signal: AbortSignal) => Promise<HTMLElement>;

export function wantedLanguage(): string {
  return chooseLanguage([settings().language ?? "", ...navigator.languages]);
}

/** "2026-03-01 18:30", in local time, as the window writes it. */
function dateNow(): string {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replace("T", " ");
}

export class App {
  readonly offline = new Offline(
    () => this.changed(),
    () => this.words.code,
  );
  readonly sounds: Sounds;
  words: Words = englishWords;
  readonly #changes = new EventTarget();

  constructor(
    readonly engine: Engine,
    readonly packs: Packs,
    readonly games: Game[],
    readonly navigator: Navigator,
    readonly notices: Notices,
  ) {
    this.sounds = new Sounds(engine);
  }

  /** Turns to the language that is wanted, or says why the page stays in the one that it has. */
  async followLanguage(): Promise<void> {
    const before = this.words;
    try {
      this.words = await wordsIn(wantedLanguage());
    } catch {
      this.notices.show(before.say("language.failed"));
    }
    if (this.words !== before) {
      this.offline.check();
    }
  }

  /** Tells those who watch that a pack, or how the page is kept, has changed. */
  changed(): void {
    this.#changes.dispatchEvent(new Event("change"));
  }

  watch(changed: () => void, signal: AbortSignal): void {
    this.#changes.addEventListener("change", changed, { signal });
  }

  /** On this device, or from the site. */
  hasPack(game: Game): boolean {
    return this.packs.state(game.rules).kind === "ready" || this.readsFromSite(game);
  }

  /** Values then take time and data, so a screen shows what it can without them first. */
  readsFromSite(game: Game): boolean {
    return this.packs.distant(game.rules)?.isReadable ?? false;
  }

  /** Why neither the site nor this device has the game's pack. Null if one of them has. */
  whyNoPack(game: Game): "pack.piles" | "pack.none" | null {
    if (this.packs.state(game.rules).kind !== "none") {
      return null;
    }
    return game.has_piles ? "pack.piles" : "pack.none";
  }

  /** Where no pack can be had, the best level that searches is the top one. */
  levelIn(game: Game, wanted: Level): Level {
    return wanted === "perfect" && this.whyNoPack(game) ? "expert" : wanted;
  }

  /** Calls back when the game's pack comes or goes. */
  watchPack(game: Game, changed: () => void, signal: AbortSignal): void {
    let had = this.hasPack(game);
    this.watch(() => {
      if (had !== this.hasPack(game)) {
        had = !had;
        changed();
      }
    }, signal);
  }

  /** A call that may read the game's pack. If the pack fails, it is made again without. */
  ask<Name extends keyof Calls>(
    game: Game,
    name: Name,
    request: Parameters<Calls[Name]>[0],
  ): Promise<ReturnType<Calls[Name]>> {
    return this.packs.use(game.rules, () => this.engine.call(name, request));
  }

  /** Does work that nobody waits for, and shows why if it fails, unless its screen was left. */
  attempt(work: () => Promise<unknown>): void {
    work().catch((error: unknown) => {
      if (!(error instanceof DOMException && error.name === "AbortError")) {
        this.notices.show(describeError(this.words, error));
      }
    });
  }

  keep(game: KeptGame): void {
    if (!keepGame(game)) {
      this.notices.show(this.words.say("games.not-kept"));
    }
  }

  /**
   * Begins a game at that moment, or `afresh` at the start of its game, and gives its address.
   * Throws if the screen that asked has been left by then, so that two taps begin one game.
   */
  async begin(
    moment: Moment,
    seating: Seating,
    afresh: boolean,
    signal: AbortSignal,
  ): Promise<Route> {
    const saved = await this.engine.call("begin", { ...moment, seating, afresh, date: dateNow() });
    signal.throwIfAborted();
    const game = newGame(saved, afresh ? "new" : "played");
    this.keep(game);
    return { screen: "play", id: game.id };
  }
}
