#include "analysis/words/play_words.hpp"

#include <array>

#include "analysis/words/game_words.hpp"
#include "engine/notation/notation.hpp"
#include "engine/rules/moves.hpp"

namespace bagh {
namespace {

Prompt prompt_at_end(const Game& game, GameResult result, std::optional<Side> person,
                     bool has_held_perfect) {
  const Message cause = sentence(cause_of(game, result));
  const Message outcome = heading(words_for(Value{result.winner}));
  if (result.winner == Winner::draw) {
    return {has_held_perfect ? say("play.held") : outcome, cause};
  }
  const Side winner = result.winner == Winner::tigers ? Side::tigers : Side::goats;
  return {outcome, person == winner ? sentences({cause, say("play.well-played")}) : cause, winner};
}

Message instruction(const LiveGame& live, Hand hand) {
  const Game& game = live.game();
  const Position& position = live.position();
  Message how_to_place = say("play.how-place", {{"hand", name_of(hand)}});
  if (const int left = opening_goats_left(game, position); left > 0) {
    return sentences({how_to_place, say("play.opening", {{"count", left}})});
  }
  if (must_kill(game, position)) {
    return say("play.must-kill");
  }
  if (live.history().would_draw(position)) {
    return say("play.stood-twice");
  }
  if (live.allowed_moves().size() < legal_moves(game, position).size()) {
    return say("play.some-banned");
  }
  if (position.to_move == Side::tigers) {
    return say("play.how-tigers");
  }
  if (position.shed > 0) {
    return how_to_place;
  }
  return say(position.piles.empty() ? "play.how-step" : "play.how-pile");
}

}  // namespace

std::string_view name_of(Hand hand) {
  constexpr std::array names{"keys", "pointer", "touch"};
  return names.at(static_cast<std::size_t>(hand));
}

Prompt prompt_for(const LiveGame& live, std::optional<Side> person, bool has_held_perfect,
                  Hand hand) {
  if (const std::optional<GameResult> result = live.result()) {
    return prompt_at_end(live.game(), *result, person, has_held_perfect);
  }
  const Side side = live.to_move();
  return {person == side ? say("play.your-move") : to_move(side),
          person && person != side ? say("play.thinking") : instruction(live, hand), side};
}

Message why_locked(const LiveGame& live, std::optional<Side> person, bool is_warned) {
  if (const std::optional<GameResult> result = live.result()) {
    return game_over(live.game(), *result);
  }
  if (person && person != live.to_move()) {
    return say(is_warned ? "play.locked-coach" : "play.locked-turn");
  }
  return {};
}

Message game_over(const Game& game, GameResult result) {
  return say("play.locked-over", {{"cause", cause_of(game, result)}});
}

Message pick_first(const Position& position) {
  return say(position.to_move == Side::tigers ? "board.pick-tiger" : "board.pick-goat");
}

Message words_for(DrawAnswer answer) {
  constexpr std::array keys{"", "declined.game-over", "declined.goats-in-shed",
                            "declined.expects-to-win", "declined.expects-a-kill"};
  return say(keys.at(static_cast<std::size_t>(answer)));
}

}  // namespace bagh
