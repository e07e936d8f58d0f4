#include "db/pack/class_coder.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>
#include <type_traits>

#include "db/pack/placement_block.hpp"
#include "db/pack/range_coder.hpp"
#include "db/pack/sliding_block.hpp"

namespace bagh {
namespace {

constexpr std::array<ValueByte, 3> byte_of_trit{win_byte(Side::tigers, 0), pack_scale.last_draw(),
                                                win_byte(Side::goats, 0)};

/// Calls `visit(outcome, value)` with each outcome of the block and the same position's value.
template <typename Visit>
void pair_up(PlacementBlock& block, const Index& index, const PackGeometry& geometry, ClassId id,
             PointOrder inverse, ClassValues& values, const Visit& visit) {
  std::array<GoatBits, lanes_in_row> lane_goats{};
  for (const std::uint8_t lane : geometry.lanes(0, 0)) {
    lane_goats[lane] = reordered(lane, inverse);
  }
  struct Pair {
    std::uint32_t place;  ///< In the block.
    std::uint32_t offset;
  };
  std::array<std::vector<Pair>, max_points> by_goats;
  const SmallSubsets& subsets = SmallSubsets::table();
  for (std::size_t i = 0; i < block.rows().size(); ++i) {
    const GoatBits row_goats = reordered(block.rows()[i] << lane_bits, inverse);
    const int in_row = std::popcount(row_goats);
    for (const std::uint8_t lane : geometry.lanes(in_row, 0)) {
      const int goats = in_row + subsets.size(lane);
      by_goats[goats].push_back({static_cast<std::uint32_t>(i * lanes_in_row + lane),
                                 index.shape(id, goats).offset_of(row_goats | lane_goats[lane])});
    }
  }

  // The values lie scattered, so they are fetched in tight loops, many at a time.
  for (auto& [slice, bytes] : values) {
    if (slice.goats <= geometry.most_goats(slice.killed)) {
      const std::span<PlacementBlock::Row> outcomes = block.outcomes(slice.killed);
      ValueByte* const first = bytes.data();
      for (const Pair pair : by_goats[slice.goats]) {
        visit(outcomes[pair.place / lanes_in_row][pair.place % lanes_in_row], first[pair.offset]);
      }
    }
  }
}

}  // namespace

ClassValues make_class_values(const Index& index) {
  ClassValues values;
  for (const Slice slice : stored_slices(index.game())) {
    values[slice].resize(index.class_size(slice.goats));
  }
  return values;
}

std::vector<std::uint8_t> choose_order(const Index& index, ClassId id, const ClassValues& values) {
  const Game& game = index.game();
  const PointSet free = PointSet::first(game.board().size() - game.tigers());
  // A sample is enough. Its stride is a prime, so that it does not keep to a few columns.
  const std::uint32_t stride =
      index.class_size(std::min(game.goats(), free.size() / 2)) > 20'000 ? 503 : 11;
  std::vector<std::uint32_t> changes(free.size());
  for (const auto& [slice, bytes] : values) {
    if (shed_of(game, slice) < 2) {
      continue;
    }
    const std::vector<ValueByte>& fuller = values.at({Side::tigers, slice.killed, slice.goats + 1});
    for (std::uint32_t offset = 0; offset < bytes.size(); offset += stride) {
      const PointSet goats(index.shape(id, slice.goats).goats_at(offset));
      for (const Point point : free - goats) {
        const ValueByte placed =
            fuller[index.shape(id, slice.goats + 1).offset_of(goats.with(point).bits())];
        changes[index_of(point)] +=
            pack_scale.winner_of(placed) != pack_scale.winner_of(bytes[offset]) ? 1 : 0;
      }
    }
  }

  std::vector<std::uint8_t> points(changes.size());
  std::iota(points.begin(), points.end(), 0);
  std::ranges::stable_sort(points, {}, [&](std::uint8_t point) { return changes[point]; });
  // A lane is not predicted from another, so the lanes are the last points that a block varies.
  const int varied = std::min(free.size(), lane_bits + std::countr_zero(rows_in_block));
  std::rotate(points.begin(), points.begin() + std::max(varied - lane_bits, 0),
              points.begin() + varied);
  std::vector<std::uint8_t> order(points.size());
  for (std::size_t bit = 0; bit < points.size(); ++bit) {
    order[points[bit]] = static_cast<std::uint8_t>(bit);
  }
  return order;
}

ClassCoder::ClassCoder(const Index& index, const PackGeometry& geometry, ClassId id,
                       PointOrder order)
    : index_(index),
      geometry_(geometry),
      id_(id),
      order_(order),
      inverse_(order.size()),
      threats_(threats_in(index, id)) {
  for (std::size_t bit = 0; bit < order.size(); ++bit) {
    inverse_[order[bit]] = static_cast<std::uint8_t>(bit);
  }
}

int ClassCoder::kills_of_sliding(std::uint32_t block) const {
  int killed = 0;
  while (block >= geometry_.first_sliding_block(killed + 1)) {
    ++killed;
  }
  return killed;
}

template <typename Coder>
void ClassCoder::code(std::uint32_t block, Coder& coder, ClassValues& values) const {
  if (block >= geometry_.placement_blocks()) {
    const int killed = kills_of_sliding(block);
    const int goats = index_.game().goats() - killed;
    const std::uint32_t offset =
        (block - geometry_.first_sliding_block(killed)) * values_in_sliding_block;
    const std::span<ValueByte> rest =
        std::span(values.at({Side::tigers, killed, goats})).subspan(offset);
    SlidingBlock(index_.shape(id_, goats), threats_, stage_of(geometry_.kills(), killed), offset,
                 rest.first(std::min<std::size_t>(rest.size(), values_in_sliding_block)))
        .code(coder);
    return;
  }
  PlacementBlock outcomes(geometry_, threats_, order_, block, geometry_.kills() - 1);
  if constexpr (std::is_same_v<Coder, RangeDecoder>) {
    outcomes.code(coder);
    pair_up(outcomes, index_, geometry_, id_, inverse_, values,
            [](Trit outcome, ValueByte& value) { value = byte_of_trit[outcome]; });
  } else {
    pair_up(outcomes, index_, geometry_, id_, inverse_, values, [](Trit& outcome, ValueByte value) {
      outcome = static_cast<Trit>((value >= pack_scale.last_draw() ? 1 : 0) +
                                  (value > pack_scale.last_draw() ? 1 : 0));
    });
    outcomes.code(coder);
  }
}

void ClassCoder::count(ClassValues& values, SymbolCounts& counts) const {
  for (std::uint32_t block = 0; block < geometry_.blocks(); ++block) {
    code(block, counts, values);
  }
}

std::vector<std::string> ClassCoder::encode(ClassValues& values, const Model& model) const {
  std::vector<std::string> blocks(geometry_.blocks());
  for (std::uint32_t block = 0; block < geometry_.blocks(); ++block) {
    RangeEncoder encoder(model);
    code(block, encoder, values);
    blocks[block] = std::move(encoder).finish();
  }
  return blocks;
}

void ClassCoder::decode(std::uint32_t block, std::string_view bytes, const Model& model,
                        ClassValues& values) const {
  RangeDecoder decoder(model, bytes);
  code(block, decoder, values);
}

void ClassCoder::decode(std::uint32_t block, int killed, std::string_view bytes, const Model& model,
                        std::vector<ValueByte>& values) const {
  if (block >= geometry_.placement_blocks()) {
    const Shape& shape = index_.shape(id_, index_.game().goats() - killed);
    const std::uint32_t offset =
        (block - geometry_.first_sliding_block(killed)) * values_in_sliding_block;
    values.resize(std::min(shape.size() - offset, values_in_sliding_block));
    RangeDecoder decoder(model, bytes);
    SlidingBlock(shape, threats_, stage_of(geometry_.kills(), killed), offset, values)
        .code(decoder);
    return;
  }
  // The outcomes with more kills come later, and are left unread.
  PlacementBlock outcomes(geometry_, threats_, order_, block, killed);
  RangeDecoder decoder(model, bytes);
  outcomes.code(decoder);
  values.resize(outcomes.rows().size() * lanes_in_row);
  std::memcpy(values.data(), outcomes.outcomes(killed).data(), values.size());
  for (ValueByte& value : values) {
    value = static_cast<ValueByte>(value == 2 ? byte_of_trit[2] : value * pack_scale.last_draw());
  }
}

}  // namespace bagh
