#include "db/index/index.hpp"

#include <algorithm>
#include <set>

#include "db/index/slice_sizes.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/game_file.hpp"
#include "support/catch.hpp"
#include "support/generators.hpp"
#include "support/places.hpp"
#include "support/property.hpp"

namespace bagh {
namespace {

std::uint32_t offset_in(const Index& index, const Position& position) {
  const Frame frame = index.frame(position);
  return index.shape(frame.id(), position.goats.size()).offset_of(frame.bits_of(position.goats));
}

/// Each entry stands for a valid position, which leads back to it.
bool entries_lead_back(const Index& index, Slice slice, ClassId id) {
  for (std::uint32_t offset = 0; offset < index.shape(id, slice.goats).size(); ++offset) {
    const Position position = index.position_at(slice, id, offset);
    if (slice_of(index.game(), position) != slice || !(position.tigers & position.goats).empty() ||
        index.frame(position).id() != id || offset_in(index, position) != offset) {
      return false;
    }
  }
  return true;
}

}  // namespace

TEST_CASE("Subsets are ranked in numeric order among those of their size") {
  std::vector<std::uint32_t> seen(17);
  const SmallSubsets& table = SmallSubsets::table();
  bool in_order = true;
  for (std::uint32_t mask = 0; mask < 1U << 16U; ++mask) {
    const int size = PointSet(mask).size();
    const std::uint32_t rank = seen[size]++;
    in_order = in_order && subset_rank(mask) == rank && table.rank(mask) == rank &&
               table.mask(size, rank) == mask;
  }
  CHECK(in_order);
  CHECK(choose(16, 8) == seen[8]);
  CHECK(choose(32, 16) == 601'080'390);
  CHECK(choose(4, 5) == 0);
}

TEST_CASE("The index is a bijection between its entries and the positions of a class") {
  check_property(60, gen::games(11), [](const Game& game) {
    const Index index(game, choose_layout(game));
    const int free_points = game.board().size() - game.tigers();
    std::uint32_t sets_of_tigers = 0;
    for (ClassId id = 0; id < index.classes(); ++id) {
      sets_of_tigers += index.images(id);
      for (int goats = 0; goats <= game.goats(); ++goats) {
        if (index.class_size(goats) != choose(free_points, goats) ||
            !entries_lead_back(index, {Side::tigers, 0, goats}, id)) {
          return false;
        }
      }
    }
    return sets_of_tigers == choose(game.board().size(), game.tigers()) &&
           index.classes() == SliceSizes(game, index.layout()).classes();
  });
}

TEST_CASE("With piles too each entry leads back to itself, and the sizes are known with no index") {
  check_property(60, gen::village_games(9), [](const Game& game) {
    const Index index(game, choose_layout(game));
    const SliceSizes sizes(game, index.layout());
    for (const Slice slice : all_slices(game)) {
      const ClassRange classes = index.classes(slice);
      ENSURE(classes.count > 0);
      ENSURE(sizes.classes(slice) == classes.count);
      ENSURE(sizes.entries(slice) == static_cast<double>(index.entries(slice)));
      for (ClassId id = classes.first; id < classes.end(); ++id) {
        ENSURE(entries_lead_back(index, slice, id));
      }
    }
    return sizes.classes() == index.classes();
  });
}

TEST_CASE("A position's entry stands for one of its mirror images") {
  const Game game =
      built_in_game(GENERATE("bagh-chal", "adu-huli", "square-4x4", "sher-bakar-piles"));
  const Index index(game, choose_layout(game));
  check_property(500, gen::positions(game), [&](const Situation& at) {
    const Position& position = at.position;
    const Position entry = index.position_at(slice_of(game, position), index.frame(position).id(),
                                             offset_in(index, position));
    return canonical(game, entry) == canonical(game, position);
  });
}

TEST_CASE("The 25-point board splits 12 to 13, and has 1,666 classes") {
  const Game game = built_in_game("bagh-chal");
  const Layout layout = choose_layout(game);
  CHECK(layout.symmetries.size() == 8);
  CHECK(std::min(layout.row_half.size(), 25 - layout.row_half.size()) == 12);
  CHECK(SliceSizes(game, layout).classes() == 1'666);
}

TEST_CASE("Every board gets a layout, whatever its symmetry") {
  const Game star = read_game_file(source_folder() / "tests/fixtures/star.json");
  CHECK(choose_layout(star).symmetries.size() == 10);
  check_property(200, gen::games(32),
                 [](const Game& game) { return is_valid(choose_layout(game), game); });
}

}  // namespace bagh
