#include "engine/rules/moves.hpp"

#include "io/text.hpp"

namespace bagh {

std::string describe(const Game& game, Ending ending) {
  if (ending == Ending::last_kill) {
    return "the tigers have killed " + count_of(game.captures_to_win(), "goat");
  }
  return ending == Ending::tigers_trapped ? "the tigers are trapped" : "the goats have no move";
}

std::vector<Move> legal_moves(const Game& game, const Position& position) {
  std::vector<Move> moves;
  moves.reserve(max_points);
  for_each_move(game, position, [&](Move move) { moves.push_back(move); });
  return moves;
}

std::optional<Ending> ending_of(const Game& game, const Position& position) {
  if (position.killed >= game.captures_to_win()) {
    return Ending::last_kill;
  }
  bool can_move = false;
  for_each_move(game, position, [&](Move) { can_move = true; });
  if (can_move) {
    return std::nullopt;
  }
  return position.to_move == Side::tigers ? Ending::tigers_trapped : Ending::goats_blocked;
}

PointSet trapped_tigers(const Game& game, const Position& position) {
  // As if it were their turn in a game that goes on.
  Position their_turn = position;
  their_turn.to_move = Side::tigers;
  their_turn.killed = 0;
  PointSet trapped = position.tigers;
  for_each_move(game, their_turn, [&](Move move) { trapped = trapped.without(move.from); });
  return trapped;
}

std::uint64_t perft(const Game& game, const Position& position, int depth) {
  if (depth == 0) {
    return 1;
  }
  std::uint64_t sequences = 0;
  for_each_move(game, position, [&](Move move) {
    sequences += depth == 1 ? 1 : perft(game, after(game, position, move), depth - 1);
  });
  return sequences;
}

}  // namespace bagh
