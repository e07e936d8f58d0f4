#include "analysis/explorer/openings.hpp"

#include <algorithm>
#include <set>
#include <unordered_set>

#include "analysis/explorer/explorer.hpp"
#include "engine/rules/moves.hpp"
#include "io/errors.hpp"

namespace bagh {
namespace {

std::set<Position> images_of(const Position& position, const std::vector<Symmetry>& symmetries) {
  std::set<Position> images;
  for (const Symmetry& symmetry : symmetries) {
    images.insert(symmetry(position));
  }
  return images;
}

std::vector<Opening> one_ply_on(const Game& game, const std::vector<Opening>& openings) {
  const std::vector<Symmetry> symmetries = symmetries_of(game);
  std::vector<Opening> longer;
  std::unordered_set<Position> seen;
  for (const Opening& opening : openings) {
    for_each_move(game, opening.position, [&](Move move) {
      const Position next = after(game, opening.position, move);
      const std::set<Position> images = images_of(next, symmetries);
      if (seen.insert(*images.begin()).second) {
        longer.push_back({opening.moves, next, Value(), static_cast<int>(images.size())});
        longer.back().moves.push_back(move);
      }
    });
    if (longer.size() > max_openings) {
      throw InputError(
          {"too-many-openings", "there are more than {limit:commas} openings of {plies} plies"},
          max_openings, opening.moves.size() + 1);
    }
  }
  return longer;
}

}  // namespace

std::vector<Opening> list_openings(const Oracle& oracle, int plies) {
  const Game& game = oracle.game();
  std::vector<Opening> openings{{{}, game.start(), Value(), 1}};
  Side last_mover = Side::goats;
  for (int ply = 0; ply < plies && !openings.empty(); ++ply) {
    last_mover = openings.front().position.to_move;
    openings = one_ply_on(game, openings);
  }
  for (Opening& opening : openings) {
    opening.value = oracle.value(opening.position);
  }
  std::ranges::stable_sort(openings, [&](const Opening& a, const Opening& b) {
    return prefers(last_mover, a.value, b.value);
  });
  return openings;
}

}  // namespace bagh
