// Why a move gives up a goat or the game, in a form that can be drawn on the board.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "analysis/causes/story_line.hpp"
#include "engine/rules/oracle.hpp"

namespace bagh {

enum class Theme : std::uint8_t {
  hanging,       ///< A goat can be killed at once.
  fork,          ///< Two threats, which one move cannot meet.
  forced_kill,   ///< A kill that comes within a few moves, whatever is tried.
  no_safe_move,  ///< Nothing is threatened, but every move offers a goat.
  kill_let_go,   ///< The tigers could have forced a kill.
  shut_in,       ///< The goats can, or could have, shut a tiger in.
  later,         ///< Nothing shows for several moves.
};

inline constexpr std::array all_themes{Theme::hanging,      Theme::fork,        Theme::forced_kill,
                                       Theme::no_safe_move, Theme::kill_let_go, Theme::shut_in,
                                       Theme::later};

/// "no-safe-move".
std::string_view name_of(Theme theme);

/// What is drawn over a position.
struct Marks {
  std::vector<Move> arrows;
  PointSet rings;
};

struct Cause {
  Theme theme = Theme::later;
  /// It is a gain that a better move would have brought, and not a loss that the mistake brings.
  bool is_missed = false;
  /// From the mistake, or if it is missed from the better move, as far as the kill or the trap.
  std::vector<Move> line;
  /// How many of those are made where it is drawn.
  int plies = 0;
  Marks marks;
  /// For `later`: what is to be seen there. Nothing if the line never comes to a kill or a trap.
  std::optional<Theme> due;
};

/// A tactic is over within so many plies after the move.
inline constexpr int plies_of_a_tactic = 7;

/// The cause of a move that gives something up, if it is a tactic: a gain that can be forced, at no
/// cost in value, after one of `move` and a best move, and not after the other. `better` are the
/// moves that might have been made, best first; with none, all are.
std::optional<Cause> tactic_of(const Oracle& oracle, const Position& before, Move move,
                               std::span<const Move> better = {});

/// Its theme, which is `later` if it is no tactic.
Theme theme_of(const Oracle& oracle, const Position& before, Move move);

/// Where the price of a deep mistake falls due: just before the first kill that one line has and
/// the other's value rules out, or where a tiger is shut in for the rest of the line.
Cause late_cause(const Game& game, const Position& before, const StoryLine& played,
                 const StoryLine& better);

}  // namespace bagh
