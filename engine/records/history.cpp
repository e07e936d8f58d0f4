#include "engine/records/history.hpp"

#include <unordered_set>

#include "engine/rules/moves.hpp"
#include "engine/rules/refusals.hpp"
#include "io/errors.hpp"

namespace bagh {

History::History(const Position& start, Repetition repetition) : repetition_(repetition) {
  add(start);
}

void History::add(const Position& position) {
  positions_.push_back(position);
  ++stood_.try_emplace(now(), Stood{plies()}).first->second.times;
}

void History::take_back() {
  if (--stood_.at(now()).times == 0) {
    stood_.erase(now());
  }
  positions_.pop_back();
}

int History::occurrences(const Position& position) const {
  const auto found = stood_.find(position);
  return found == stood_.end() ? 0 : found->second.times;
}

bool History::is_banned(const Position& position, int ply) const {
  const auto found = repetition_ == Repetition::ban ? stood_.find(position) : stood_.end();
  return found != stood_.end() && found->second.first_ply <= ply;
}

std::vector<Move> History::allowed_moves(const Game& game) const {
  std::vector<Move> moves = legal_moves(game, now());
  std::erase_if(moves, [&](Move move) { return is_banned(after(game, now(), move)); });
  return moves;
}

Move History::check_allowed(const Game& game, Move move) const {
  if (is_banned(after(game, now(), move))) {
    throw InputError(refusals::repetition_is_banned, game.board().name(move.from),
                     game.board().name(move.to));
  }
  return move;
}

int History::allowed_plies(const Game& game, int ply, std::span<const Move> line) const {
  if (repetition_ != Repetition::ban) {
    return static_cast<int>(line.size());
  }
  Position position = positions_.at(ply);
  std::unordered_set<Position> in_line;
  for (const Move move : line) {
    position = after(game, position, move);
    if (is_banned(position, ply) || !in_line.insert(position).second) {
      break;
    }
  }
  return static_cast<int>(in_line.size());
}

}  // namespace bagh
