#include "analysis/review/story.hpp"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "analysis/review/only_move.hpp"
#include "engine/players/search/evaluation.hpp"
#include "engine/rules/moves.hpp"

namespace bagh {
namespace {

/// Whose gain it is.
Winner gainer_of(const StoryLine& line, const Milestone& milestone) {
  if (milestone.event == Milestone::Event::end) {
    return line.value.winner;
  }
  return milestone.event == Milestone::Event::kill ? Winner::tigers : Winner::goats;
}

/// How far a line gets: the most goats killed, or tigers trapped, from its first move on.
int extent_of(const Game& game, const Position& before, const StoryLine& line,
              Milestone::Event event) {
  const Position start = after(game, before, line.first);
  int most = event == Milestone::Event::kill ? start.killed : trapped_tigers(game, start).size();
  for (const Milestone& milestone : line.milestones) {
    most = milestone.event == event ? milestone.count : most;
  }
  return most;
}

/// The first gain for `side` in `line` that `other` never comes to. The two end differently.
std::optional<Milestone> first_unmatched(const Game& game, const Position& before, Side side,
                                         const StoryLine& line, const StoryLine& other) {
  for (const Milestone& milestone : line.milestones) {
    if (gainer_of(line, milestone) == as_winner(side) &&
        (milestone.event == Milestone::Event::end ||
         milestone.count > extent_of(game, before, other, milestone.event))) {
      return milestone;
    }
  }
  return std::nullopt;
}

Parting parting_of(const Game& game, const Position& before, const StoryLine& played,
                   const StoryLine& holding) {
  const Side side = before.to_move;
  const auto setback = first_unmatched(game, before, opponent(side), played, holding);
  const auto gain = first_unmatched(game, before, side, holding, played);
  Parting parting;
  parting.in_played = setback && (!gain || setback->ply <= gain->ply);
  // A win that its first move ends has no milestones of its own.
  parting.milestone = parting.in_played
                          ? *setback
                          : gain.value_or(Milestone{0, Milestone::Event::end, holding.first});
  for (const Milestone& milestone : played.milestones) {
    if (milestone.ply < parting.milestone.ply &&
        gainer_of(played, milestone) == as_winner(opponent(side))) {
      parting.shared = milestone;
    }
  }
  return parting;
}

/// The plies to the last setback of `played` that its very moves also reach after `drawing`, with
/// no change of value on the way.
int plies_in_common(const Oracle& oracle, const Position& before, const StoryLine& played,
                    Move drawing) {
  const Game& game = oracle.game();
  Position position = after(game, before, drawing);
  const Value drawn = oracle.value(position);
  int followed = 0;
  for (const Move move : played.moves) {
    const std::vector<Move> legal = legal_moves(game, position);
    if (std::ranges::find(legal, move) == legal.end()) {
      break;
    }
    position = after(game, position, move);
    if (oracle.value(position) != drawn) {
      break;
    }
    ++followed;
  }
  int plies = 0;
  for (const Milestone& milestone : played.milestones) {
    if (milestone.ply <= followed && gainer_of(played, milestone) == played.value.winner) {
      plies = milestone.ply;
    }
  }
  return plies;
}

/// A drawn line has no end to come to, so it may stop where the ban would stop it.
StoryLine cut_at_ban(const Game& game, const ReviewedMove& reviewed, StoryLine line) {
  if (line.value.winner == Winner::draw) {
    const int plies = reviewed.allowed_plies(game, line.first, line.moves);
    line.moves.resize(plies);
    std::erase_if(line.milestones, [&](const Milestone& each) { return each.ply > plies; });
  }
  return line;
}

bool keeps_to_ban(const Game& game, const ReviewedMove& reviewed, const StoryLine& line) {
  return reviewed.allowed_plies(game, line.first, line.moves) == std::ssize(line.moves);
}

/// The line is as long as the lost one, so that what does not happen in it has had the time to.
void add_likest_draw(const Oracle& oracle, const ReviewedMove& reviewed,
                     std::span<const Move> drawing, Story& story) {
  const Position& before = reviewed.before;
  const Evaluation evaluation(oracle.game());
  std::vector<std::pair<int, int>> merits;
  for (const Move move : drawing) {
    if (!merits.empty() &&
        prefers(before.to_move, reviewed.best, value_instead(oracle, reviewed, move))) {
      break;
    }
    merits.emplace_back(plies_in_common(oracle, before, story.played, move),
                        evaluation.score(after(oracle.game(), before, move), before.to_move));
  }
  const auto likest = std::ranges::max_element(merits);
  const std::span<const Move> lost = story.played.moves;
  story.holding = line_after(oracle, before, drawing[likest - merits.begin()],
                             std::max(drawn_line_plies, static_cast<int>(lost.size())),
                             lost.first(likest->first));
  story.holding = cut_at_ban(oracle.game(), reviewed, std::move(story.holding));
  story.common_plies = likest->first < std::ssize(story.holding.moves) ? likest->first : 0;
}

/// Of a reviewed move that names no better ones. Under the ban the best move may not be allowed.
Move holding_move(const Oracle& oracle, const ReviewedMove& reviewed) {
  return reviewed.history->repetition() == Repetition::ban ? reviewed.move
                                                           : best_move(oracle, reviewed.before);
}

/// Whether the database's lines after a move, and after those that hold, end as they are rated.
bool can_be_told(const Oracle& oracle, const ReviewedMove& reviewed, Move move,
                 std::span<const Move> holding) {
  const auto turns = [&](Move each) { return turns_on_ban(oracle, reviewed, each); };
  return !turns(move) && std::ranges::none_of(holding, turns);
}

/// `holding` are moves that keep the result, best first, and `move` does not.
Story tell_story(const Oracle& oracle, const ReviewedMove& reviewed, Move move,
                 std::span<const Move> holding) {
  const Position& before = reviewed.before;
  const auto played_line = [&](int drawn_plies) {
    return reviewed.losing_line && move == reviewed.move
               ? *reviewed.losing_line
               : cut_at_ban(oracle.game(), reviewed, line_after(oracle, before, move, drawn_plies));
  };
  Story story;
  if (reviewed.best.winner == Winner::draw) {
    story.played = played_line(drawn_line_plies);
    add_likest_draw(oracle, reviewed, holding, story);
  } else {
    story.holding = line_after(oracle, before, holding.front());
    story.played =
        played_line(std::max(drawn_line_plies, static_cast<int>(story.holding.moves.size())));
  }
  story.parting = parting_of(oracle.game(), before, story.played, story.holding);
  return story;
}

}  // namespace

std::optional<Story> story_of(const Oracle& oracle, const ReviewedMove& reviewed) {
  if (reviewed.verdict != Verdict::blunder || reviewed.repeats || reviewed.better.empty() ||
      !can_be_told(oracle, reviewed, reviewed.move, reviewed.better)) {
    return std::nullopt;
  }
  Story story = tell_story(oracle, reviewed, reviewed.move, reviewed.better);
  const bool is_playable = keeps_to_ban(oracle.game(), reviewed, story.played) &&
                           keeps_to_ban(oracle.game(), reviewed, story.holding);
  return is_playable ? std::optional(std::move(story)) : std::nullopt;
}

Stories stories_of(const Oracle& oracle, const Review& review) {
  Stories stories;
  for (const ReviewedMove& reviewed : review.moves) {
    stories.push_back(story_of(oracle, reviewed));
  }
  return stories;
}

std::optional<Refutation> refute(const Oracle& oracle, const ReviewedMove& reviewed, Move tried) {
  if (would_hold(oracle, reviewed, tried)) {
    return std::nullopt;
  }
  const Position next = after(oracle.game(), reviewed.before, tried);
  const Value value = value_instead(oracle, reviewed, tried);
  if (reviewed.is_banned(next)) {
    return Refutation{.line = {tried, value, {}, {}}, .is_banned = true};
  }
  if (value.winner == reviewed.best.winner) {
    return Refutation{{tried, value, {}, {}}, 0, true};
  }
  const std::vector<Move> holding =
      reviewed.better.empty() ? std::vector{holding_move(oracle, reviewed)} : reviewed.better;
  if (!can_be_told(oracle, reviewed, tried, holding)) {
    return Refutation{{tried, value, {}, {}}};
  }
  Story story = tell_story(oracle, reviewed, tried, holding);
  const StoryLine& line = story.played;
  // A draw has no point to come to, so a few moves must do.
  constexpr int plies_of_a_draw = 5;
  const std::optional<Milestone> setback = first_unmatched(
      oracle.game(), reviewed.before, opponent(reviewed.side()), line, story.holding);
  const int plies = value.winner != Winner::draw && setback
                        ? setback->ply
                        : std::min(plies_of_a_draw, static_cast<int>(line.moves.size()));
  return Refutation{std::move(story.played), plies};
}

}  // namespace bagh
