#include "analysis/find/class_walk.hpp"

#include <algorithm>
#include <iterator>

#include "db/store/database_errors.hpp"
#include "db/store/open.hpp"
#include "engine/rules/moves.hpp"
#include "io/errors.hpp"

namespace bagh {
namespace {

/// In its last layer, which knows every winner.
Slice other_turn(const BlockSource& source, Slice slice) {
  const Slice other = slice.with_turn(opponent(slice.to_move));
  return other.in_layer(source.layers_of(other) - 1);
}

}  // namespace

SearchPlan::SearchPlan(const BlockSource& source, const Criteria& criteria)
    : source_(source), criteria_(criteria), slices_(source.game().captures_to_win()) {
  for (const SliceCounts& counts : source.ledger().counts()) {
    counts_[counts.slice] = counts;
  }
  std::vector<Slice> slices = all_slices(source.game());
  std::ranges::stable_sort(slices, {}, &Slice::goats);
  for (const Slice slice : slices) {
    if (wants(slice)) {
      add(slice);
    }
  }
}

bool SearchPlan::wants(Slice slice) const {
  const Game& game = source_.game();
  const int shed = shed_of(game, slice);
  // The slices hold the values of alternate turns, which an opening of several goats does not have.
  const bool in_opening = opening_goats_left(game, {.shed = shed}) > 0;
  return !in_opening && criteria_.admits_slice(game, slice);
}

void SearchPlan::add(Slice slice) {
  if (criteria_.plies && !source_.summary(slice).distances) {
    about_source(source_, NotSolvedError(distances_not_solved)).raise();
  }
  if (criteria_.forced_kills && !source_.scale_of(slice).has_kills()) {
    about_source(source_, NotSolvedError(kills_not_solved)).raise();
  }
  scales_.emplace(slice, source_.scale_of(slice));
  if (criteria_.zugzwang) {
    const Slice other = other_turn(source_, slice).in_layer(0);
    scales_.emplace(other, source_.scale_of(other));
  }
  const int layers = source_.layers_of(slice);
  for (int layer = 0; layer < layers; ++layer) {
    slices_[killed_of(source_.game(), slice)].push_back(slice.in_layer(layer));
  }
  if (!is_sliding(source_.game(), slice) && (slice.to_move == Side::goats || criteria_.zugzwang)) {
    placements_.try_emplace(slice.goats, source_.index(), slice.goats);
  }
}

ValueSet SearchPlan::wanted_values(Slice slice, int least_plies) const {
  const SliceSummary& summary = source_.summary(slice);
  const SliceCounts& counts = counts_.at(slice.in_layer(0));
  const Scale scale = scale_of(slice);
  const std::array totals{counts.tigers_win, counts.draw, counts.goats_win};
  const std::array longest{counts.longest_tiger_win, std::optional<int>(), counts.longest_goat_win};
  const int spare = spare_goats(source_.game());
  ValueSet wanted;
  for (int number = 0; number <= UINT8_MAX; ++number) {
    const auto byte = static_cast<ValueByte>(number);
    const Value value = bagh::value_of(summary.rank_of(byte, scale), slice.to_move, spare);
    const auto winner = static_cast<std::size_t>(value.winner);
    const std::optional<int> most = longest.at(winner);
    const bool occurs = totals.at(winner) > 0 && (!most || (value.plies && value.plies <= most));
    const bool is_in_other_layer =
        scale.is_open(byte) ? summary.has_next_layer : scale.is_carried(byte, slice.layer);
    if (occurs && !is_in_other_layer && criteria_.admits(value) &&
        (least_plies == 0 || value.plies >= least_plies)) {
      wanted.add(value.winner, byte);
    }
  }
  return wanted;
}

std::vector<Slice> SearchPlan::promising_slices() const {
  std::vector<Slice> promising;
  for (const std::vector<Slice>& slices : slices_) {
    std::ranges::copy_if(slices, std::back_inserter(promising),
                         [this](Slice slice) { return !wanted_values(slice, 0).empty(); });
  }
  return promising;
}

Found SearchPlan::found_at(Slice slice, ClassId id, std::uint32_t offset, ValueByte byte) const {
  const Position position = source_.index().position_at(slice, id, offset);
  return {*criteria_.pattern.matching_image(position, source_.game().symmetries()),
          source_.value_of(position, rank_of(slice, byte))};
}

Value SearchPlan::value_of(Slice slice, ValueByte byte) const {
  return bagh::value_of(rank_of(slice, byte), slice.to_move, spare_goats(source_.game()));
}

Rank SearchPlan::rank_of(Slice slice, ValueByte byte) const {
  return source_.summary(slice).rank_of(byte, scale_of(slice));
}

void ClassWalker::walk(int killed, ClassId id, int least_plies, const Visit& visit) {
  const Index& index = plan_.source().index();
  const ClassFilter filter(index, id, plan_.criteria().pattern);
  if (!filter.is_open()) {
    return;
  }
  for (Buffer& buffer : buffers_) {
    buffer.slice.reset();
  }
  for (const Slice slice : plan_.slices(killed)) {
    const ClassRange classes = index.classes(slice);
    const bool has_class = id >= classes.first && id < classes.end();
    const ValueSet wanted = has_class ? plan_.wanted_values(slice, least_plies) : ValueSet();
    if (wanted.empty()) {
      continue;
    }
    const std::size_t size = index.shape(id, slice.goats).size();
    marks_.resize(std::max(marks_.size(), size));
    const std::span marks(marks_.data(), size);
    const ValueByte* values = values_of(slice, id);
    wanted.mark(values, marks);
    if (plan_.criteria().zugzwang) {
      const Slice turned = other_turn(plan_.source(), slice);
      const ScaledValues own{values, plan_.scale_of(slice)};
      const ScaledValues other{values_of(turned, id), plan_.scale_of(turned)};
      const bool tigers = slice.to_move == Side::tigers;
      keep_zugzwangs(tigers ? own : other, tigers ? other : own, marks);
    }
    filter.sift(slice.goats, marks);
    if (!visit(slice, values, marks)) {
      return;
    }
  }
}

const ValueByte* ClassWalker::values_of(Slice slice, ClassId id) {
  Buffer& buffer = buffers_.at(slice.to_move == Side::tigers ? slice.goats % 2 : 2);
  if (buffer.slice != slice) {
    const BlockSource& source = plan_.source();
    const std::size_t size = source.index().shape(id, slice.goats).size();
    buffer.values.resize(std::max(buffer.values.size(), size + kernel_slack));
    if (const Slice stored = stored_slice(source.game(), slice); stored.goats == slice.goats) {
      reader_.read(slice, id, {buffer.values.data(), size});
    } else {
      plan_.placement(slice.goats)
          .apply(id, values_of(stored, id), buffer.values.data(), fold_kernel_,
                 plan_.scale_of(slice));
    }
    buffer.slice = slice;
  }
  return buffer.values.data();
}

}  // namespace bagh
