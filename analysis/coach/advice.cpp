#include "analysis/coach/advice.hpp"

#include "engine/players/perfect/ban_lookahead.hpp"
#include "engine/players/perfect/sound_moves.hpp"
#include "engine/players/player.hpp"
#include "engine/players/search/slip.hpp"

namespace bagh {
namespace {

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

}  // namespace bagh
