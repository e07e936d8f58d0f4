#include "viewer/explorer/mistake_words.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "analysis/review/story.hpp"
#include "engine/notation/notation.hpp"

namespace bagh::viewer {
namespace {

std::vector<Move> moves_of(const Slip& slip) {
  std::vector<Move> moves{slip.move};
  moves.insert(moves.end(), slip.line.begin(), slip.line.end());
  return moves;
}

ToldLine tell(const Game& game, const StoryLine& line, const Milestone* parting) {
  ToldLine told{heading_of(game, line), line.moves_to(static_cast<int>(line.moves.size()))};
  for (const Milestone& milestone : line.milestones) {
    const bool parts =
        parting != nullptr && parting->ply == milestone.ply && parting->event == milestone.event;
    told.stops.push_back({milestone.ply + 1, describe(line, milestone), parts});
  }
  told.note = line.milestones.empty() ? describe_quiet(line) : "";
  return told;
}

Explanation explanation_of(const Game& game, const Story& story) {
  const Parting& parting = story.parting;
  ToldLine holding = tell(game, story.holding, parting.in_played ? nullptr : &parting.milestone);
  if (const int plies = story.common_plies + 2;
      story.common_plies > 0 && plies <= std::ssize(holding.moves)) {
    holding.stops.insert(std::ranges::lower_bound(holding.stops, plies, {}, &ToldLine::Stop::plies),
                         {plies, "This holds the draw"});
  }
  return {tell(game, story.played, parting.in_played ? &parting.milestone : nullptr),
          std::move(holding), explain_parting(game, story), caveat_of(story)};
}

Explanation explanation_of(const Game& game, const Slip& slip) {
  ToldLine played{"After " + format_move(game, slip.move), moves_of(slip)};
  for (int plies = 1; const Move move : played.moves) {
    if (slip.loss == Slip::Loss::game && plies == std::ssize(played.moves)) {
      played.stops.push_back({plies, "The game is lost"});
    } else if (move.is_kill()) {
      played.stops.push_back({plies, "A goat falls"});
    }
    ++plies;
  }
  return {
      played,
      {"After " + format_move(game, slip.better), {slip.better}, {}, suggest_better(game, slip)},
      explain(game, slip),
      std::string(search_review_caveat)};
}

}  // namespace

std::string Mistake::aim() const {
  if (const auto* const slip = std::get_if<Slip>(&found_)) {
    return slip->loss == Slip::Loss::goat ? "saves the goat" : "saves the game";
  }
  return std::get<ReviewedMove>(found_).best.winner == Winner::draw ? "holds the draw"
                                                                    : "keeps the win";
}

std::vector<Move> Mistake::better_moves() const {
  const auto* const slip = std::get_if<Slip>(&found_);
  return slip != nullptr ? std::vector{slip->better} : std::get<ReviewedMove>(found_).better;
}

Trial Mistake::try_instead(const Oracle* oracle, Move move) const {
  const Game& game = record_.game;
  if (const auto* const blunder = std::get_if<ReviewedMove>(&found_)) {
    if (const std::optional<Refutation> refutation = refute(*oracle, *blunder, move)) {
      return {false, bagh::explain(game, *refutation),
              refutation->line.moves_to(refutation->plies)};
    }
    return {true, fmt::format("{} {}.", format_move(game, move), aim()), {move}};
  }
  if (const std::optional<Slip> slip = refute_by_search(record_, node_, move)) {
    return {false, bagh::explain(game, *slip), moves_of(*slip)};
  }
  return {
      true, fmt::format("By search, not proven: {} {}.", format_move(game, move), aim()), {move}};
}

std::optional<Explanation> Mistake::explain(const Oracle* oracle) const {
  if (const auto* const slip = std::get_if<Slip>(&found_)) {
    return explanation_of(record_.game, *slip);
  }
  const std::optional<Story> story = story_of(*oracle, std::get<ReviewedMove>(found_));
  return story ? std::optional(explanation_of(record_.game, *story)) : std::nullopt;
}

}  // namespace bagh::viewer
