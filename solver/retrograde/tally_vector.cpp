// The vector kernel of tally.hpp. Highway compiles this file once for each instruction set.

#include <array>

#include "solver/retrograde/tally.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solver/retrograde/tally_vector.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace bagh::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

Tally tally_values(std::span<const ValueByte> values) {
  const hn::CappedTag<ValueByte, 32> tag;
  constexpr std::size_t lanes = hn::MaxLanes(tag);
  // Adding 128 brings the tigers' wins to the top of the bytes, slowest highest. Adding 127 brings
  // the goats' wins to the bottom, slowest lowest.
  const auto draw = hn::Set(tag, draw_byte);
  const auto below_draw = hn::Set(tag, draw_byte - 1);
  auto highest = hn::Add(hn::Set(tag, win_byte(Side::tigers, 0)), draw);
  auto lowest = hn::Add(hn::Set(tag, win_byte(Side::goats, 0)), below_draw);
  std::uint64_t draws = 0;
  std::uint64_t not_tigers = 0;
  std::size_t done = 0;
  for (; done + lanes <= values.size(); done += lanes) {
    const auto bytes = hn::LoadU(tag, &values[done]);
    draws += hn::CountTrue(tag, hn::Eq(bytes, draw));
    not_tigers += hn::CountTrue(tag, hn::TestBit(bytes, draw));
    highest = hn::Max(highest, hn::Add(bytes, draw));
    lowest = hn::Min(lowest, hn::Add(bytes, below_draw));
  }

  std::array<ValueByte, 2 * lanes> slowest{};
  hn::StoreU(hn::Sub(highest, draw), tag, slowest.data());
  hn::StoreU(hn::Sub(lowest, below_draw), tag, &slowest[lanes]);
  Tally tally = tally_scalar(slowest);
  tally.by_winner = {done - not_tigers, draws, not_tigers - draws};
  tally.add(tally_scalar(values.subspan(done)));
  return tally;
}

}  // namespace
}  // namespace bagh::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bagh {

HWY_EXPORT(tally_values);

Tally tally_vector(std::span<const ValueByte> values) {
  return HWY_DYNAMIC_DISPATCH(tally_values)(values);
}

}  // namespace bagh
#endif
