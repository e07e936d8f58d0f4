// Reads a whole slice, stored or derived, on all threads.
#pragma once

#include <functional>
#include <span>

#include "db/kernel/fold.hpp"
#include "db/probe/block_source.hpp"

namespace bagh {

/// Calls `visit` with the bytes that `ClassReader::read` gives for each class, from several threads
/// at once and in no fixed order. `Index::position_at` tells the position at an offset. In a
/// further layer, a placement may turn what is carried from 0 to 1, or from 1 to 2.
void scan_slice(const BlockSource& source, Slice slice,
                const std::function<void(ClassId, std::span<const ValueByte>)>& visit,
                Kernel kernel = Kernel::vector);

}  // namespace bagh
