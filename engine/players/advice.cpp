#include "engine/players/advice.hpp"

#include <fmt/format.h>

#include "engine/notation/notation.hpp"
#include "engine/players/perfect/ban_lookahead.hpp"
#include "engine/players/perfect/sound_moves.hpp"
#include "engine/players/player.hpp"
#include "engine/players/search/slip.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

/// " in 35 plies", or nothing if the distance is not known.
std::string distance_in_words(Value value) {
  return value.plies ? " in " + count_plies(*value.plies) : "";
}

std::optional<Warning> warning_from_oracle(const LiveGame& live, const LiveGame& before,
                                           const Oracle& oracle) {
  const std::optional<Value> was = value_in_game(oracle, before);
  const bool has_ban = live.repetition() == Repetition::ban;
  // Under the ban a later look sees further, and would blame a move that the hint gave.
  const std::optional<Value> now =
      has_ban ? rate_under_ban(oracle, before, *live.last_move()).earlier(-1)
              : value_in_game(oracle, live);
  if (!was || !now || !prefers(before.to_move(), Value{was->winner}, Value{now->winner})) {
    return std::nullopt;
  }
  return Warning{now, true, has_ban};
}

std::optional<Warning> warning_from_search(const LiveGame& live, const LiveGame& before) {
  const std::optional<Slip> slip =
      live.is_over() ? std::nullopt : find_slip(before, *live.last_move());
  if (!slip) {
    return std::nullopt;
  }
  if (slip->loss == Slip::Loss::goat) {
    return Warning{std::nullopt, false};
  }
  return Warning{Value::win(opponent(before.to_move()), slip->plies), false};
}

}  // namespace

Hint hint(const LiveGame& live, const Oracle* oracle, const StopFlag& stop) {
  if (oracle == nullptr) {
    return {make_player(Level::expert, {})->choose(live, stop), std::nullopt, live.to_move()};
  }
  const PlayerOptions options{.oracle = oracle, .effort = effort_of(Level::expert)};
  const Move move = make_player(Level::perfect, options)->choose(live, stop);
  return {move, value_in_game(*oracle, live, stop), live.to_move(),
          live.repetition() == Repetition::ban};
}

std::string describe(const Game& game, const Hint& hint) {
  const std::string move = format_move(game, hint.move);
  if (!hint.value) {
    return move + " looks good (by search, not proven)";
  }
  const std::string_view caveat = hint.ignores_ban ? ban_caveat : "";
  if (hint.value->winner == Winner::draw) {
    return fmt::format("{} holds the draw{}", move, caveat);
  }
  if (hint.value->winner == as_winner(hint.side)) {
    return fmt::format("{} wins{}{}", move, distance_in_words(*hint.value), caveat);
  }
  return fmt::format("{} is as good as any: the {} can win{}{}", move, name_of(hint.value->winner),
                     distance_in_words(*hint.value), caveat);
}

std::optional<Warning> coach_warning(const LiveGame& live, const Oracle* oracle) {
  if (live.moves().empty()) {
    return std::nullopt;
  }
  LiveGame before = live;
  while (before.moves().size() == live.moves().size()) {
    before.undo();
  }
  return oracle != nullptr ? warning_from_oracle(live, before, *oracle)
                           : warning_from_search(live, before);
}

std::string describe(const Warning& warning) {
  if (!warning.value) {
    return "That move loses a goat that could be kept (by search, not proven)";
  }
  const Value value = *warning.value;
  const std::string_view caveat = warning.ignores_ban ? ban_caveat : "";
  if (value.winner == Winner::draw) {
    return fmt::format("That move lets the win slip: the game is now a draw{}", caveat);
  }
  if (value.plies == 0) {
    return "That move loses at once";
  }
  return fmt::format(
      "That move loses: the {} can now win{}{}", name_of(value.winner),
      warning.exact ? distance_in_words(value) : " within " + count_plies(*value.plies), caveat);
}

}  // namespace bagh
