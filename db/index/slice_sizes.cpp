#include "db/index/slice_sizes.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "db/index/subsets.hpp"

namespace bagh {
namespace {

struct ClassPieces {
  int tigers = 0;
  int stacked = 0;
  int piles = 0;

  auto operator<=>(const ClassPieces&) const = default;
};

/// The ways to set out tigers and piles that a symmetry fixes: all points of a cycle hold the same.
std::map<ClassPieces, std::uint64_t> fixed_set_ups(const Game& game, const Symmetry& symmetry) {
  std::map<ClassPieces, std::uint64_t> ways{{ClassPieces(), 1}};
  for (const PointSet cycle : cycles_of(symmetry, game.board().points())) {
    const int size = cycle.size();
    const int tallest =
        (cycle - game.pile_points()).empty() ? game.rules().goat_starts.tallest() : 1;
    for (const auto& [had, count] : std::map(ways)) {
      if (had.tigers + size <= game.tigers()) {
        ways[{had.tigers + size, had.stacked, had.piles}] += count;
      }
      for (int above = 1; above < tallest && had.stacked + above * size <= game.goats(); ++above) {
        ways[{had.tigers, had.stacked + above * size, had.piles + size}] += count;
      }
    }
  }
  return ways;
}

}  // namespace

// Burnside's lemma: the classes are as many as the set-ups that a symmetry fixes, on average.
SliceSizes::SliceSizes(const Game& game, const Layout& layout)
    : game_(game),
      classes_(game.goats() + 1, std::vector<std::uint64_t>(game.pile_points().size() + 1)) {
  for (const Symmetry& symmetry : layout.symmetries) {
    for (const auto& [pieces, count] : fixed_set_ups(game, symmetry)) {
      classes_[pieces.stacked][pieces.piles] += pieces.tigers == game.tigers() ? count : 0;
    }
  }
  for (std::vector<std::uint64_t>& by_piles : classes_) {
    for (std::uint64_t& count : by_piles) {
      count /= layout.symmetries.size();
    }
  }
}

std::vector<SliceSizes::Group> SliceSizes::groups(Slice slice) const {
  const int room = game_.board().size() - game_.tigers();
  const std::vector<std::uint64_t>& by_piles = classes_.at(stacked_of(game_, slice));
  std::vector<Group> groups;
  for (int piles = 0; piles < std::ssize(by_piles) && piles <= slice.goats; ++piles) {
    groups.push_back({by_piles[piles], choose(room - piles, slice.goats - piles)});
  }
  return groups;
}

double SliceSizes::classes(Slice slice) const {
  double sum = 0;
  for (const Group group : groups(slice)) {
    sum += static_cast<double>(group.classes);
  }
  return sum;
}

double SliceSizes::entries(Slice slice) const {
  double sum = 0;
  for (const Group group : groups(slice)) {
    sum += static_cast<double>(group.classes) * group.entries;
  }
  return sum;
}

double SliceSizes::classes() const {
  double sum = 0;
  for (const std::vector<std::uint64_t>& by_piles : classes_) {
    sum += static_cast<double>(std::reduce(by_piles.begin(), by_piles.end()));
  }
  return sum;
}

std::uint32_t SliceSizes::largest_class() const {
  const int room = game_.board().size() - game_.tigers();
  return choose(room, std::min(game_.goats() + spare_goats(game_), room / 2));
}

}  // namespace bagh
