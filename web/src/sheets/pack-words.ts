// What the page says of a pack: how far it has come, what is wrong, and what deleting it would cost.
import type { Game } from "../engine/protocol";
import type { Words } from "../language/words";
import { type PackState, type PackTrouble, setbacks } from "../packs/state";

export function describePack(words: Words, state: PackState): string {
  if (state.kind === "none") {
    return words.say("pack.none");
  }
  const facts = { size: words.size(state.bytes) };
  if (state.kind !== "ready") {
    return words.say("pack.offer", facts);
  }
  const ready = words.say("pack.ready", facts);
  return state.newerBytes === null ? ready : `${ready} ${words.say("pack.superseded")}`;
}

/** Empty before a download has begun, and after it has ended well. */
export function describeProgress(words: Words, state: PackState): string {
  if (!("have" in state) || (state.kind === "offered" && state.have === 0)) {
    return "";
  }
  const facts = { have: words.size(state.have), size: words.size(state.bytes) };
  if (state.kind === "offered") {
    return words.say("pack.stopped-at", facts);
  }
  return words.say(state.trouble ? "pack.waiting-at" : "pack.progress", facts);
}

export function describeTrouble({ say }: Words, trouble: PackTrouble, goesOn: boolean): string {
  const cause = say(`trouble.${trouble}`);
  const isSetback = setbacks.some((setback) => setback === trouble);
  return isSetback ? `${cause} ${say(goesOn ? "pack.goes-on" : "pack.stopped")}` : cause;
}

/** Why the site's pack cannot be read, and who plays meanwhile. */
export function describeStandIn({ say }: Words, trouble: PackTrouble | null): string {
  const standIn = say("network.stand-in", { level: say("level.casual") });
  return trouble ? `${say(`trouble.${trouble}`)} ${standIn}` : standIn;
}

/** `games` are those that the pack serves. */
export function deletionQuestion(words: Words, state: PackState, games: Game[]): string {
  const sentences = [words.say("pack.delete-sure")];
  if (state.kind === "ready" && games.length > 1) {
    const titles = games.map((game) => words.tell(game.title));
    sentences.push(words.say("pack.delete-shared", { games: titles.join(", ") }));
  }
  if (state.kind === "ready" && state.source === "gone") {
    sentences.push(words.say("pack.delete-last"));
  }
  return sentences.join(" ");
}

/** On iOS, what is stored in the browser is soon cleared, and an installed page cannot reach it. */
export function shouldInstallFirst(): boolean {
  const { userAgent, maxTouchPoints, standalone } = navigator as Navigator & {
    standalone?: boolean;
  };
  // An iPad calls itself a Macintosh.
  const isIos =
    /iPhone|iPad/.test(userAgent) || (userAgent.includes("Macintosh") && maxTouchPoints > 1);
  return isIos && !standalone;
}
