// The vector kernel of tally.hpp. Highway compiles this file once for each instruction set.

#include <algorithm>
#include <array>

#include "solver/tasks/tally.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solver/tasks/tally_vector.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace bagh::HWY_NAMESPACE {
namespace {

#if HWY_TARGET == HWY_SCALAR

Tally tally_values(std::span<const ValueByte> values, int /*fewest_kills*/) {
  return tally_scalar(values);
}

#else

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<ValueByte, 32>;
using Vector = hn::Vec<Tag>;
constexpr std::size_t lanes = hn::MaxLanes(Tag());

std::array<ValueByte, lanes> lanes_of(Vector vector) {
  std::array<ValueByte, lanes> bytes{};
  hn::StoreU(vector, Tag(), bytes.data());
  return bytes;
}

HWY_INLINE Vector count_if_equal(Vector counts, Vector a, Vector b) {
  return hn::Sub(counts, hn::VecFromMask(Tag(), hn::Eq(a, b)));
}

HWY_INLINE std::uint64_t sum_of(Vector counts) {
  return hn::GetLane(hn::SumOfLanes(hn::Repartition<std::uint64_t, Tag>(), hn::SumsOf8(counts)));
}

/// Counts the draws of a stretch that is still in the cache, one number of kills at a time. There
/// are seldom more than a few.
void count_draws(std::span<const ValueByte> values, std::uint64_t draws, int fewest_kills,
                 Tally& tally) {
  const Tag tag;
  for (int kills = fewest_kills; draws > 0; kills = (kills + 1) % (highest_forced_kills + 1)) {
    const Vector draw = hn::Set(tag, kills_byte(kills));
    Vector counts = hn::Zero(tag);
#pragma GCC unroll 4
    for (std::size_t i = 0; i < values.size(); i += lanes) {
      counts = count_if_equal(counts, hn::LoadU(tag, &values[i]), draw);
    }
    tally.draws_by_kills[kills] += sum_of(counts);
    draws -= sum_of(counts);
  }
}

Tally tally_values(std::span<const ValueByte> values, int fewest_kills) {
  const Tag tag;
  const Vector tigers_later = hn::Set(tag, newest_scale.later(Side::tigers));
  const Vector goats_later = hn::Set(tag, newest_scale.later(Side::goats));
  // Bytes go round. One turn brings the tigers' wins to the top, slowest highest, and another the
  // goats' wins to the bottom, slowest lowest.
  const Vector first_draw = hn::Set(tag, newest_scale.first_draw());
  Vector highest = hn::Sub(hn::Set(tag, win_byte(Side::tigers, 0)), first_draw);
  Vector lowest = hn::Sub(hn::Set(tag, win_byte(Side::goats, 0)), goats_later);

  Tally tally;
  while (values.size() >= lanes) {
    // As many as a lane can count.
    const auto stretch = values.first(std::min<std::size_t>(values.size() / lanes, 252) * lanes);
    Vector tigers = hn::Zero(tag);
    Vector goats = hn::Zero(tag);
    for (std::size_t i = 0; i < stretch.size(); i += lanes) {
      const Vector bytes = hn::LoadU(tag, &stretch[i]);
      tigers = count_if_equal(tigers, hn::Min(bytes, tigers_later), bytes);
      goats = count_if_equal(goats, hn::Max(bytes, goats_later), bytes);
      highest = hn::Max(highest, hn::Sub(bytes, first_draw));
      lowest = hn::Min(lowest, hn::Sub(bytes, goats_later));
    }
    const std::uint64_t draws = stretch.size() - sum_of(tigers) - sum_of(goats);
    count_draws(stretch, draws, fewest_kills, tally);
    tally.by_winner = {tally.by_winner[0] + sum_of(tigers), tally.by_winner[1] + draws,
                       tally.by_winner[2] + sum_of(goats)};
    values = values.subspan(stretch.size());
  }
  tally.slowest_tigers = std::ranges::max(lanes_of(hn::Add(highest, first_draw)));
  tally.slowest_goats = std::ranges::min(lanes_of(hn::Add(lowest, goats_later)));
  tally.add(tally_scalar(values));
  return tally;
}

#endif

}  // namespace
}  // namespace bagh::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bagh {

HWY_EXPORT(tally_values);

Tally tally_vector(std::span<const ValueByte> values, int fewest_kills) {
  return HWY_DYNAMIC_DISPATCH(tally_values)(values, fewest_kills);
}

}  // namespace bagh
#endif
