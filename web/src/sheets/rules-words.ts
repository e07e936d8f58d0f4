// Which words tell the rules of a game: a heading, and the sentences that hold for it.
import type { Game, Lesson } from "../engine/protocol";
import type { Key } from "../language/en";
import type { Words } from "../language/language";

type Paragraph = [heading: Key, ...sentences: (Key | false)[]];

function start(game: Game): Paragraph {
  const hasStanding = game.shedAtStart < game.goats;
  if (game.first === "goats" && !hasStanding) {
    return ["rules.placing", game.openingGoats > 1 ? "rules.opening-text" : "rules.placing-text"];
  }
  return [
    "rules.start",
    `rules.${game.first}-first`,
    hasStanding && (game.shedAtStart > 0 ? "rules.standing" : "rules.all-standing"),
    game.hasPiles && "rules.piles",
    game.shedAtStart > 0 && "rules.shed",
  ];
}

const paragraphs: Record<Lesson["topic"], (game: Game) => Paragraph> = {
  placing: start,
  stepping: (game) => [
    "rules.stepping",
    game.shedAtStart > 0 ? "rules.stepping-text" : "rules.stepping-no-shed",
    game.hasPiles && "rules.stepping-piles",
  ],
  killing: (game) => [
    "rules.killing",
    "rules.killing-text",
    game.hasPiles && "rules.killing-piles",
    game.killsCompulsory && "rules.killing-compulsory",
  ],
  trapping: () => ["rules.trapping", "rules.trapping-text"],
};

export function tellRule(
  { say }: Words,
  game: Game,
  topic: Lesson["topic"],
): { heading: string; text: string } {
  const facts = {
    goats: game.goats,
    shed: game.shedAtStart,
    standing: game.goats - game.shedAtStart,
    opening: game.openingGoats,
    kills: game.capturesToWin,
  };
  const [heading, ...sentences] = paragraphs[topic](game);
  const text = sentences.flatMap((key) => (key ? say(key, facts) : [])).join(" ");
  return { heading: say(heading), text };
}
