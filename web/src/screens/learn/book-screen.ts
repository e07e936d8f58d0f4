// The opening book: the moves of a position, the best first, with the room that each leaves.
import type { Screen } from "../../app/app";
import { chosenGame } from "../../app/choices";
import { linkRoute } from "../../app/links";
import { describeError } from "../../app/problem";
import { Table } from "../../board/table";
import { nullIfNotSolved } from "../../engine/engine";
import type { Proposal } from "../../engine/protocol";
import { button, enable, titles, topBar } from "../../ui/controls";
import { fill, html } from "../../ui/dom";
import { badgesOf, moveList } from "../explore/move-values";
import { practise } from "./practice-screen";

export const bookScreen: Screen = async (app, signal) => {
  const { words, engine, navigator } = app;
  const { say, tell } = words;
  const game = chosenGame(app);
  const start = await engine.call("compose", { game: game.name });
  const [caption, panel] = [html("div", { class: "caption" }), html("div", { class: "panel" })];
  let moves = (navigator.recall() as Proposal[] | undefined) ?? [];
  let moment = { record: start, ply: 0 };

  const refuse = (reason: string): void => fill(caption, html("p", {}, reason));
  const go = (line: Proposal[]): void => {
    visit(line).catch((error: unknown) => refuse(describeError(words, error)));
  };
  const propose = ({ from, to }: Proposal): void => go([...moves, { from, to }]);
  const table = new Table(words, game, { propose, refuse, moved: app.sounds.ofMove }, signal);
  const undo = button({
    label: say("play.undo"),
    icon: "undo",
    repeats: true,
    act: () => go(moves.slice(0, -1)),
  });

  /** The board goes there at once, and the ranking follows. */
  async function visit(line: Proposal[]): Promise<void> {
    const here = {
      record: await engine.call("vary", { record: start, ply: 0, moves: line }),
      ply: line.length,
    };
    const shown = await engine.call("line", here);
    const plain = await engine.call("explore", { ...here, without_values: true });
    signal.throwIfAborted();
    [moves, moment] = [line, here];
    navigator.remember(moves);
    const step = shown.steps[line.length - 1];
    const scene = {
      position: step?.position ?? shown.start,
      last_move: step?.move,
      legal: plain.moves.map(({ move }) => move),
      locked: plain.result && tell(plain.result.locked),
    };
    table.show(scene);
    enable(undo, line.length > 0);
    const heading = step ? `${step.number} ${step.move.text}` : say("explore.start");
    fill(
      caption,
      html("h2", {}, heading),
      html("p", {}, tell(plain.result?.cause ?? plain.standing)),
    );
    fill(panel, html("p", {}, say("book.ranking")));
    app.attempt(async () => {
      const book = await app.ask(game, "book", here).catch(nullIfNotSolved);
      if (moment === here) {
        table.show({ ...scene, badges: badgesOf(words, book ?? []) });
        fill(
          panel,
          book && moveList(words, book, propose),
          html(
            "small",
            {},
            book ? `${say("book.legend")} ${say("explore.legend")}` : say("learn.needs-solution"),
          ),
        );
      }
    });
  }

  await visit(moves);
  return html(
    "div",
    { class: "table explore exercise" },
    topBar(
      { label: say("button.back"), act: navigator.back },
      titles(say("home.openings"), html("small", {}, tell(game.title))),
    ),
    table.board.element,
    html("div", { class: "pens" }, table.pens.shed, caption, table.pens.mouth),
    panel,
    html(
      "div",
      { class: "tools" },
      undo,
      button({
        label: say("home.explore"),
        icon: "lens",
        act: () => navigator.go(linkRoute({ record: moment.record })),
      }),
      button({ label: say("home.practice"), icon: "target", act: () => practise(app, moment) }),
    ),
  );
};
