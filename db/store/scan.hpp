// Reads whole classes and slices, stored or derived.
#pragma once

#include <functional>
#include <span>

#include "db/kernel/fold.hpp"
#include "db/store/database.hpp"

namespace bagh {

// Where `database.summary(slice).distances` is false, only the winners in the bytes mean anything.
// In a layer past its last, every win of a slice is a 0, or a 1 after a placement.

/// Fills in a class of any slice but one of the goats' placements. `values` have `kernel_slack`
/// after them.
void scan_class(const Database& database, Slice slice, ClassId id, std::span<ValueByte> values,
                Codec& codec);

/// Calls `visit` with the values of each class of any slice, from several threads at once and in no
/// fixed order. `Index::position_at` tells the position at an offset.
void scan_slice(const Database& database, Slice slice,
                const std::function<void(ClassId, std::span<const ValueByte>)>& visit,
                Kernel kernel = Kernel::vector);

}  // namespace bagh
