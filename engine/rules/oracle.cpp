#include "engine/rules/oracle.hpp"

#include <algorithm>
#include <unordered_map>

#include "engine/rules/moves.hpp"

namespace bagh {

std::vector<RatedMove> rate_moves(const Oracle& oracle, const Position& position) {
  std::vector<RatedMove> rated;
  for_each_move(oracle.game(), position, [&](Move move) {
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
    const auto fresh = std::ranges::find_if(rated, [&](const RatedMove& each) {
      return each.value == rated.front().value && !seen.contains(each.position);
    });
    const RatedMove& best = fresh == rated.end() ? rated.front() : *fresh;
    line.push_back(best.move);
    position = best.position;
    ++seen[position];
  }
  return line;
}

}  // namespace bagh
