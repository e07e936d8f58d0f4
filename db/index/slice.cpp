#include "db/index/slice.hpp"

#include <fmt/format.h>

#include "engine/rules/value.hpp"
#include "io/text.hpp"

namespace bagh {

std::vector<Slice> all_slices(const Game& game) {
  std::vector<Slice> slices;
  for (const Side side : {Side::tigers, Side::goats}) {
    for (int killed = 0; killed < game.captures_to_win(); ++killed) {
      for (int goats = 0; goats <= game.goats() - killed; ++goats) {
        slices.push_back({side, killed, goats});
      }
    }
  }
  return slices;
}

std::vector<Slice> stored_slices(const Game& game) {
  std::vector<Slice> slices = all_slices(game);
  std::erase_if(slices, [&](Slice slice) { return stored_slice(game, slice) != slice; });
  return slices;
}

std::string describe(Slice slice) {
  return fmt::format("{} to move, {} on the board, {} killed", name_of(slice.to_move),
                     count_of(slice.goats, "goat"), slice.killed);
}

}  // namespace bagh
