#include "engine/rules/moves.hpp"

#include "io/text.hpp"

namespace bagh {

std::string describe(const Game& game, Ending ending) {
  if (ending == Ending::last_kill) {
    return "the tigers have killed " + count_of(game.captures_to_win(), "goat");
  }
  return ending == Ending::tigers_trapped ? "the tigers are trapped" : "the goats have no move";
}

bool must_kill(const Game& game, const Position& position) {
  bool can_kill = false;
  if (game.kills_compulsory() && position.to_move == Side::tigers) {
    for (const Point from : position.tigers) {
      for_each_kill(game.board(), position, from, [&](Move) { can_kill = true; });
    }
  }
  return can_kill;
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
  const Board& board = game.board();
  PointSet trapped;
  for (const Point from : position.tigers) {
    bool can_move = !(board.steps(from) - position.occupied()).empty();
    for_each_kill(board, position, from, [&](Move) { can_move = true; });
    trapped = can_move ? trapped : trapped.with(from);
  }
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
