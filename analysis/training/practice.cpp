#include "analysis/training/practice.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "engine/notation/notation.hpp"
#include "engine/players/perfect/sound_moves.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

Value worth_of_game(const Oracle& oracle, const LiveGame& live) {
  if (const std::optional<GameResult> result = live.result()) {
    return {result->winner, result->winner == Winner::draw ? std::nullopt : std::optional(0)};
  }
  return value_in_game(oracle, live).value_or(oracle.value(live.position()));
}

}  // namespace

Side side_to_practise(const Oracle& oracle, const Position& position) {
  const Side waiting = opponent(position.to_move);
  return oracle.value(position).winner == as_winner(waiting) ? waiting : position.to_move;
}

Practice::Practice(const Oracle& oracle, const Position& start, Side side, std::optional<int> plies)
    : oracle_(&oracle),
      live_(oracle.game(), start),
      side_(side),
      plies_(plies),
      value_(oracle.value(start)) {
  live_.check_going_on();
  if (value_.winner == as_winner(opponent(side))) {
    throw InputError({"nothing-to-practise", "the {side} have lost this position already"},
                     name_of(side));
  }
  goal_ = value_.winner == Winner::draw ? Goal::draw : Goal::win;
}

void Practice::play(Move move) {
  LiveGame next = live_;
  next.play(move);
  stand_at(std::move(next));
}

void Practice::take_back() {
  LiveGame before = live_;
  before.undo_turn(side_);
  stand_at(std::move(before));
}

void Practice::stand_at(LiveGame live) {
  const Value value = worth_of_game(*oracle_, live);
  const Value aim{goal_ == Goal::win ? as_winner(side_) : Winner::draw};
  const bool has_failed = prefers(side_, aim, Value{value.winner});
  refutation_ = has_failed && !live.is_over()
                    ? std::optional(sound_moves(*oracle_, live).front().move)
                    : std::nullopt;
  live_ = std::move(live);
  value_ = value;
  if (has_failed) {
    state_ = State::failed;
  } else {
    state_ = live_.is_over() || plies_left() == 0 ? State::succeeded : State::going;
  }
}

std::optional<Drill> Practice::drill_of_failure(WallTime now) const {
  const Position& before = live_.positions()[live_.moves().size() - 1];
  if (oracle_->value(before).winner == oracle_->value(live_.position()).winner) {
    return std::nullopt;
  }
  return Drill{DrillSource::practice, before, live_.last_move(), 1, 0, now + drill_waits.front()};
}

std::optional<int> Practice::plies_left() const {
  const std::span<const Move> moves = live_.moves();
  if (plies_) {
    return *plies_ - static_cast<int>(moves.size());
  }
  if (goal_ == Goal::win) {
    return std::nullopt;
  }
  const auto slid = std::ranges::count(live_.positions().first(moves.size()), 0, &Position::shed);
  return sliding_plies_to_hold - static_cast<int>(slid);
}

std::string Practice::heading() const {
  const bool wins = goal_ == Goal::win;
  if (state_ == State::failed) {
    return format_move(live_.game(), live_.moves().back()) +
           (value_.winner == Winner::draw ? " lets the win slip" : " loses");
  }
  if (state_ == State::succeeded && wins) {
    return live_.is_over() ? "You have won" : "Win kept";
  }
  if (state_ == State::succeeded) {
    return "Draw held";
  }
  if (wins) {
    return plies_ ? "Keep the win" : "Convert the win";
  }
  return "Hold the draw";
}

std::string Practice::detail() const {
  if (const std::optional<GameResult> result = live_.result()) {
    return describe(live_.game(), *result) + ".";
  }
  if (refutation_) {
    const std::string answer = format_move(live_.game(), *refutation_);
    return value_.winner == Winner::draw
               ? fmt::format("The game is now a draw, which {} holds.", answer)
               : fmt::format("Now the {}, starting with {}.", to_lower(describe(value_)), answer);
  }
  if (state_ == State::going) {
    return fmt::format("You play the {}. {}", name_of(side_), task());
  }
  return plies_ == 1 ? format_move(live_.game(), live_.moves().back()) + " keeps the result."
                     : fmt::format("You gave nothing away in {} against perfect play.",
                                   count_plies(static_cast<int>(live_.moves().size())));
}

std::string Practice::task() const {
  const std::optional<int> left = plies_left();
  if (!left) {
    return value_.plies ? fmt::format("With best play you win in {}.", count_plies(*value_.plies))
                        : "Play on until you have won.";
  }
  if (plies_ == 1) {
    return goal_ == Goal::win ? "Find a move that still wins." : "Find a move that holds.";
  }
  if (!plies_ && live_.position().shed > 0) {
    return fmt::format("Last until the shed is empty, and for {} more.", count_plies(*left));
  }
  return count_plies(*left) + " to go.";
}

}  // namespace bagh
