#include "db/index/index.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace bagh {
namespace {

Symmetry unpacking(const Layout& layout) {
  Symmetry::Images images{};
  auto* const rest = std::ranges::copy(layout.row_half, images.data()).out;
  std::ranges::copy(PointSet::first(max_points) - layout.row_half, rest);
  return Symmetry(images);
}

/// Each symmetry, followed by packing.
std::vector<BitMover> make_packers(const Layout& layout) {
  const Symmetry packing = unpacking(layout).inverse();
  std::vector<BitMover> packers;
  packers.reserve(layout.symmetries.size());
  for (const Symmetry& symmetry : layout.symmetries) {
    packers.emplace_back(symmetry.then(packing));
  }
  return packers;
}

/// Sets of tigers are ordered by their row half first, and a class's own tigers are its least.
/// So a move inside the column half, as most are, leads to a class close by, still in the cache.
std::vector<PointSet> find_classes(const Game& game, const Layout& layout) {
  const BitMover unpack(unpacking(layout));
  const std::vector<BitMover> packers = make_packers(layout);
  const int points = game.board().size();
  const int row_points = layout.row_half.size();
  const auto turned = [&](std::uint64_t bits, int by) {
    return static_cast<std::uint32_t>((bits >> by) | (bits << (points - by))) &
           game.board().points().bits();
  };
  std::vector<PointSet> classes;
  for (std::uint64_t order = PointSet::first(game.tigers()).bits(); order >> points == 0;
       order = next_subset(order)) {
    const std::uint32_t tigers = unpack(turned(order, points - row_points));
    if (std::ranges::all_of(packers, [&](const BitMover& pack) {
          return turned(pack(tigers), row_points) >= order;
        })) {
      classes.emplace_back(tigers);
    }
  }
  return classes;
}

}  // namespace

BitMover::BitMover(const Symmetry& permutation) {
  for (int byte = 0; byte < 4; ++byte) {
    for (std::uint32_t bits = 1; bits < 256; ++bits) {
      const Point lowest = point_at(8 * byte + std::countr_zero(bits));
      tables_[byte][bits] =
          tables_[byte][bits & (bits - 1)] | PointSet::of(permutation(lowest)).bits();
    }
  }
}

Index::Index(const Game& game, const Layout& layout)
    : Index(game, layout, find_classes(game, layout)) {}

Index::Index(Game game, Layout layout, const std::vector<PointSet>& classes)
    : game_(std::move(game)),
      layout_(std::move(layout)),
      unpack_(unpacking(layout_)),
      packers_(make_packers(layout_)),
      memberships_(choose(game_.board().size(), game_.tigers())) {
  std::vector<Symmetry> inverses(layout_.symmetries.size());
  std::ranges::transform(layout_.symmetries, inverses.begin(), &Symmetry::inverse);
  for (const PointSet tigers : classes) {
    add_class(tigers, inverses);
  }
}

Index Index::transposed() const {
  std::vector<PointSet> classes(classes_.size());
  std::ranges::transform(classes_, classes.begin(), &TigerClass::tigers);
  return {game_, {game_.board().points() - layout_.row_half, layout_.symmetries}, classes};
}

void Index::add_class(PointSet tigers, const std::vector<Symmetry>& inverses) {
  // Downward, so that of several symmetries the first is kept.
  int fixing = 0;
  for (std::size_t i = inverses.size(); i-- > 0;) {
    const PointSet image = inverses[i](tigers);
    memberships_[subset_rank(image.bits())] = {classes(), static_cast<std::uint8_t>(i)};
    fixing += image == tigers ? 1 : 0;
  }

  const PointSet free = game_.board().points() - tigers;
  const int row_points = (free & layout_.row_half).size();
  std::vector<Shape>& shapes = shapes_[row_points];
  for (auto goats = static_cast<int>(shapes.size()); goats <= game_.goats(); ++goats) {
    shapes.emplace_back(row_points, free.size() - row_points, goats);
  }
  classes_.push_back({tigers, packers_.front()(tigers.bits()),
                      static_cast<int>(inverses.size()) / std::max(fixing, 1), &shapes});
}

std::uint32_t Index::class_size(int goats) const {
  return choose(game_.board().size() - game_.tigers(), goats);
}

Position Index::position_at(Slice slice, ClassId id, std::uint32_t offset) const {
  return {tigers(id), goats_of(id, shape(id, slice.goats).goats_at(offset)), slice.to_move,
          shed_of(game_, slice), slice.killed};
}

}  // namespace bagh
