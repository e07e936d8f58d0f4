// The values of one class that a round of the sliding phase has changed.
#pragma once

#include <span>
#include <vector>

#include "db/index/shape.hpp"
#include "db/kernel/value_vector.hpp"

namespace bagh {

struct Change {
  GoatBits goats;
  ValueByte was;
  ValueByte now;
};

struct Changes {
  std::vector<Change> falls;  ///< In the tigers' favour.
  std::vector<Change> rises;
  /// In place of the lists, where they would be too long to be of use.
  std::size_t unlisted = 0;

  std::size_t count() const { return falls.size() + rises.size() + unlisted; }
};

std::size_t count_equal(std::span<const ValueByte> values, ValueByte value);

/// What a fold of a class costs, in values. Each row costs as much as many of them, so a class with
/// few free points gains little by folding. This and the thresholds that use it are as measured.
std::size_t fold_cost(const Shape& shape);

/// From so many of a class's values on, a fold costs less than an un-move from each.
inline std::size_t too_many_to_list(const Shape& shape) {
  return 16 + fold_cost(shape) / 56;
}

/// Replaces the `values` by `next(their offset, them, theirs of found)`, and leaves in `found` the
/// old bytes of those that `are_news(old, new)`, as `list_changes` takes them. Both are followed by
/// `kernel_slack`.
template <typename Next, typename AreNews>
void take_found(std::span<ValueByte> values, ValueByte* found, Next next, AreNews are_news) {
  for (std::size_t i = 0; i < values.size(); i += sizeof(ValueVector)) {
    const ValueVector was = load_values(&values[i]);
    const ValueVector now = next(i, was, load_values(found + i));
    store_values(now, &values[i]);
    store_values(are_news(was, now) ? was : 0, found + i);
  }
}

/// `was` has the old byte of each value that has changed, and 0 for the others: no value falls from
/// 0, or rises from it. It is followed by `kernel_slack`, which is overwritten.
Changes list_changes(const Shape& shape, std::span<ValueByte> was, const ValueByte* now);

}  // namespace bagh
