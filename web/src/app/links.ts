// A position or a game as a link:
//
//     #/link?n=14&game=bagh-chal&moves=C3+A1B1     and perhaps &position=… and &repetition=ban
//     #/link?n=312&record=…                        where those would not give the game and its result
//
// A puzzle's link is `#/puzzle`, with the same `n`, `game` and `position`.
//
// `n` is the length of the other values. It comes first, so a link that a messenger has cut short
// is refused, and not read as a shorter game. A link typed by hand can leave it out.
import type { Engine } from "../engine/engine";
import type { Line, Moment } from "../engine/protocol";
import { Problem } from "./problem";
import { hashOf, type QueryScreen, type Route } from "./routes";

const mostCharacters = 32_000;

const partNames = ["game", "repetition", "position", "moves", "record"] as const;
type Parts = Partial<Record<(typeof partNames)[number], string>>;

export function rulesParts({ game, repetition }: Pick<Line, "game" | "repetition">): Parts {
  return { game: game.name, ...(repetition === "draw" ? {} : { repetition }) };
}

function lengthOf(parts: Parts): string {
  return String(Object.values(parts).join("").length);
}

export function linkRoute(parts: Parts, screen: QueryScreen = "link"): Route {
  const query = new URLSearchParams({ n: lengthOf(parts), ...parts }).toString();
  if (query.length > mostCharacters) {
    throw new Problem("link.too-long-to-share");
  }
  return { screen, query };
}

export function linkTo(parts: Parts, screen?: QueryScreen): string {
  return new URL(hashOf(linkRoute(parts, screen)), location.href).href;
}

export async function linkToGame(engine: Engine, record: string): Promise<string> {
  const { game, repetition, start, from_start, steps } = await engine.call("line", { record });
  if (!game.built_in) {
    return linkTo({ record });
  }
  // A move's points say all, and a link that ended in a bracket would lose it in a message.
  const moves = steps.map((step) => step.move.text.replace(/\(.*/, "")).join(" ");
  const parts = {
    ...rulesParts({ game, repetition }),
    ...(from_start ? {} : { position: start.text }),
    ...(moves ? { moves } : {}),
  };
  const { winner } = await engine.call("summarise", { record });
  const bare = await engine.call("summarise", { record: await engine.call("compose", parts) });
  return linkTo(bare.winner === winner ? parts : { record });
}

export async function positionParts(engine: Engine, moment: Moment): Promise<Parts> {
  const { game, repetition, start, steps } = await engine.call("line", { record: moment.record });
  const position = steps[moment.ply - 1]?.position ?? start;
  return game.built_in
    ? { ...rulesParts({ game, repetition }), position: position.text }
    : { record: await engine.call("vary", { ...moment, moves: [] }) };
}

/** Throws, with the cause, if the link holds no game. */
export async function recordOfLink(engine: Engine, query: string): Promise<string> {
  if (query.length > mostCharacters) {
    throw new Problem("link.too-long");
  }
  const fields = new URLSearchParams(query);
  const parts: Parts = {};
  for (const name of partNames) {
    const value = fields.get(name);
    if (value !== null) {
      parts[name] = value;
    }
  }
  if (fields.has("n") && fields.get("n") !== lengthOf(parts)) {
    throw new Problem("link.cut");
  }
  if (Object.keys(parts).length === 0) {
    throw new Problem("link.unknown");
  }
  const { record, ...others } = parts;
  return record ?? engine.call("compose", others);
}
