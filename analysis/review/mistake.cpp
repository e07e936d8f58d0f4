#include "analysis/review/mistake.hpp"

#include <algorithm>

#include "analysis/review/review_words.hpp"
#include "analysis/review/story_words.hpp"
#include "analysis/words/game_words.hpp"
#include "engine/notation/notation.hpp"
#include "engine/records/movetext.hpp"
#include "engine/rules/moves.hpp"

namespace bagh {
namespace {

ToldLine just(const Game& game, const Position& before, Move move) {
  return {say("story.after", {{"move", format_move(game, move)}}),
          {move},
          1,
          after(game, before, move)};
}

ToldLine tell(const Game& game, const Position& before, const Slip& slip) {
  ToldLine told = just(game, before, slip.move);
  told.moves.insert(told.moves.end(), slip.line.begin(), slip.line.end());
  for (std::size_t i = 0; i < slip.line.size(); i += 2) {
    told.marks.arrows.push_back(slip.line[i]);
  }
  told.state = say(slip.loss == Slip::Loss::game ? "search.game-lost" : "search.goat-falls");
  return told;
}

ToldLine tell(const Game& game, const Story& story, const Branch& branch) {
  return {heading_of(game, branch),
          branch.moves,
          branch.plies,
          branch.position,
          &branch == &story.with_cause() ? story.cause.marks : Marks(),
          heading(state_in(game, story, branch))};
}

/// What a move gives up, with no word of the moves that do not.
Message cost_of_try(const Oracle& oracle, const ReviewedMove& reviewed, Move move) {
  const Value value = value_instead(oracle, reviewed, move);
  const Message::Fact name{"move", format_move(oracle.game(), move)};
  if (reviewed.is_banned(after(oracle.game(), reviewed.before, move))) {
    return say("try.banned", {name});
  }
  if (const int kills = kills_conceded(reviewed.best, value).value_or(0); kills > 0) {
    return say("try.concedes", {name, {"cost", concession(reviewed.side(), kills)}});
  }
  if (value.winner == as_winner(opponent(reviewed.side()))) {
    return say("try.loses", {name, {"value", words_for(value)}});
  }
  return say(value.winner == reviewed.best.winner ? "try.repeats" : "try.draws", {name});
}

Trial refute(const Oracle& oracle, const ReviewedMove& reviewed, Move move) {
  const Game& game = oracle.game();
  Trial trial{false, cost_of_try(oracle, reviewed, move), just(game, reviewed.before, move)};
  if (reviewed.is_banned(trial.line.position)) {
    return trial;
  }
  if (const std::optional<Story> story = story_of(oracle, reviewed, move)) {
    trial.words = sentences({trial.words, hint_at(game, story->cause)});
    // A long line would leave the person far from the position that they are to try again.
    if (!story->cause.is_missed && story->cause.theme != Theme::later) {
      trial.line = tell(game, *story, story->played);
    }
  }
  return trial;
}

}  // namespace

Message Mistake::aim() const {
  if (const auto* const slip = std::get_if<Slip>(&found_)) {
    return say(slip->loss == Slip::Loss::goat ? "aim.goat" : "aim.game");
  }
  const auto& reviewed = std::get<ReviewedMove>(found_);
  if (reviewed.concedes()) {
    return say(reviewed.side() == Side::goats ? "aim.goat" : "aim.kill");
  }
  return say(reviewed.best.winner == Winner::draw ? "aim.draw" : "aim.win");
}

Message Mistake::task() const {
  return sentences({say("try.game-went", {{"move", format_numbered_move(record_, node_)}}),
                    say("try.task", {{"aim", aim()}})});
}

Message Mistake::answer() const {
  const std::vector<Move> moves = better_moves();
  return moves.empty() ? say("try.no-answer")
                       : say(needs_oracle() ? "try.answer" : "try.suggestion",
                             {{"moves", any_of(record_.game, moves)}});
}

std::vector<Move> Mistake::better_moves() const {
  const auto* const slip = std::get_if<Slip>(&found_);
  return slip != nullptr ? std::vector{slip->better}
                         : std::get<ReviewedMove>(found_).improvements();
}

Trial Mistake::try_instead(const Oracle* oracle, Move move) const {
  const Game& game = record_.game;
  Message cost;
  if (const auto* const reviewed = std::get_if<ReviewedMove>(&found_)) {
    if (std::ranges::count(reviewed->improvements(), move) == 0) {
      return refute(*oracle, *reviewed, move);
    }
    if (kills_conceded(reviewed->best, value_instead(*oracle, *reviewed, move)) > 0) {
      cost = cost_of_try(*oracle, *reviewed, move);
    }
  } else if (const std::optional<Slip> slip = refute_by_search(record_, node_, move)) {
    return {false, bagh::explain(game, *slip), tell(game, before(), *slip)};
  }
  const Message holds = say(
      "try.holds", {{"move", format_move(game, move)}, {"aim", aim()}, {"proven", needs_oracle()}});
  return {true, cost.empty() ? holds : cost, just(game, before(), move)};
}

std::optional<Explanation> Mistake::explain(const Oracle* oracle) const {
  const Game& game = record_.game;
  if (const auto* const slip = std::get_if<Slip>(&found_)) {
    return Explanation{
        .played = tell(game, before(), *slip),
        .better = just(game, before(), slip->better),
        .moral = sentences({bagh::explain(game, *slip), suggest_better(game, *slip)}),
        .caveat = say("search.caveat")};
  }
  const auto& reviewed = std::get<ReviewedMove>(found_);
  const std::optional<Story> story = story_of(*oracle, reviewed, reviewed.move);
  if (!story) {
    return std::nullopt;
  }
  return Explanation{tell(game, *story, story->played),
                     tell(game, *story, story->better),
                     story->cause.is_missed,
                     words_for(story->cause.theme),
                     words_for(game, *story),
                     story->cause.theme == Theme::later ? say("story.best") : Message()};
}

Message why_no_lines(const Record& record) {
  return say(record.repetition == Repetition::ban ? "why.breaks-ban" : "why.repeats");
}

}  // namespace bagh
