// The vector kernels of prediction.hpp. Highway compiles this file once for each instruction set.

#include <algorithm>
#include <array>
#include <cstring>

#include "db/codec/prediction.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "db/codec/prediction_vector.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace bagh::HWY_NAMESPACE {
namespace {

#if HWY_TARGET == HWY_SCALAR

Predictor predictor() {
  return scalar_predictor();
}

#else

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<ValueByte, 32>;
using EightTag = hn::CappedTag<ValueByte, 8>;
constexpr std::size_t lanes = hn::MaxLanes(Tag());

/// For each byte of a mask, the shuffles between eight values and their literals.
struct Shuffles {
  std::array<std::array<std::uint8_t, 8>, 256> gather{};
  std::array<std::array<std::uint8_t, 8>, 256> spread{};  ///< 0x80 where there is no literal.
};

constexpr Shuffles shuffles = [] {
  Shuffles tables;
  for (std::uint32_t mask = 0; mask < 256; ++mask) {
    std::uint8_t literal = 0;
    for (std::uint8_t lane = 0; lane < 8; ++lane) {
      tables.spread[mask][lane] = 0x80;
      if (((mask >> lane) & 1U) != 0) {
        tables.spread[mask][lane] = literal;
        tables.gather[mask][literal++] = lane;
      }
    }
  }
  return tables;
}();

/// Four candidates at a time share the loads of `values`.
std::uint8_t find_alike(const ValueByte* values, std::size_t length, std::size_t distance,
                        std::span<const std::uint8_t> backs) {
  const Tag tag;
  // A sample from all along the run is enough to tell.
  constexpr std::size_t sampled = 128;
  const std::size_t vectors = std::min(length, sampled) / lanes;
  const std::size_t step = std::max(length / (sampled / lanes), lanes);
  std::uint64_t best = 0;
  for (std::size_t first = 0; first < backs.size(); first += 4) {
    const auto back = [&](std::size_t i) { return backs[std::min(first + i, backs.size() - 1)]; };
    auto same_0 = hn::Zero(tag);
    auto same_1 = same_0;
    auto same_2 = same_0;
    auto same_3 = same_0;
    for (std::size_t i = 0; i < vectors; ++i) {
      const ValueByte* const at = values + i * step;
      const auto here = hn::LoadU(tag, at);
      same_0 = hn::Sub(same_0,
                       hn::VecFromMask(tag, hn::Eq(here, hn::LoadU(tag, at - back(0) * distance))));
      same_1 = hn::Sub(same_1,
                       hn::VecFromMask(tag, hn::Eq(here, hn::LoadU(tag, at - back(1) * distance))));
      same_2 = hn::Sub(same_2,
                       hn::VecFromMask(tag, hn::Eq(here, hn::LoadU(tag, at - back(2) * distance))));
      same_3 = hn::Sub(same_3,
                       hn::VecFromMask(tag, hn::Eq(here, hn::LoadU(tag, at - back(3) * distance))));
    }
    // The four sums are added up together, as the quarters of one word.
    const auto quarters = hn::Or(
        hn::Or(hn::SumsOf8(same_0), hn::ShiftLeft<16>(hn::SumsOf8(same_1))),
        hn::Or(hn::ShiftLeft<32>(hn::SumsOf8(same_2)), hn::ShiftLeft<48>(hn::SumsOf8(same_3))));
    const std::uint64_t sums =
        hn::GetLane(hn::SumOfLanes(hn::Repartition<std::uint64_t, Tag>(), quarters));
    for (std::uint32_t i = 0; i < 4; ++i) {
      best = std::max(best, (((sums >> (16 * i)) & 0xFFFFU) << 8U) | (0xFFU - back(i)));
    }
  }
  return static_cast<std::uint8_t>(0xFFU - (best & 0xFFU));
}

/// Returns the mask's bytes.
HWY_INLINE std::size_t compare(const ValueByte* values, const ValueByte* earlier,
                               std::size_t length, std::uint8_t* mask) {
  const Tag tag;
  for (std::size_t i = 0; i < length; i += lanes) {
    const auto same = hn::Eq(hn::LoadU(tag, values + i), hn::LoadU(tag, earlier + i));
    hn::StoreMaskBits(tag, hn::Not(same), mask + i / 8);
  }
  const std::size_t bytes = mask_bytes(length);
  mask[bytes - 1] &= static_cast<std::uint8_t>(0xFFU >> (8 * bytes - length));
  return bytes;
}

/// The first eight of a mask's bytes, or as many as there are.
HWY_INLINE std::uint64_t word_of(const std::uint8_t* mask, std::size_t bytes) {
  std::uint64_t word = 0;
  std::memcpy(&word, mask, sizeof word);
  return bytes < sizeof word ? word & ((std::uint64_t{1} << (8 * bytes)) - 1) : word;
}

std::size_t count_ones(const std::uint8_t* mask, std::size_t bytes) {
  std::size_t ones = 0;
  for (std::size_t i = 0; i < bytes; i += 8) {
    ones += hwy::PopCount(word_of(mask + i, bytes - i));
  }
  return ones;
}

Differences subtract(const ValueByte* values, const ValueByte* earlier, std::size_t length,
                     Differences to) {
  const std::size_t bytes = compare(values, earlier, length, to.mask);
  const EightTag eight;
#pragma GCC unroll 4
  for (std::size_t i = 0; i < bytes; ++i) {
    const std::uint8_t mask = to.mask[i];
    hn::StoreU(hn::TableLookupBytes(hn::LoadU(eight, values + 8 * i),
                                    hn::LoadU(eight, shuffles.gather[mask].data())),
               eight, to.literals);
    to.literals += hwy::PopCount(mask);
  }
  return {to.mask + bytes, to.literals};
}

Differences restore(ValueByte* values, const ValueByte* earlier, std::size_t length,
                    Differences from) {
  const EightTag eight;
  const hn::RebindToSigned<EightTag> signs;
  const std::size_t bytes = mask_bytes(length);
#pragma GCC unroll 4
  for (std::size_t i = 0; i < bytes; ++i) {
    const std::uint8_t mask = from.mask[i];
    const auto spread = hn::LoadU(eight, shuffles.spread[mask].data());
    const auto same = hn::RebindMask(eight, hn::Lt(hn::BitCast(signs, spread), hn::Zero(signs)));
    const auto literals = hn::TableLookupBytesOr0(hn::LoadU(eight, from.literals), spread);
    hn::StoreU(hn::Or(literals, hn::IfThenElseZero(same, hn::LoadU(eight, earlier + 8 * i))), eight,
               values + 8 * i);
    from.literals += hwy::PopCount(mask);
  }
  return {from.mask + bytes, from.literals};
}

Predictor predictor() {
  return {find_alike, subtract, restore, count_ones};
}

#endif

}  // namespace
}  // namespace bagh::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bagh {

HWY_EXPORT(predictor);

Predictor vector_predictor() {
  return HWY_DYNAMIC_DISPATCH(predictor)();
}

}  // namespace bagh
#endif
