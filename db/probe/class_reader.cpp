#include "db/probe/class_reader.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "db/probe/plain_ply.hpp"

namespace bagh {
namespace {

std::array<Rank, 256> ranks_of_bytes(const SliceSummary& stored, Scale wanted) {
  std::array<Rank, 256> ranks{};
  for (std::size_t byte = 0; byte < ranks.size(); ++byte) {
    const Rank rank = stored.rank_of(static_cast<ValueByte>(byte), stored.scale());
    ranks[byte] = is_draw(rank) && !wanted.has_kills() ? draw_rank(unknown_kills) : rank;
  }
  return ranks;
}

}  // namespace

void ClassReader::read(Slice slice, ClassId id, std::span<ValueByte> values) {
  const bool is_stored = source_.stores(slice);
  if (is_stored && source_.ledger().slices.contains(slice)) {
    stored_->read(source_.summary(slice), id, values);
    return;
  }
  const Scale scale = source_.scale_of(slice);
  std::ranges::transform(
      is_stored ? ranks_without_countdowns(slice, id, scale) : goats_ranks(slice, id, scale),
      values.begin(), [&](Rank rank) { return byte_of(rank, scale, slice.layer); });
}

void ClassReader::read_as(const SliceSummary& older, ClassId id, std::span<ValueByte> values) {
  const Scale scale = older.scale();
  std::ranges::transform(ranks_without_countdowns(older.slice, id, scale), values.begin(),
                         [&](Rank rank) {
                           if (!older.distances && !is_draw(rank)) {
                             return scale.outcome(win_byte(ranked_winner(rank), 0));
                           }
                           return byte_of(rank, scale, older.slice.layer);
                         });
}

std::vector<Rank> ClassReader::stored_ranks(Slice slice, ClassId id, Scale scale) {
  std::vector<Rank> ranks = ranks_without_countdowns(slice, id, scale);
  const int digits = scale.has_kills() ? source_.summary(slice.in_layer(0)).countdown_digits : 0;
  for (int digit = 0, weight = 1; digit < digits; ++digit, weight *= countdown_base) {
    const SliceSummary& layer = source_.summary(slice.in_layer(first_countdown_layer + digit));
    std::ranges::transform(ranks, read_layer(layer, id), ranks.begin(),
                           [weight](Rank rank, ValueByte byte) {
                             return static_cast<Rank>(is_draw(rank) ? rank + byte * weight : rank);
                           });
  }
  return ranks;
}

std::vector<Rank> ClassReader::ranks_without_countdowns(Slice slice, ClassId id, Scale scale) {
  const SliceSummary& first = source_.summary(slice.in_layer(0));
  std::array<Rank, 256> meanings = ranks_of_bytes(first, scale);
  const std::span<const ValueByte> bytes = read_layer(first, id);
  std::vector<Rank> ranks(bytes.size());
  std::ranges::transform(bytes, ranks.begin(), [&](ValueByte byte) { return meanings[byte]; });

  const Rank tigers_open = meanings[first.scale().later(Side::tigers)];
  const Rank goats_open = meanings[first.scale().later(Side::goats)];
  for (int layer = 1; layer < source_.layers_of(slice); ++layer) {
    const SliceSummary& further = source_.summary(slice.in_layer(layer));
    meanings = ranks_of_bytes(further, scale);
    std::ranges::transform(
        ranks, read_layer(further, id), ranks.begin(), [&](Rank rank, ValueByte byte) {
          return rank == tigers_open || rank == goats_open ? meanings[byte] : rank;
        });
  }
  return ranks;
}

std::vector<Rank> ClassReader::goats_ranks(Slice slice, ClassId id, Scale scale) {
  slice.layer = 0;
  const Index& index = source_.index();
  if (is_placement(index.game(), slice)) {
    return best_placements(index, id, slice.goats,
                           ranks_without_countdowns(stored_slice(index.game(), slice), id, scale));
  }
  // The steps lead to this class, and to one more for each pile.
  std::map<ClassId, std::vector<Rank>> classes;
  return best_moves(index, slice, id, scale, [&](Slice next, ClassId next_id) {
    std::vector<Rank>& ranks = classes[next_id];
    if (ranks.empty()) {
      ranks = stored_ranks(next, next_id, scale);
    }
    return ranks.data();
  });
}

std::span<const ValueByte> ClassReader::read_layer(const SliceSummary& stored, ClassId id) {
  const std::size_t size = source_.index().shape(id, stored.slice.goats).size();
  layer_.resize(std::max(layer_.size(), size + kernel_slack));
  stored_->read(stored, id, {layer_.data(), size});
  return {layer_.data(), size};
}

}  // namespace bagh
