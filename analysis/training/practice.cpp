#include "analysis/training/practice.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "analysis/review/story_words.hpp"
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

Practice::Practice(const Oracle& oracle, const Drill& drill)
    : Practice(oracle, drill.position, drill.position.to_move, drill.plies) {
  goal_ = goal_ == Goal::draw && drill.counts_goats ? Goal::kill : goal_;
}

int Practice::conceded() const {
  return std::reduce(costs_.begin(), costs_.end());
}

void Practice::play(Move move) {
  LiveGame next = live_;
  next.play(move);
  Practice played = *this;
  played.costs_.push_back(0);
  if (live_.to_move() == side_) {
    const Position& before = live_.position();
    played.costs_.back() =
        kills_conceded(oracle_->value(before), oracle_->value(next.position())).value_or(0);
    played.cause_ = hint_at_tactic(*oracle_, before, move);
  }
  played.stand_at(std::move(next));
  *this = std::move(played);
}

void Practice::take_back() {
  LiveGame before = live_;
  before.undo_turn(side_);
  stand_at(std::move(before));
  cause_ = {};
}

void Practice::stand_at(LiveGame live) {
  const Value value = worth_of_game(*oracle_, live);
  const Value aim{goal_ == Goal::win ? as_winner(side_) : Winner::draw};
  const auto costs = std::span(costs_).first(live.moves().size());
  const bool has_failed = prefers(side_, aim, Value{value.winner}) ||
                          (goal_ == Goal::kill && std::reduce(costs.begin(), costs.end()) > 0);
  refutation_ = has_failed && !live.is_over()
                    ? std::optional(sound_moves(*oracle_, live).front().move)
                    : std::nullopt;
  live_ = std::move(live);
  costs_.resize(live_.moves().size());
  value_ = value;
  if (has_failed) {
    state_ = State::failed;
  } else {
    state_ = live_.is_over() || plies_left() == 0 ? State::succeeded : State::going;
  }
}

std::optional<Drill> Practice::drill_of_mistake(WallTime now) const {
  const Position& before = live_.positions()[live_.moves().size() - 1];
  if (before.to_move != side_ ||
      !gives_up(side_, oracle_->value(before), oracle_->value(live_.position()))) {
    return std::nullopt;
  }
  return Drill{DrillSource::practice,     before,           live_.last_move(), 1, 0,
               now + drill_waits.front(), costs_.back() > 0};
}

std::optional<int> Practice::plies_left() const {
  const std::span<const Move> moves = live_.moves();
  if (plies_) {
    return *plies_ - static_cast<int>(moves.size());
  }
  if (goal_ == Goal::win) {
    return std::nullopt;
  }
  int steady = 0;
  for (std::size_t ply = 0; ply < moves.size(); ++ply) {
    steady = live_.positions()[ply].shed > 0 || costs_[ply] > 0 ? 0 : steady + 1;
  }
  return sliding_plies_to_hold - steady;
}

Message Practice::latest_cost() const {
  for (std::size_t ply = costs_.size(); ply-- > 0;) {
    if (live_.positions()[ply].to_move == side_) {
      return costs_[ply] == 0
                 ? Message()
                 : sentences({say("try.concedes",
                                  {{"move", format_move(live_.game(), live_.moves()[ply])},
                                   {"cost", concession(side_, costs_[ply])}}),
                              cause_});
    }
  }
  return {};
}

Message Practice::heading() const {
  const bool wins = goal_ == Goal::win;
  if (state_ == State::failed && costs_.back() > 0) {
    return say("try.not", {{"move", format_move(live_.game(), live_.moves().back())}});
  }
  if (goal_ == Goal::kill && state_ != State::failed) {
    return state_ == State::succeeded ? say("try.right")
                                      : say("practice.kill", {{"side", name_of(side_)}});
  }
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
  if (state_ == State::failed && costs_.back() > 0) {
    return latest_cost();
  }
  if (refutation_) {
    return sentences(
        {say(value_.winner == Winner::draw ? "practice.now-drawn" : "practice.now-lost",
             {{"move", format_move(game, *refutation_)}, {"value", words_for(value_)}}),
         cause_});
  }
  const Message total =
      conceded() > 0 ? say("practice.conceded", {{"count", conceded()}}) : Message();
  if (state_ == State::going) {
    const Message cost = latest_cost();
    return sentences(
        {cost.empty() ? sentences({say("practice.side", {{"side", name_of(side_)}}), total}) : cost,
         task()});
  }
  if (conceded() > 0) {
    return sentences({latest_cost(), total});
  }
  return plies_ == 1 ? say("practice.keeps", {{"move", format_move(game, live_.moves().back())}})
                     : say("practice.flawless", {{"plies", live_.moves().size()}});
}

Message Practice::task() const {
  const std::optional<int> left = plies_left();
  if (!left) {
    return say("practice.win-in", {{"plies", value_.plies.value_or(0)}});
  }
  if (goal_ == Goal::kill) {
    return say("try.task", {{"aim", say(side_ == Side::goats ? "aim.goat" : "aim.kill")}});
  }
  if (plies_ == 1) {
    return say("try.task", {{"aim", say(goal_ == Goal::win ? "aim.win" : "aim.draw")}});
  }
  return say(!plies_ && live_.position().shed > 0 ? "practice.outlast-shed" : "practice.to-go",
             {{"plies", *left}});
}

}  // namespace bagh
