#include "engine/players/search/forced_kills.hpp"

#include <algorithm>

#include "engine/rules/moves.hpp"

namespace bagh {
namespace {

bool forces_after(const Game& game, const Position& position, Move move, int kills, int plies) {
  return can_force_kills(game, after(game, position, move), kills - (move.is_kill() ? 1 : 0),
                         plies - 1);
}

/// The fewest plies that force the kills; `plies` are enough.
int plies_to_force(const Game& game, const Position& position, int kills, int plies) {
  int fewest = 0;
  while (fewest < plies && !can_force_kills(game, position, kills, fewest)) {
    ++fewest;
  }
  return fewest;
}

}  // namespace

bool can_force_kills(const Game& game, const Position& position, int kills, int plies) {
  if (kills == 0) {
    return true;
  }
  const bool tigers_move = position.to_move == Side::tigers;
  if (plies < 2 * kills - (tigers_move ? 1 : 0)) {
    return false;
  }
  if (!tigers_move) {
    bool can_move = false;
    bool escapes = false;
    for_each_move(game, position, [&](Move move) {
      can_move = true;
      escapes = escapes || !forces_after(game, position, move, kills, plies);
    });
    return can_move && !escapes;
  }
  bool forces = false;
  for (const bool killing : {true, false}) {
    for_each_move(game, position, [&](Move move) {
      forces =
          forces || (move.is_kill() == killing && forces_after(game, position, move, kills, plies));
    });
  }
  return forces;
}

int most_forced_kills(const Game& game, const Position& position, int plies) {
  int kills = 0;
  while (can_force_kills(game, position, kills + 1, plies)) {
    ++kills;
  }
  return kills;
}

std::vector<Move> forcing_line(const Game& game, Position position, int kills, int plies) {
  std::vector<Move> line;
  for (plies = plies_to_force(game, position, kills, plies); kills > 0; --plies) {
    std::vector<Move> moves = legal_moves(game, position);
    if (position.to_move == Side::goats) {
      // A defence that offers yet another goat would hide the point.
      std::ranges::stable_sort(moves, {}, [&](Move each) {
        return std::ranges::count_if(legal_moves(game, after(game, position, each)),
                                     &Move::is_kill);
      });
    }
    // The tigers keep to the plies that are left, and the goats make them use them all.
    const Move move = *std::ranges::find_if(moves, [&](Move each) {
      return position.to_move == Side::tigers
                 ? forces_after(game, position, each, kills, plies)
                 : !forces_after(game, position, each, kills, plies - 1);
    });
    line.push_back(move);
    kills -= move.is_kill() ? 1 : 0;
    position = after(game, position, move);
  }
  return line;
}

}  // namespace bagh
