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

/// Calls `visit(Move)` for each kill of the tiger on `from`, whoever is to move.
template <typename Visit>
void for_each_kill(const Board& board, const Position& position, Point from, const Visit& visit) {
  for (const Jump jump : board.jumps(from)) {
    if (position.goats.contains(jump.over) && !position.occupied().contains(jump.to)) {
      visit(Move::kill(from, jump.to, jump.over));
    }
  }
}

/// Whether it is the tigers' turn, and the rules leave them nothing but a kill.
bool must_kill(const Game& game, const Position& position);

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
  const PointSet step_to =
      game.kills_compulsory() && must_kill(game, position) ? PointSet() : empty;
  for (const Point from : position.pieces(position.to_move)) {
    for (const Point to : board.steps(from) & step_to) {
      visit(Move::step(from, to));
    }
    if (position.to_move == Side::tigers) {
      for_each_kill(board, position, from, visit);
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
  if (position.to_move == Side::tigers) {
    position.tigers = position.tigers.without(move.from).with(move.to);
  } else {
    position.lift_goat(move.from);
    position.goats = position.goats.with(move.to);
  }
  if (move.is_kill()) {
    position.lift_goat(move.victim);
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
