#include "engine/rules/oracle.hpp"

#include <algorithm>
#include <limits>
#include <unordered_map>
#include <utility>

#include "engine/rules/moves.hpp"
#include "engine/rules/not_arrived.hpp"

namespace bagh {
namespace {

/// What the tigers' countdown would be if this were their only move.
int countdown_by(const Oracle& oracle, const RatedMove& rated) {
  if (rated.move.is_kill()) {
    return 1;
  }
  int longest = 1;
  ask_together(legal_moves(oracle.game(), rated.position), [&](Move defence) {
    const Position next = after(oracle.game(), rated.position, defence);
    if (next.piles == rated.position.piles && oracle.value(next) == rated.value) {
      longest = std::max(longest, oracle.countdown(next));
    }
  });
  return 1 + longest;
}

/// As a player would have it, who cannot see that the kills come to the same in the end.
bool is_natural(const Game& game, Side mover, const RatedMove& rated) {
  if (mover == Side::tigers) {
    return rated.move.is_kill();
  }
  Position next = rated.position;
  next.to_move = Side::tigers;
  return std::ranges::none_of(legal_moves(game, next), &Move::is_kill);
}

}  // namespace

std::vector<RatedMove> rate_moves(const Oracle& oracle, const Position& position) {
  std::vector<RatedMove> rated;
  ask_together(legal_moves(oracle.game(), position), [&](Move move) {
    const Position next = after(oracle.game(), position, move);
    rated.push_back({move, next, oracle.value(next).earlier()});
  });
  const auto lacks_kills = [](const RatedMove& each) { return each.value == Value::draw(); };
  if (std::ranges::any_of(rated, lacks_kills)) {
    for (RatedMove& each : rated) {
      each.value.forced_kills.reset();
    }
  }
  std::ranges::stable_sort(rated, [&](const RatedMove& a, const RatedMove& b) {
    return prefers(position.to_move, a.value, b.value);
  });
  return rated;
}

std::vector<RatedMove> best_of(const Oracle& oracle, const Position& position,
                               std::vector<RatedMove> moves) {
  const auto is_better = [&](Value a, Value b) { return prefers(position.to_move, a, b); };
  const Value best = std::ranges::min(moves, is_better, &RatedMove::value).value;
  std::erase_if(moves, [&](const RatedMove& each) { return is_better(best, each.value); });
  if (position.to_move == Side::goats || position.shed > 0 || !owes_kill(position, best)) {
    return moves;
  }
  std::vector<RatedMove> soonest;
  int least = std::numeric_limits<int>::max();
  ask_together(moves, [&](const RatedMove& each) {
    const int countdown = countdown_by(oracle, each);
    if (countdown < least) {
      least = countdown;
      soonest.clear();
    }
    if (countdown == least) {
      soonest.push_back(each);
    }
  });
  return soonest;
}

std::vector<Move> best_line(const Oracle& oracle, Position position) {
  const bool drawn = oracle.value(position).winner == Winner::draw;
  std::vector<Move> line;
  std::unordered_map<Position, int> seen{{position, 1}};
  while (!drawn || (line.size() < drawn_line_plies && seen[position] < repetitions_to_draw)) {
    const std::vector<RatedMove> rated = rate_moves(oracle, position);
    if (rated.empty()) {
      break;
    }
    // A drawn line shows more if it does not shuffle to and fro.
    const RatedMove best =
        std::ranges::max(best_of(oracle, position, rated), {}, [&](const RatedMove& each) {
          return std::pair(!seen.contains(each.position),
                           drawn && is_natural(oracle.game(), position.to_move, each));
        });
    line.push_back(best.move);
    position = best.position;
    ++seen[position];
  }
  return line;
}

}  // namespace bagh
