// Reads whole slices, class by class, on all threads.
#pragma once

#include <functional>
#include <span>

#include "db/kernel/fold.hpp"
#include "db/store/database.hpp"

namespace bagh {

/// Calls `visit` with the values of each class of any slice, stored or derived, from several
/// threads at once and in no fixed order. `Index::position_at` tells the position at an offset.
/// Where `database.summary(slice).distances` is false, only the winners in the bytes mean anything.
/// In a layer past its last, every win of a slice is a 0.
void scan_slice(const Database& database, Slice slice,
                const std::function<void(ClassId, std::span<const ValueByte>)>& visit,
                Kernel kernel = Kernel::vector);

}  // namespace bagh
