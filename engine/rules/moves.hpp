// The rules of play: which moves are legal, what they lead to, and when the game is over.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/rules/game.hpp"
#include "engine/rules/types.hpp"

namespace bagh {

/// The ways in which a position ends the game by itself; repetition needs the game's history.
enum class Ending : std::uint8_t { last_kill, tigers_trapped, goats_blocked };

constexpr Side winner_of(Ending ending) {
  return ending == Ending::tigers_trapped ? Side::goats : Side::tigers;
}

/// "the tigers have killed 5 goats", "the tigers are trapped", "the goats have no move".
std::string describe(const Game& game, Ending ending);

/// Calls `visit(Move)` for each legal move, in a fixed order. A finished game has none.
template <typename Visit>
void for_each_move(const Game& game, const Position& position, const Visit& visit) {
  if (position.killed >= game.captures_to_win()) {
    return;
  }
  const Board& board = game.board();
  const PointSet empty = board.points() - position.occupied();
  if (position.to_move == Side::goats && position.shed > 0) {
    for (const Point to : empty) {
      visit(Move::placement(to));
    }
    return;
  }
  for (const Point from : position.pieces(position.to_move)) {
    for (const Point to : board.steps(from) & empty) {
      visit(Move::step(from, to));
    }
    if (position.to_move == Side::tigers) {
      for (const Jump jump : board.jumps(from)) {
        if (position.goats.contains(jump.over) && empty.contains(jump.to)) {
          visit(Move::kill(from, jump.to, jump.over));
        }
      }
    }
  }
}

std::vector<Move> legal_moves(const Game& game, const Position& position);

/// How many goats must still be placed before the tigers' first move. Always 0 in a game with one
/// opening goat, where turns simply alternate.
inline int opening_goats_left(const Game& game, const Position& position) {
  const int left = game.opening_goats() - (game.goats() - position.shed);
  return game.opening_goats() > 1 && left > 0 ? left : 0;
}

/// The position after a legal move.
inline Position after(const Game& game, Position position, Move move) {
  if (move.is_placement()) {
    position.goats = position.goats.with(move.to);
    --position.shed;
    position.to_move = opening_goats_left(game, position) > 0 ? Side::goats : Side::tigers;
    return position;
  }
  PointSet& movers = position.to_move == Side::tigers ? position.tigers : position.goats;
  movers = movers.without(move.from).with(move.to);
  if (move.is_kill()) {
    position.goats = position.goats.without(move.victim);
    ++position.killed;
  }
  position.to_move = opponent(position.to_move);
  return position;
}

std::optional<Ending> ending_of(const Game& game, const Position& position);

/// The tigers that can neither step nor jump, whoever is to move.
PointSet trapped_tigers(const Game& game, const Position& position);

/// The number of move sequences of exactly `depth` plies.
std::uint64_t perft(const Game& game, const Position& position, int depth);

}  // namespace bagh
