// The values of many positions at once, read in the order in which they are stored.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "db/probe/tablebase.hpp"

namespace bagh {

struct BatchOptions {
  int threads = 1;  ///< At most, with the caller's own. The values do not depend on it.
  /// Told now and then how many values are done, on the caller's thread. It may throw, to give up.
  std::function<void(std::size_t)> on_progress;
};

/// One value for each of the valid positions, in their order. A block is decoded about once,
/// however the positions are shuffled. Throws what `Tablebase::value` throws.
std::vector<Value> batch_values(const Tablebase& tablebase, std::span<const Position> positions,
                                const BatchOptions& options = {});

}  // namespace bagh
