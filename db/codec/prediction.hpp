// Turns a run of values into its differences from an earlier run, and back.
//
//     earlier    7  7  3  9  3  3  5  5
//     values     7  4  3  9  3  2  5  5
//     mask       0  1  0  0  0  1  0  0     a bit for each value, the first in a byte's lowest bit
//     literals   4  2
//
// Every buffer must be followed by `kernel_slack`.
#pragma once

#include <cstdint>
#include <span>

#include "db/kernel/fold.hpp"

namespace bagh {

/// Where the next run's mask and literals go, or come from.
struct Differences {
  std::uint8_t* mask;
  ValueByte* literals;
};

/// Of the runs that start so many times `distance` before `values`, one that is much alike.
using FindAlike = std::uint8_t (*)(const ValueByte* values, std::size_t length,
                                   std::size_t distance, std::span<const std::uint8_t> backs);
using Subtract = Differences (*)(const ValueByte* values, const ValueByte* earlier,
                                 std::size_t length, Differences to);
/// `earlier` ends before `values` starts.
using Restore = Differences (*)(ValueByte* values, const ValueByte* earlier, std::size_t length,
                                Differences from);

using CountOnes = std::size_t (*)(const std::uint8_t* mask, std::size_t bytes);

struct Predictor {
  FindAlike find_alike;
  Subtract subtract;
  Restore restore;
  CountOnes count_ones;
};

Predictor scalar_predictor();
Predictor vector_predictor();

/// For the outcomes of formats 1 and 2, whose literal is 0 or 1: the first or the second of the two
/// outcomes that the earlier value is not, with the likelier first.
Differences restore_outcomes(ValueByte* values, const ValueByte* earlier, std::size_t length,
                             Differences from);

constexpr std::size_t mask_bytes(std::size_t length) {
  return (length + 7) / 8;
}

}  // namespace bagh
