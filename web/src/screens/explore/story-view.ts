// The lines after a move, as buttons for their milestones, and the words for where two lines part.
import type { Milestone, Story, StoryLine } from "../../engine/protocol";
import type { Words } from "../../language/language";
import { button } from "../../ui/controls";
import { html } from "../../ui/dom";
import type { Study } from "./study";

/** Where the lines leave the game, and how to show the place after so many plies of one. */
export interface Fork {
  study: Study;
  ply: number;
  go: (line: StoryLine, plies: number) => void;
}

function describeMilestone({ say }: Words, { winner }: StoryLine, milestone: Milestone): string {
  const { event, count } = milestone;
  return event === "end" ? say(`end.${winner}`) : say(`story.${event}`, { count });
}

export function explainStory({ say }: Words, story: Story): string[] {
  const { played, holding, commonPlies, parting, shared } = story;
  const [line, other] = story.partsIn === "played" ? [played, holding] : [holding, played];
  const [last, rescue] = [holding.moves[commonPlies - 1], holding.moves[commonPlies]];
  return [
    last && rescue
      ? say("story.common", {
          holding: holding.first.text,
          played: played.first.text,
          last: last.text,
          rescue: rescue.text,
        })
      : "",
    shared && shared.event !== "end"
      ? say(`story.shared-${shared.event}`, { count: shared.count })
      : "",
    say(`story.parts-${parting.event}`, {
      ply: parting.ply,
      count: parting.count,
      move: line.first.text,
      other: other.first.text,
    }),
  ].filter(Boolean);
}

export function lineView(
  words: Words,
  fork: Fork,
  line: StoryLine,
  parting?: Milestone,
): HTMLElement {
  const { say } = words;
  const { study } = fork;
  const isShowing = study.steps[fork.ply]?.move.text === line.first.text;
  const stop = (label: string, plies: number): HTMLElement => {
    const element = button({
      label,
      act: () => {
        fork.go(line, plies);
      },
    });
    element.setAttribute(
      "aria-current",
      String(isShowing && study.bookmark.ply === fork.ply + 1 + plies),
    );
    return element;
  };
  const first = stop(say(`story.after-${line.winner}`, { move: line.first.text }), 0);
  first.classList.add("first");
  const stops = line.milestones.map((milestone) => {
    const { ply, event, move } = milestone;
    const element = stop(describeMilestone(words, line, milestone), ply);
    element.append(html("small", {}, say("story.at", { ply, move: move.text })));
    element.classList.toggle("parting", ply === parting?.ply && event === parting.event);
    return element;
  });
  const isQuiet = line.moves.length > (line.milestones.at(-1)?.ply ?? 0);
  const rest = isQuiet && html("small", {}, say("story.quiet", { ply: line.moves.length }));
  return html("div", { class: "story-line" }, first, ...stops, rest);
}

export function storyView(words: Words, fork: Fork, story: Story): HTMLElement[] {
  const lines = (["played", "holding"] as const).map((name) =>
    lineView(words, fork, story[name], name === story.partsIn ? story.parting : undefined),
  );
  const isExact = story.played.exact && story.holding.exact;
  return [
    html("div", { class: "pair" }, ...lines),
    html("small", {}, words.say(isExact ? "story.best" : "story.not-shortest")),
  ];
}
