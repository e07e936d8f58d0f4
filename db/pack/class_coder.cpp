#include "db/pack/class_coder.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <numeric>

#include "db/pack/placement_block.hpp"
#include "db/pack/sliding_block.hpp"
#include "db/pack/winners_block.hpp"

namespace bagh {

std::vector<std::uint8_t> choose_order(const Index& index, ClassId id, const ClassValues& values) {
  const Game& game = index.game();
  const PointSet free = PointSet::first(game.board().size() - game.tigers());
  // A sample is enough. Its stride is a prime, so that it does not keep to a few columns.
  const std::uint32_t stride =
      index.class_size(std::min(game.goats(), free.size() / 2)) > 20'000 ? 2003 : 11;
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
            newest_scale.outcome(placed) != newest_scale.outcome(bytes[offset]) ? 1 : 0;
      }
    }
  }

  std::vector<std::uint8_t> points(changes.size());
  std::iota(points.begin(), points.end(), 0);
  std::ranges::stable_sort(points, {}, [&](std::uint8_t point) { return changes[point]; });
  // A lane says little of another, so the lanes are the last points that a block varies.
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

void ClassCoder::scatter(const BlockRows& rows, const BlockOutcomes& outcomes,
                         ClassValues& values) const {
  std::array<GoatBits, lanes_in_row> lane_goats{};
  for (const std::uint8_t lane : geometry_.lanes(0, 0)) {
    lane_goats[lane] = reordered(lane, inverse_);
  }
  struct Pair {
    std::uint32_t place;  ///< In the block.
    std::uint32_t offset;
  };
  std::array<std::vector<Pair>, max_points> by_goats;
  const SmallSubsets& subsets = SmallSubsets::table();
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const GoatBits row_goats = reordered(rows.row(i) << lane_bits, inverse_);
    for (const std::uint8_t lane : rows.lanes(i, 0)) {
      const int goats = rows.goats(i) + subsets.size(lane);
      by_goats[goats].push_back({static_cast<std::uint32_t>(i * lanes_in_row + lane),
                                 index_.shape(id_, goats).offset_of(row_goats | lane_goats[lane])});
    }
  }

  // The values lie scattered, so they are written in tight loops, many at a time.
  for (auto& [slice, bytes] : values) {
    if (slice.goats <= geometry_.most_goats(slice.killed)) {
      const LaneBytes* const in_block = &outcomes[slice.killed * rows.size()];
      ValueByte* const first = bytes.data();
      for (const Pair pair : by_goats[slice.goats]) {
        first[pair.offset] = in_block[pair.place / lanes_in_row][pair.place % lanes_in_row];
      }
    }
  }
}

std::uint32_t ClassCoder::offset_of_sliding(std::uint32_t block) const {
  return (block - geometry_.first_block_of(geometry_.slice_in(block))) * values_in_sliding_block;
}

template <typename Coder>
void ClassCoder::code_sliding(std::uint32_t block, Coder& coder,
                              std::span<ValueByte> values) const {
  const Slice slice = geometry_.slice_in(block);
  const Shape& shape = index_.shape(id_, slice.goats);
  const std::uint32_t offset = offset_of_sliding(block);
  SlidingBlock(geometry_, slice, shape, threats_, offset,
               values.first(std::min(shape.size() - offset, values_in_sliding_block)))
      .code(coder);
}

template <typename Coder>
void ClassCoder::write(std::uint32_t block, const Model& model, Coder& coder,
                       const ClassOutcomes& placements, ClassValues& values) const {
  if (block >= geometry_.placement_blocks()) {
    code_sliding(block, coder,
                 std::span(values.at(geometry_.slice_in(block))).subspan(offset_of_sliding(block)));
    return;
  }
  const BlockRows rows(geometry_, threats_, order_, block);
  list_placements(rows, placements.of(rows), model,
                  [&](std::span<const Symbol> symbols) { coder.code_all(symbols); });
}

void ClassCoder::count(ClassValues& values, const Model& model, SymbolCounts& counts) const {
  const ClassOutcomes placements(index_, geometry_, id_, inverse_, values);
  for (std::uint32_t block = 0; block < geometry_.blocks(); ++block) {
    write(block, model, counts, placements, values);
  }
}

std::vector<std::string> ClassCoder::encode(ClassValues& values, const Model& model) const {
  const ClassOutcomes placements(index_, geometry_, id_, inverse_, values);
  std::vector<std::string> blocks(geometry_.blocks());
  for (std::uint32_t block = 0; block < geometry_.blocks(); ++block) {
    RangeEncoder encoder(model);
    write(block, model, encoder, placements, values);
    blocks[block] = std::move(encoder).finish();
  }
  return blocks;
}

// The outcomes with more kills come later, and are left unread.
BlockOutcomes ClassCoder::read_placements(const BlockRows& rows, int most_killed,
                                          const Model& model, std::string_view bytes) const {
  RangeDecoder decoder(model, bytes);
  BlockOutcomes outcomes((most_killed + 1) * rows.size());
  if (geometry_.contexts().scale.has_kills()) {
    decode_placements(rows, outcomes, model, decoder);
  } else {
    decode_winners(rows, outcomes, decoder);
  }
  return outcomes;
}

void ClassCoder::decode(const std::function<std::string(std::uint32_t block)>& read_block,
                        const Model& model, ClassValues& values) const {
  int most_killed = -1;
  int most_goats = -1;
  for (const auto& [slice, bytes] : values) {
    if (!is_sliding(index_.game(), slice)) {
      most_killed = std::max(most_killed, slice.killed);
      most_goats = std::max(most_goats, slice.goats);
    }
  }
  for (std::uint32_t block = 0; block < geometry_.placement_blocks(); ++block) {
    if (geometry_.fewest_goats_in(block) <= most_goats) {
      const std::string bytes = read_block(block);
      const BlockRows rows(geometry_, threats_, order_, block);
      scatter(rows, read_placements(rows, most_killed, model, bytes), values);
    }
  }
  for (std::uint32_t block = geometry_.placement_blocks(); block < geometry_.blocks(); ++block) {
    if (const auto wanted = values.find(geometry_.slice_in(block)); wanted != values.end()) {
      const std::string bytes = read_block(block);
      RangeDecoder decoder(model, bytes);
      code_sliding(block, decoder, std::span(wanted->second).subspan(offset_of_sliding(block)));
    }
  }
}

void ClassCoder::decode(std::uint32_t block, int killed, std::string_view bytes, const Model& model,
                        std::vector<ValueByte>& values) const {
  if (block >= geometry_.placement_blocks()) {
    RangeDecoder decoder(model, bytes);
    values.resize(values_in_sliding_block);
    code_sliding(block, decoder, values);
    return;
  }
  const BlockRows rows(geometry_, threats_, order_, block);
  const BlockOutcomes outcomes = read_placements(rows, killed, model, bytes);
  values.resize(rows.size() * lanes_in_row);
  std::memcpy(values.data(), &outcomes[killed * rows.size()], values.size());
}

}  // namespace bagh
