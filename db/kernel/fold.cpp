#include "db/kernel/fold.hpp"

#include <algorithm>
#include <utility>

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

void RowMap::add_rows_of(const RowMap& other) {
  std::ranges::transform(
      rows_, other.rows_, rows_.begin(),
      [](std::uint16_t own, std::uint16_t more) { return static_cast<std::uint16_t>(own & more); });
}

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
  // Enough whole strips to be worth handing to another thread.
  constexpr std::uint32_t piece_values = 16'000;
  constexpr auto strip = static_cast<std::uint32_t>(RowMap::strip_rows);
  const std::uint32_t piece_rows = (piece_values / target.columns / strip + 1) * strip;
  if (sharing_ == Sharing::among_threads && target.rows > piece_rows) {
    fold_in_pieces(mover, target, piece_rows);
  } else {
    fold_alone(mover, target);
  }
  sources_.clear();
}

void FoldKernel::fold_rows(Side mover, const FoldTarget& target,
                           std::span<const std::uint16_t> rows) {
  if (rows.empty()) {
    sources_.clear();
    return;
  }
  const std::size_t map_size = RowMap::size_for(rows.size());
  short_maps_.assign(sources_.size() * map_size, no_row);
  for (std::uint16_t* map = short_maps_.data(); FoldSource & source : sources_) {
    std::ranges::transform(rows, map, [all = source.rows](std::uint16_t row) { return all[row]; });
    source.rows = std::exchange(map, map + map_size);
  }
  const std::size_t width = target.columns;
  short_target_.resize(std::max(short_target_.size(), rows.size() * width + kernel_slack));
  fold(mover, {short_target_.data(), static_cast<std::uint32_t>(rows.size()), target.columns,
               target.scale});
  for (std::size_t i = 0; i < rows.size(); ++i) {
    std::copy_n(&short_target_[i * width], width, target.values + rows[i] * width);
  }
}

void FoldKernel::fold_alone(Side mover, const FoldTarget& target) {
  if (kernel_ == Kernel::scalar) {
    fold_scalar(mover, target, sources_);
  } else {
    std::ranges::partition(sources_,
                           [](const FoldSource& each) { return each.columns != nullptr; });
    fold_vector(mover, target, sources_, scratch_);
  }
}

// A kernel writes past the end of its target, so each piece is made apart from its neighbours.
void FoldKernel::fold_in_pieces(Side mover, const FoldTarget& target,
                                std::uint32_t piece_rows) const {
  for_each_piece(sharing_, (target.rows + piece_rows - 1) / piece_rows, [&](std::size_t piece) {
    const auto first_row = static_cast<std::uint32_t>(piece * piece_rows);
    const std::uint32_t rows = std::min(piece_rows, target.rows - first_row);
    FoldKernel alone(kernel_);
    for (FoldSource source : sources_) {
      source.rows += first_row;
      alone.add(source);
    }
    const std::size_t size = std::size_t{rows} * target.columns;
    std::vector<ValueByte> values(size + kernel_slack);
    alone.fold_alone(mover, {values.data(), rows, target.columns, target.scale});
    std::copy_n(values.begin(), size, target.values + std::size_t{first_row} * target.columns);
  });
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
      value = target.scale.before_move(mover, value);
    }
  }
}

}  // namespace bagh
