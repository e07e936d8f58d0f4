#include "analysis/find/class_walk.hpp"

#include <algorithm>

#include "engine/rules/moves.hpp"
#include "io/errors.hpp"

namespace bagh {
namespace {

Slice other_turn(Slice slice) {
  return {opponent(slice.to_move), slice.killed, slice.goats};
}

}  // namespace

SearchPlan::SearchPlan(const Database& database, const Criteria& criteria)
    : database_(database), criteria_(criteria), slices_(database.game().captures_to_win()) {
  std::vector<Slice> slices = all_slices(database.game());
  std::ranges::stable_sort(slices, {}, &Slice::goats);
  for (const Slice slice : slices) {
    if (wants(slice)) {
      add(slice);
    }
  }
}

bool SearchPlan::wants(Slice slice) const {
  const Game& game = database_.game();
  const int shed = shed_of(game, slice);
  // The slices hold the values of alternate turns, which an opening of several goats does not have.
  const bool in_opening = opening_goats_left(game, {.shed = shed}) > 0;
  const Side side = criteria_.to_move.value_or(criteria_.zugzwang ? Side::tigers : slice.to_move);
  return !in_opening && slice.to_move == side && criteria_.shed.contains(shed) &&
         criteria_.killed.contains(slice.killed) && slice.goats >= criteria_.pattern.goats.size();
}

void SearchPlan::add(Slice slice) {
  if (!database_.summary(slice).distances && criteria_.plies) {
    database_.subject().raise(NotSolvedError(distances_not_solved));
  }
  if (criteria_.zugzwang) {
    database_.summary(other_turn(slice));
  }
  slices_[slice.killed].push_back(slice);
  if (!is_sliding(database_.game(), slice) &&
      (slice.to_move == Side::goats || criteria_.zugzwang)) {
    placements_.try_emplace(slice.goats, database_.index(), slice.goats);
  }
}

ValueSet SearchPlan::wanted_values(Slice slice, int least_plies) const {
  const SliceSummary& summary = database_.summary(slice);
  const SliceCounts& counts = *std::ranges::find(summary.counts, slice, &SliceCounts::slice);
  const std::array totals{counts.tigers_win, counts.draw, counts.goats_win};
  const std::array longest{counts.longest_tiger_win, std::optional<int>(), counts.longest_goat_win};
  ValueSet wanted;
  for (int number = 0; number <= UINT8_MAX; ++number) {
    const auto byte = static_cast<ValueByte>(number);
    const Value value = to_value(byte, slice.to_move);
    const auto winner = static_cast<std::size_t>(value.winner);
    const bool occurs =
        totals.at(winner) > 0 && (!longest.at(winner) || value.plies <= longest.at(winner));
    if (occurs && criteria_.admits(value) && (least_plies == 0 || value.plies >= least_plies)) {
      wanted.add(byte);
    }
  }
  return wanted;
}

Value SearchPlan::value_of(const Position& position, ValueByte byte) const {
  if (database_.summary(Slice::of(position)).distances) {
    return to_value(byte, position.to_move);
  }
  return {winner_of(byte), ending_of(database_.game(), position) ? std::optional(0) : std::nullopt};
}

void ClassWalker::walk(int killed, ClassId id, int least_plies, const Visit& visit) {
  const Index& index = plan_.database().index();
  const ClassFilter filter(index, id, plan_.criteria().pattern);
  if (!filter.is_open()) {
    return;
  }
  for (Layer& layer : layers_) {
    layer.slice.reset();
  }
  for (const Slice slice : plan_.slices(killed)) {
    const ValueSet wanted = plan_.wanted_values(slice, least_plies);
    if (wanted.empty()) {
      continue;
    }
    const std::size_t size = index.class_size(slice.goats);
    marks_.resize(std::max(marks_.size(), size));
    const std::span marks(marks_.data(), size);
    const ValueByte* values = values_of(slice, id);
    wanted.mark(values, marks);
    if (plan_.criteria().zugzwang) {
      const ValueByte* others = values_of(other_turn(slice), id);
      const bool tigers = slice.to_move == Side::tigers;
      keep_zugzwangs(tigers ? values : others, tigers ? others : values, marks);
    }
    filter.sift(slice.goats, marks);
    if (!visit(slice, values, marks)) {
      return;
    }
  }
}

const ValueByte* ClassWalker::values_of(Slice slice, ClassId id) {
  Layer& layer = layers_.at(slice.to_move == Side::tigers ? slice.goats % 2 : 2);
  if (layer.slice != slice) {
    const Database& database = plan_.database();
    const std::size_t size = database.index().class_size(slice.goats);
    layer.values.resize(std::max(layer.values.size(), size + kernel_slack));
    if (const Slice stored = stored_slice(database.game(), slice); stored == slice) {
      database.read_class(slice, id, {layer.values.data(), size}, codec_);
    } else {
      plan_.placement(slice.goats)
          .apply(id, values_of(stored, id), layer.values.data(), fold_kernel_);
    }
    layer.slice = slice;
  }
  return layer.values.data();
}

}  // namespace bagh
