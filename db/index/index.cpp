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

Index::Index(Game game, Layout layout)
    : game_(std::move(game)), layout_(std::move(layout)), unpack_(unpacking(layout_)) {
  const Symmetry packing = unpacking(layout_).inverse();
  std::vector<Symmetry> inverses;
  for (const Symmetry& symmetry : layout_.symmetries) {
    packers_.emplace_back(symmetry.then(packing));
    inverses.push_back(symmetry.inverse());
  }

  // Sets of tigers are ordered by their row half first, and a class's own tigers are its least.
  // So a move inside the column half, as most are, leads to a class close by, still in the cache.
  const int points = game_.board().size();
  const int row_points = layout_.row_half.size();
  const auto turned = [&](std::uint64_t bits, int by) {
    return static_cast<std::uint32_t>((bits >> by) | (bits << (points - by))) &
           game_.board().points().bits();
  };
  memberships_.resize(choose(points, game_.tigers()));
  for (std::uint64_t order = PointSet::first(game_.tigers()).bits(); order >> points == 0;
       order = next_subset(order)) {
    const std::uint32_t packed = turned(order, points - row_points);
    const std::uint32_t tigers = unpack_(packed);
    if (std::ranges::all_of(packers_, [&](const BitMover& pack) {
          return turned(pack(tigers), row_points) >= order;
        })) {
      add_class(packed, inverses);
    }
  }
}

void Index::add_class(std::uint32_t packed_tigers, const std::vector<Symmetry>& inverses) {
  const PointSet tigers(unpack_(packed_tigers));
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
  classes_.push_back(
      {tigers, packed_tigers, static_cast<int>(inverses.size()) / std::max(fixing, 1), &shapes});
}

std::uint32_t Index::class_size(int goats) const {
  return choose(game_.board().size() - game_.tigers(), goats);
}

Position Index::position_at(Slice slice, ClassId id, std::uint32_t offset) const {
  return {tigers(id), goats_of(id, shape(id, slice.goats).goats_at(offset)), slice.to_move,
          shed_of(game_, slice), slice.killed};
}

}  // namespace bagh
