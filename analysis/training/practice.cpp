#include "analysis/training/practice.hpp"

#include <algorithm>
#include <utility>

#include "analysis/words/game_words.hpp"
#include "engine/notation/notation.hpp"
#include "engine/players/perfect/sound_moves.hpp"
#include "io/errors.hpp"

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

Message Practice::heading() const {
  const bool wins = goal_ == Goal::win;
  if (state_ == State::failed) {
    return say(value_.winner == Winner::draw ? "practice.slips" : "practice.loses",
               {{"move", format_move(live_.game(), live_.moves().back())}});
  }
  if (state_ == State::succeeded && wins) {
    return say(live_.is_over() ? "practice.won" : "practice.win-kept");
  }
  if (wins) {
    return say(plies_ ? "practice.keep-win" : "practice.convert");
  }
  return say(state_ == State::succeeded ? "practice.held" : "practice.hold");
}

Message Practice::detail() const {
  const Game& game = live_.game();
  if (const std::optional<GameResult> result = live_.result()) {
    return words_for(game, *result);
  }
  if (refutation_) {
    return say(value_.winner == Winner::draw ? "practice.now-drawn" : "practice.now-lost",
               {{"move", format_move(game, *refutation_)}, {"value", words_for(value_)}});
  }
  if (state_ == State::going) {
    return sentences({say("practice.side", {{"side", name_of(side_)}}), task()});
  }
  return plies_ == 1 ? say("practice.keeps", {{"move", format_move(game, live_.moves().back())}})
                     : say("practice.flawless", {{"plies", live_.moves().size()}});
}

Message Practice::task() const {
  const std::optional<int> left = plies_left();
  if (!left) {
    return say("practice.win-in", {{"plies", value_.plies.value_or(0)}});
  }
  if (plies_ == 1) {
    return say("try.task", {{"aim", say(goal_ == Goal::win ? "aim.win" : "aim.draw")}});
  }
  return say(!plies_ && live_.position().shed > 0 ? "practice.outlast-shed" : "practice.to-go",
             {{"plies", *left}});
}

}  // namespace bagh
