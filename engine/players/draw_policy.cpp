#include "engine/players/draw_policy.hpp"

#include <algorithm>
#include <array>

#include "engine/players/perfect/sound_moves.hpp"
#include "engine/players/search/search.hpp"

namespace bagh {
namespace {

/// Who will win, as far as the computer can tell.
Winner expected_winner(const LiveGame& live, const Oracle* oracle) {
  if (oracle != nullptr) {
    return value_in_game(*oracle, live).value_or(oracle->value(live.position())).winner;
  }
  const int score = search(live, {.positions = 10'000}).moves.front().score;
  const bool is_clear = live.quiet_plies() < plies_of_patience ? std::abs(score) > 2 * goat_score
                                                               : is_proven_win(std::abs(score));
  if (!is_clear) {
    return Winner::draw;
  }
  return as_winner(score > 0 ? live.to_move() : opponent(live.to_move()));
}

/// The quiet plies since the game was last won for either side.
int drawn_plies(const LiveGame& live, const Oracle* oracle) {
  const int quiet = live.quiet_plies();
  if (oracle == nullptr || quiet < plies_before_draw_offer) {
    return quiet;
  }
  const std::span<const Position> recent = live.positions().last(quiet + 1);
  const auto won = std::ranges::find_if(
      recent.rbegin(), recent.rend(),
      [&](const Position& position) { return oracle->value(position).winner != Winner::draw; });
  return static_cast<int>(won - recent.rbegin()) - 1;
}

}  // namespace

DrawAnswer answer_draw_offer(const LiveGame& live, Side computer, const Oracle* oracle) {
  if (live.is_over()) {
    return DrawAnswer::game_over;
  }
  if (live.position().shed > 0) {
    return DrawAnswer::goats_in_shed;
  }
  if (expected_winner(live, oracle) == as_winner(computer)) {
    return DrawAnswer::expects_to_win;
  }
  if (computer == Side::tigers && oracle != nullptr &&
      owes_kill(live.position(), oracle->value(live.position()))) {
    return DrawAnswer::expects_a_kill;
  }
  return DrawAnswer::accepted;
}

bool offers_draw(const LiveGame& live, Side computer, const Oracle* oracle) {
  const int plies = drawn_plies(live, oracle);
  // The computer moves at every second ply, so one of two counts in a row is its own.
  return plies >= plies_before_draw_offer && plies % plies_before_draw_offer < 2 &&
         answer_draw_offer(live, computer, oracle) == DrawAnswer::accepted;
}

bool is_level(const LiveGame& live, const Oracle* oracle) {
  // A win that only repetition spoils is left for the other side to spoil.
  return (oracle == nullptr || oracle->value(live.position()).winner == Winner::draw) &&
         expected_winner(live, oracle) == Winner::draw;
}

bool is_best_possible_draw(const LiveGame& live, const Oracle& oracle) {
  const std::optional<GameResult> result = live.result();
  const bool both_have_moved =
      std::ranges::count(live.positions().first(live.moves().size()),
                         opponent(live.start().to_move), &Position::to_move) > 0;
  // With no goats to place, a draw is accepted at once, and such a draw has tested nobody.
  const bool was_tested =
      live.start().shed > 0 || std::ssize(live.moves()) >= plies_before_draw_offer;
  return result && result->winner == Winner::draw &&
         (was_tested || result->cause == GameResult::Cause::repetition) &&
         live.repetition() == Repetition::draw && live.start() == live.game().start() &&
         both_have_moved && oracle.value(live.start()).winner == Winner::draw;
}

std::optional<Move> move_toward_repetition(const LiveGame& live) {
  if (live.repetition() == Repetition::ban || live.quiet_plies() < plies_of_patience) {
    return std::nullopt;
  }
  const Move last = live.moves()[live.moves().size() - 2];
  if (live.position().occupied().contains(last.from)) {
    return std::nullopt;
  }
  return Move::step(last.to, last.from);
}

}  // namespace bagh
