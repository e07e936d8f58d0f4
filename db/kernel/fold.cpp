#include "db/kernel/fold.hpp"

#include <algorithm>

namespace bagh {
namespace {

void fold_row_scalar(Side mover, std::span<ValueByte> target, const ValueByte* source,
                     const ColumnMap* map) {
  if (map == nullptr) {
    for (std::size_t column = 0; column < target.size(); ++column) {
      target[column] = better_byte(mover, target[column], source[column]);
    }
    return;
  }
  for (auto rest = map->words(); !rest.empty(); rest = rest.subspan(map->tile_words())) {
    for (std::size_t i = 0; i + 1 < map->tile_words(); ++i) {
      if (const std::size_t slot = rest[1 + i]; slot >= ColumnMap::tile_columns) {
        const ValueByte value = source[rest[0] + i % ColumnMap::tile_columns];
        ValueByte& best = target[slot - ColumnMap::tile_columns];
        best = better_byte(mover, best, value);
      }
    }
  }
}

}  // namespace

ColumnMap::ColumnMap(std::span<const std::uint16_t> targets, std::size_t fan) : fan_(fan) {
  const std::size_t columns = targets.size() / fan;
  for (std::size_t first = 0; first < columns;) {
    if (targets[first * fan] == no_column) {
      ++first;
      continue;
    }
    words_.push_back(static_cast<std::uint16_t>(first));
    for (std::size_t group = 0; group < fan; ++group) {
      for (std::size_t column = first; column < first + tile_columns; ++column) {
        const std::size_t target = column < columns ? targets[column * fan + group] : no_column;
        words_.push_back(static_cast<std::uint16_t>(target == no_column ? column - first
                                                                        : target + tile_columns));
      }
    }
    first += tile_columns;
  }
  words_.shrink_to_fit();
}

void FoldKernel::fold(Side mover, const FoldTarget& target) {
  if (kernel_ == Kernel::scalar) {
    fold_scalar(mover, target, sources_);
  } else {
    std::ranges::partition(sources_,
                           [](const FoldSource& each) { return each.columns != nullptr; });
    fold_vector(mover, target, sources_, scratch_);
  }
  sources_.clear();
}

void fold_scalar(Side mover, const FoldTarget& target, std::span<const FoldSource> sources) {
  for (std::size_t r = 0; r < target.rows; ++r) {
    const std::span<ValueByte> row(target.values + r * target.columns, target.columns);
    std::ranges::fill(row, worst_byte(mover));
    for (const FoldSource& source : sources) {
      if (source.rows[r] != no_row) {
        fold_row_scalar(mover, row, source.values + std::size_t{source.rows[r]} * source.stride,
                        source.columns);
      }
    }
    for (ValueByte& value : row) {
      value = before_move(mover, value);
    }
  }
}

}  // namespace bagh
