#include "db/index/index.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace bagh {
namespace {

Symmetry from_halves(const Layout& layout) {
  Symmetry::Images images{};
  auto* const rest = std::ranges::copy(layout.row_half, images.data()).out;
  std::ranges::copy(PointSet::first(max_points) - layout.row_half, rest);
  return Symmetry(images);
}

/// Each symmetry, and then into halves.
std::vector<BitMover> movers_into_halves(const Layout& layout) {
  const Symmetry into_halves = from_halves(layout).inverse();
  std::vector<BitMover> movers;
  movers.reserve(layout.symmetries.size());
  for (const Symmetry& symmetry : layout.symmetries) {
    movers.emplace_back(symmetry.then(into_halves));
  }
  return movers;
}

/// The piles' heights as a number, with a digit for each point where one can stand.
std::size_t number_of(const Game& game, const Piles& piles) {
  const auto base = static_cast<std::size_t>(game.rules().goat_starts.tallest());
  std::size_t number = 0;
  for (const Point point : game.pile_points()) {
    number = number * base + static_cast<std::size_t>(piles.above(point));
  }
  return number;
}

std::pair<int, int> stacked_and_piles(const Piles& piles) {
  return {piles.above(), piles.points().size()};
}

/// Sets of tigers are ordered by their row half first, and a class's own tigers are its least.
/// So a move inside the column half, as most are, leads to a class close by, still in the cache.
std::vector<PointSet> least_tigers(const Game& game, const Layout& layout, PointSet taken) {
  const BitMover to_points(from_halves(layout));
  const std::vector<BitMover> movers = movers_into_halves(layout);
  const int points = game.board().size();
  const int row_points = layout.row_half.size();
  const auto turned = [&](std::uint64_t bits, int by) {
    return static_cast<std::uint32_t>((bits >> by) | (bits << (points - by))) &
           game.board().points().bits();
  };
  std::vector<PointSet> classes;
  for (std::uint64_t order = PointSet::first(game.tigers()).bits(); order >> points == 0;
       order = next_subset(order)) {
    const std::uint32_t tigers = to_points(turned(order, points - row_points));
    if ((tigers & taken.bits()) == 0 &&
        std::ranges::all_of(movers, [&](const BitMover& into_halves) {
          return turned(into_halves(tigers), row_points) >= order;
        })) {
      classes.emplace_back(tigers);
    }
  }
  return classes;
}

}  // namespace

std::vector<Piles> all_heights(const Game& game) {
  const int tallest = game.rules().goat_starts.tallest();
  std::vector<Piles> all{Piles()};
  for (const Point point : game.pile_points()) {
    for (const Piles& piles : std::exchange(all, {})) {
      for (int above = 0; above < tallest && piles.above() + above <= game.goats(); ++above) {
        all.push_back(piles.with(point, above));
      }
    }
  }
  std::ranges::stable_sort(all, {}, stacked_and_piles);
  return all;
}

BitMover::BitMover(const Symmetry& permutation) {
  for (int byte = 0; byte < 4; ++byte) {
    for (std::uint32_t bits = 1; bits < 256; ++bits) {
      const Point lowest = point_at(8 * byte + std::countr_zero(bits));
      tables_[byte][bits] =
          tables_[byte][bits & (bits - 1)] | PointSet::of(permutation(lowest)).bits();
    }
  }
}

// A class's own piles have the least number, and the symmetries that keep them reduce the tigers.
std::vector<Index::Pieces> Index::find_classes(const Game& game, const Layout& layout) {
  std::vector<Pieces> classes;
  for (const Piles& piles : all_heights(game)) {
    if (std::ranges::all_of(layout.symmetries, [&](const Symmetry& symmetry) {
          return number_of(game, symmetry(piles)) >= number_of(game, piles);
        })) {
      Layout keeping = layout;
      std::erase_if(keeping.symmetries, [&](const Symmetry& each) { return each(piles) != piles; });
      for (const PointSet tigers : least_tigers(game, keeping, piles.points())) {
        classes.push_back({tigers, piles});
      }
    }
  }
  return classes;
}

