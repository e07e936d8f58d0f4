#include "solver/steps/half_maps.hpp"

#include <algorithm>
#include <bit>

#include "engine/rules/types.hpp"

namespace bagh {
namespace {

/// The half's goats after the move, for every mask of them before.
class HalfImages {
 public:
  explicit HalfImages(const HalfMove& move)
      : images_(std::size_t{1} << move.points, move.new_goats) {
    for (int point = 0; point < move.points; ++point) {
      const std::uint8_t image = move.images[point];
      const std::uint32_t bit = 1U << point;
      conditions_ |= image >= HalfMove::must_be_empty ? bit : 0;
      victim_ |= image == HalfMove::must_be_killed ? bit : 0;
      const auto moved =
          static_cast<std::uint16_t>(image < HalfMove::must_be_empty ? 1U << image : 0);
      for (std::uint32_t others = 0; others < bit; ++others) {
        images_[bit | others] = images_[others] | moved;
      }
    }
  }

  bool is_legal(std::uint32_t goats) const { return (goats & conditions_) == victim_; }
  std::uint32_t after(std::uint32_t goats) const { return images_[goats]; }

 private:
  std::vector<std::uint16_t> images_;
  std::uint32_t conditions_ = 0;
  std::uint32_t victim_ = 0;
};

/// Collects `make(images, goats, masks)` for each number of goats.
template <typename Make>
auto for_each_number(const HalfMove& move, int most_goats, const Make& make) {
  const HalfImages images(move);
  std::vector<decltype(make(images, 0, std::span<const std::uint16_t>()))> maps;
  const int most = std::min(most_goats, move.points);
  maps.reserve(most + 1);
  for (int goats = 0; goats <= most; ++goats) {
    maps.push_back(make(images, goats, SmallSubsets::table().masks(move.points, goats)));
  }
  return maps;
}

}  // namespace

int HalfMove::gain() const {
  return std::popcount(new_goats) - static_cast<int>(std::ranges::count(images, must_be_killed));
}

bool HalfMove::is_identity() const {
  for (int point = 0; point < points; ++point) {
    if (images[point] != point) {
      return false;
    }
  }
  return points == points_after;
}

std::vector<RowMap> map_rows(const HalfMove& move, int most_goats) {
  const SmallSubsets& subsets = SmallSubsets::table();
  return for_each_number(move, most_goats, [&](const HalfImages& images, int, auto masks) {
    RowMap rows(masks.size());
    for (std::size_t row = 0; row < masks.size(); ++row) {
      rows[row] = images.is_legal(masks[row]) ? subsets.rank(images.after(masks[row])) : no_row;
    }
    return rows;
  });
}

std::vector<ColumnMap> map_columns(const HalfMove& move, int most_goats) {
  const SmallSubsets& subsets = SmallSubsets::table();
  return for_each_number(move, most_goats, [&](const HalfImages& images, int goats, auto masks) {
    std::vector<std::uint16_t> targets(choose(move.points_after, goats + move.gain()), no_column);
    for (std::size_t column = 0; column < masks.size(); ++column) {
      if (images.is_legal(masks[column])) {
        targets[subsets.rank(images.after(masks[column]))] = static_cast<std::uint16_t>(column);
      }
    }
    return ColumnMap(targets, 1);
  });
}

std::vector<std::vector<ValueByte>> last_kill_rows(const HalfMove& move, int most_goats) {
  return for_each_number(move, most_goats, [&](const HalfImages& images, int, auto masks) {
    std::vector<ValueByte> row(masks.size() + kernel_slack);
    std::ranges::transform(masks, row.begin(), [&](std::uint32_t goats) {
      return images.is_legal(goats) ? win_byte(Side::tigers, 0) : worst_byte(Side::tigers);
    });
    return row;
  });
}

}  // namespace bagh
