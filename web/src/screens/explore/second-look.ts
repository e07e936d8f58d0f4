// What is said about one bad move beyond its verdict: another try at it, or the answer. With a pack
// that is exact, and with none it comes from search.
import type { App } from "../../app/app";
import type { Proposal, Story, StoryLine } from "../../engine/protocol";
import { explainRefutation, explainSlip, nameBetter } from "./review-words";
import { explainStory } from "./story-view";
import type { Study } from "./study";

export interface SecondLook {
  /** The ply before the move, where each of these lines leaves the game. */
  ply: number;
  stage: "asking" | "refuted" | "found" | "answered";
  sentences: string[];
  /** What refutes a try. */
  refutation?: StoryLine;
  story?: Story;
}

export async function askAgain({ words }: App, study: Study, ply: number): Promise<SecondLook> {
  await study.visit({ ply, tried: null });
  const sentences = [words.say(study.review ? "review.find" : "search.find")];
  return { ply, stage: "asking", sentences };
}

/** A wrong try is shown with its reply, and the rest of the line that punishes it is there to walk. */
export async function judgeTry(
  app: App,
  study: Study,
  ply: number,
  move: Proposal,
): Promise<SecondLook> {
  const { words } = app;
  const request = { record: study.record, ply, move };
  if (study.review) {
    const refutation = await app.ask(study.game, "refute", request);
    if (refutation) {
      const { line } = refutation;
      await study.follow(ply, [move, ...line.moves], 2);
      const sentences = [explainRefutation(words, refutation)];
      return { ply, stage: "refuted", sentences, ...(!refutation.repeats && { refutation: line }) };
    }
  } else {
    const slip = await app.engine.call("slip", request);
    if (slip) {
      await study.follow(ply, [move, ...slip.line], 2);
      return { ply, stage: "refuted", sentences: [explainSlip(words, slip)] };
    }
  }
  await study.follow(ply, [move], 1);
  const facts = { move: study.step?.move.text ?? "" };
  const sentences = [words.say(study.review ? "review.found" : "search.found", facts)];
  return { ply, stage: "found", sentences };
}

export async function showAnswer(app: App, study: Study, ply: number): Promise<SecondLook> {
  const { words } = app;
  const slip = study.slips?.get(ply);
  if (slip) {
    await study.follow(ply, [slip.move, ...slip.line], 2);
    const better = words.say("search.better", { move: slip.better.text });
    return { ply, stage: "answered", sentences: [explainSlip(words, slip), better] };
  }
  const story = await app.ask(study.game, "story", { record: study.record, ply });
  const better = nameBetter(words, study.review?.moves[ply]?.better ?? []);
  if (!story) {
    await study.visit({ ply: ply + 1, tried: null });
    return { ply, stage: "answered", sentences: [better] };
  }
  await study.follow(ply, [story.played.first, ...story.played.moves], 1);
  return { ply, stage: "answered", sentences: [better, ...explainStory(words, story)], story };
}