Index::Index(const Game& game, const Layout& layout)
    : Index(game, layout, find_classes(game, layout)) {}

Index::Index(Game game, Layout layout, const std::vector<Pieces>& classes)
    : game_(std::move(game)),
      layout_(std::move(layout)),
      from_halves_(from_halves(layout_)),
      into_halves_(movers_into_halves(layout_)) {
  std::vector<Symmetry> inverses(layout_.symmetries.size());
  std::ranges::transform(layout_.symmetries, inverses.begin(), &Symmetry::inverse);
  for (const Pieces& pieces : classes) {
    add_class(pieces, inverses);
  }
}

Index Index::transposed() const {
  std::vector<Pieces> classes(classes_.size());
  std::ranges::transform(classes_, classes.begin(), &Class::pieces);
  return {game_, {game_.board().points() - layout_.row_half, layout_.symmetries}, classes};
}

void Index::add_class(const Pieces& pieces, const std::vector<Symmetry>& inverses) {
  // Downward, so that of several symmetries the first is kept.
  const std::size_t own_rank = rank_of(pieces);
  int fixing = 0;
  for (std::size_t i = inverses.size(); i-- > 0;) {
    const std::size_t rank = rank_of({inverses[i](pieces.tigers), inverses[i](pieces.piles)});
    memberships_.resize(std::max(memberships_.size(), rank + 1));
    memberships_[rank] = {classes(), static_cast<std::uint8_t>(i)};
    fixing += rank == own_rank ? 1 : 0;
  }

  const PointSet taken = pieces.tigers | pieces.piles.points();
  const PointSet free = game_.board().points() - taken;
  const int row_points = (free & layout_.row_half).size();
  const int column_points = free.size() - row_points;
  std::vector<Shape>& shapes = shapes_[{row_points, column_points}];
  for (auto goats = static_cast<int>(shapes.size()); goats <= max_points; ++goats) {
    shapes.emplace_back(row_points, column_points, goats - pieces.piles.points().size());
  }
  classes_.push_back({pieces, into_halves_.front()(taken.bits()),
                      static_cast<int>(inverses.size()) / std::max(fixing, 1), &shapes});
}

std::size_t Index::rank_of(const Pieces& pieces) const {
  const std::size_t heights = pieces.piles.empty() ? 0 : number_of(game_, pieces.piles);
  return heights * choose(game_.board().size(), game_.tigers()) + subset_rank(pieces.tigers.bits());
}

ClassRange Index::classes(Slice slice) const {
  const auto order = [](const Class& each) { return stacked_and_piles(each.pieces.piles); };
  const int stacked = stacked_of(game_, slice);
  const auto first = std::ranges::lower_bound(classes_, std::pair(stacked, 0), {}, order);
  const auto end = std::ranges::upper_bound(classes_, std::pair(stacked, slice.goats), {}, order);
  return {static_cast<ClassId>(first - classes_.begin()), static_cast<ClassId>(end - first)};
}

std::uint64_t Index::entries(Slice slice) const {
  const ClassRange range = classes(slice);
  std::uint64_t sum = 0;
  for (ClassId id = range.first; id < range.end(); ++id) {
    sum += shape(id, slice.goats).size();
  }
  return sum;
}

std::uint32_t Index::class_size(int goats) const {
  return choose(game_.board().size() - game_.tigers(), goats);
}

Position Index::position_at(Slice slice, ClassId id, std::uint32_t offset) const {
  return {tigers(id),
          goats_of(id, shape(id, slice.goats).goats_at(offset)) | piles(id).points(),
          slice.to_move,
          shed_of(game_, slice),
          killed_of(game_, slice),
          piles(id)};
}

}  // namespace bagh
