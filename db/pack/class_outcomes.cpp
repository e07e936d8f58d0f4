#include "db/pack/class_outcomes.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace bagh {
namespace {

/// So many numbers killed are fetched at once.
constexpr std::size_t depth = 8;
using Square = std::array<Lanes, depth>;

/// Fetches `depth` bytes from each lane's place, and returns the lanes for each of them. A perfect
/// shuffle turns the bits of a byte's place round by one.
Square by_killed(const ValueByte* bytes, std::size_t stride,
                 const std::array<std::uint32_t, lanes_in_row>& places) {
  using Halves = std::uint64_t __attribute__((vector_size(sizeof(Lanes))));
  const auto of_lane = [&](std::size_t lane) {
    std::uint64_t half = 0;
    std::memcpy(&half, bytes + stride * places[lane], depth);
    return half;
  };
  Square square;
  for (std::size_t i = 0; i < depth; ++i) {
    square[i] = std::bit_cast<Lanes>(Halves{of_lane(2 * i), of_lane(2 * i + 1)});
  }
  for (int round = 0; round < lane_bits; ++round) {
    const Square old = square;
    for (std::size_t i = 0; i < depth / 2; ++i) {
      const Lanes a = old[i];
      const Lanes b = old[i + depth / 2];
      square[2 * i] =
          __builtin_shufflevector(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
      square[2 * i + 1] = __builtin_shufflevector(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13,
                                                  29, 14, 30, 15, 31);
    }
  }
  return square;
}

}  // namespace

ClassOutcomes::ClassOutcomes(const Index& index, const PackGeometry& geometry, ClassId id,
                             PointOrder inverse, const ClassValues& values)
    : kills_(geometry.kills()),
      row_points_(index.shape(id, 0).row_points()),
      own_bits_(inverse.begin(), inverse.end()),
      starts_(std::size_t{1} << index.shape(id, 0).column_points()) {
  std::vector<std::uint8_t> row_points;  // For each of the own bits, that of `GoatBits`.
  for (std::uint8_t& bit : own_bits_) {
    if (bit < row_points_) {
      row_points.push_back(bit);
      bit = static_cast<std::uint8_t>(row_points.size() - 1);
    }
  }
  std::size_t positions = 0;
  for (int goats = 0; goats <= geometry.most_goats(0); ++goats) {
    positions += index.shape(id, goats).size();
  }
  bytes_.reserve(kills_ * positions + depth);
  for (int goats = 0; goats <= geometry.most_goats(0); ++goats) {
    std::vector<const ValueByte*> by_killed;
    for (int killed = 0; killed < geometry.kills() && goats <= geometry.most_goats(killed);
         ++killed) {
      by_killed.push_back(values.at({Side::tigers, killed, goats}).data());
    }
    add(index.shape(id, goats), by_killed, row_points);
  }
  bytes_.resize(bytes_.size() + depth);
}

void ClassOutcomes::add(const Shape& shape, std::span<const ValueByte* const> by_killed,
                        PointOrder row_points) {
  const std::size_t stride = kills_;
  for (const Matrix& matrix : shape.matrices()) {
    std::vector<std::uint32_t> rows;
    for (const GoatBits own : shape.row_masks(matrix)) {
      rows.push_back(matrix.offset + shape.row_of(reordered(own, row_points)) * matrix.columns);
    }
    const std::size_t start = bytes_.size() / stride;
    for (std::size_t place = start; const GoatBits column : shape.column_masks(matrix)) {
      starts_[column][matrix.row_goats] =
          static_cast<std::uint32_t>(std::exchange(place, place + rows.size()));
    }
    // A few columns at a time, so that both ends stay in the first-level cache.
    constexpr std::size_t band = 16;
    for (std::size_t first = 0; first < matrix.columns; first += band) {
      const std::size_t width = std::min(band, matrix.columns - first);
      bytes_.resize(bytes_.size() + stride * width * rows.size());
      for (std::size_t killed = 0; killed < by_killed.size(); ++killed) {
        ValueByte* to = &bytes_[stride * (start + first * rows.size()) + killed];
        for (const ValueByte& column : std::span(by_killed[killed] + first, width)) {
#pragma GCC unroll 4
          for (const std::uint32_t row : rows) {
            *std::exchange(to, to + stride) = (&column)[row];
          }
        }
      }
    }
  }
}

BlockOutcomes ClassOutcomes::of(const BlockRows& rows) const {
  std::array<GoatBits, lanes_in_row> lane_goats{};
  for (const std::uint8_t lane : rows.geometry().lanes(0, 0)) {
    lane_goats[lane] = reordered(lane, own_bits_);
  }
  std::vector<std::array<std::uint32_t, lanes_in_row>> places(rows.size());
  const int split = row_points_;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const GoatBits row_goats = reordered(rows.row(i) << lane_bits, own_bits_);
    for (const std::uint8_t lane : rows.lanes(i, 0)) {
      const GoatBits goats = row_goats | lane_goats[lane];
      const GoatBits row = goats % (1U << split);
      places[i][lane] = starts_[goats >> split][subsets_.size(row)] + subsets_.rank(row);
      __builtin_prefetch(&bytes_[kills_ * places[i][lane]]);
    }
  }

  BlockOutcomes outcomes(kills_ * rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    for (std::size_t first = 0; first < kills_; first += depth) {
      const Square square = by_killed(&bytes_[first], kills_, places[i]);
      for (std::size_t killed = first; killed < std::min(first + depth, kills_); ++killed) {
        outcomes[killed * rows.size() + i] = bytes_in(square[killed - first]);
      }
    }
  }
  return outcomes;
}

}  // namespace bagh
