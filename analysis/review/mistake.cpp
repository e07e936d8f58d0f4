#include "analysis/review/mistake.hpp"

#include <algorithm>

#include "analysis/review/review_words.hpp"
#include "analysis/review/story_words.hpp"
#include "engine/notation/notation.hpp"

namespace bagh {
namespace {

ToldLine just(const Game& game, Move move) {
  return {say("story.after", {{"move", format_move(game, move)}}), {move}};
}

ToldLine tell(const Game& game, const Slip& slip) {
  ToldLine told = just(game, slip.move);
  told.moves.insert(told.moves.end(), slip.line.begin(), slip.line.end());
  for (int plies = 1; const Move move : told.moves) {
    if (slip.loss == Slip::Loss::game && plies == std::ssize(told.moves)) {
      told.stops.push_back({plies, say("search.game-lost")});
    } else if (move.is_kill()) {
      told.stops.push_back({plies, say("search.goat-falls")});
    }
    ++plies;
  }
  return told;
}

ToldLine tell(const Game& game, const StoryLine& line, const Milestone* parting = nullptr) {
  ToldLine told{heading_of(game, line),
                line.moves_to(static_cast<int>(line.moves.size())),
                {},
                rest_of(line)};
  for (const Milestone& milestone : line.milestones) {
    const bool parts =
        parting != nullptr && parting->ply == milestone.ply && parting->event == milestone.event;
    told.stops.push_back({milestone.ply + 1, heading(words_for(line, milestone)), parts});
  }
  return told;
}

Explanation explanation_of(const Game& game, const Story& story) {
  const Parting& parting = story.parting;
  ToldLine holding = tell(game, story.holding, parting.in_played ? nullptr : &parting.milestone);
  if (const int plies = story.common_plies + 2;
      story.common_plies > 0 && plies <= std::ssize(holding.moves)) {
    holding.stops.insert(std::ranges::lower_bound(holding.stops, plies, {}, &ToldLine::Stop::plies),
                         {plies, say("story.this-holds")});
  }
  return {tell(game, story.played, parting.in_played ? &parting.milestone : nullptr),
          std::move(holding), explain_parting(game, story), caveat_of(story)};
}

}  // namespace

Message Mistake::aim() const {
  if (const auto* const slip = std::get_if<Slip>(&found_)) {
    return say(slip->loss == Slip::Loss::goat ? "aim.goat" : "aim.game");
  }
  return say(std::get<ReviewedMove>(found_).best.winner == Winner::draw ? "aim.draw" : "aim.win");
}

Message Mistake::task() const {
  return sentences({say("try.game-went", {{"move", format_numbered_move(record_, node_)}}),
                    say("try.task", {{"aim", aim()}})});
}

Message Mistake::answer() const {
  const std::vector<Move> moves = better_moves();
  return moves.empty() ? say("try.no-answer")
                       : say(needs_oracle() ? "try.answer" : "try.suggestion",
                             {{"moves", format_moves(record_.game, moves)}});
}

std::vector<Move> Mistake::better_moves() const {
  const auto* const slip = std::get_if<Slip>(&found_);
  return slip != nullptr ? std::vector{slip->better} : std::get<ReviewedMove>(found_).better;
}

Trial Mistake::try_instead(const Oracle* oracle, Move move) const {
  const Game& game = record_.game;
  if (const auto* const blunder = std::get_if<ReviewedMove>(&found_)) {
    if (const std::optional<Refutation> refutation = refute(*oracle, *blunder, move)) {
      return {false, bagh::explain(game, *refutation), tell(game, refutation->line),
              refutation->plies + 1};
    }
  } else if (const std::optional<Slip> slip = refute_by_search(record_, node_, move)) {
    return {false, bagh::explain(game, *slip), tell(game, *slip),
            static_cast<int>(slip->line.size()) + 1};
  }
  return {true,
          say("try.holds",
              {{"move", format_move(game, move)}, {"aim", aim()}, {"proven", needs_oracle()}}),
          just(game, move)};
}

std::optional<Explanation> Mistake::explain(const Oracle* oracle) const {
  const Game& game = record_.game;
  if (const auto* const slip = std::get_if<Slip>(&found_)) {
    ToldLine better = just(game, slip->better);
    better.note = suggest_better(game, *slip);
    return Explanation{tell(game, *slip), better, bagh::explain(game, *slip), say("search.caveat")};
  }
  const std::optional<Story> story = story_of(*oracle, std::get<ReviewedMove>(found_));
  return story ? std::optional(explanation_of(game, *story)) : std::nullopt;
}

Message why_no_lines(const Record& record) {
  return say(record.repetition == Repetition::ban ? "why.breaks-ban" : "why.repeats");
}

}  // namespace bagh
