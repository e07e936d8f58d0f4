// When the computer agrees to a draw. It is the best that a person can get from perfect play, so
// it must be within reach.
//
// Give the oracle at every level if there is one; without, a search of a few milliseconds judges.
// Whatever the oracle throws is passed on.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/play/live_game.hpp"
#include "engine/rules/oracle.hpp"

namespace bagh {

inline constexpr int plies_before_draw_offer = 40;
/// After this many quiet plies the computer stops trying for a win that it cannot see.
inline constexpr int plies_of_patience = 100;

enum class DrawAnswer : std::uint8_t {
  accepted,
  game_over,
  goats_in_shed,
  expects_to_win,
  expects_a_kill
};

/// It accepts once the shed is empty, unless it is winning, or has the tigers and is owed a kill.
DrawAnswer answer_draw_offer(const LiveGame& live, Side computer, const Oracle* oracle);

/// Ask after each of the computer's moves. True when the shed is empty and
/// `plies_before_draw_offer` drawn and quiet plies have passed, and again after as many more.
bool offers_draw(const LiveGame& live, Side computer, const Oracle* oracle);

/// Whether a referee may call the game a draw: neither side has a win, as far as can be told.
bool is_level(const LiveGame& live, const Oracle* oracle);

/// Whether the game is drawn, after both sides have moved from a start where no more is possible
/// against perfect play. It is a feat if `perfect` made all of the other side's moves. Never
/// under the ban, where the best result is not known.
bool is_best_possible_draw(const LiveGame& live, const Oracle& oracle);

/// Once patience has run out, the legal step that takes back the mover's last one. Players make it
/// if it does no harm, so that a game ends even where no draw can be offered. None under the ban.
std::optional<Move> move_toward_repetition(const LiveGame& live);

}  // namespace bagh
