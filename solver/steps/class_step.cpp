#include "solver/steps/class_step.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <map>

#include <tbb/parallel_for.h>

#include "db/kernel/value_vector.hpp"
#include "solver/steps/class_moves.hpp"

namespace bagh {
namespace {

/// `skipped` is how many bits of the goats after the move come before this half's.
HalfMove half_move(const ClassMove& way, PointSet free, int skipped, int points_after) {
  HalfMove half{{}, 0, points_after};
  half.new_goats = static_cast<std::uint16_t>((way.after.bits_of(way.new_goats) >> skipped) &
                                              PointSet::first(points_after).bits());
  for (const Point point : free) {
    std::uint8_t& image = half.images[half.points++];
    if (point == way.move.to) {
      image = HalfMove::must_be_empty;
    } else if (point == way.move.victim) {
      image = HalfMove::must_be_killed;
    } else {
      const int bit = std::countr_zero(way.after.bits_of(PointSet::of(point)));
      image = static_cast<std::uint8_t>(bit - skipped);
    }
  }
  return half;
}

/// Numbers the different half moves in the order that they are met.
class HalfMoveList {
 public:
  std::uint32_t number(const HalfMove& move) {
    const auto [entry, is_new] = numbers_.try_emplace(move, moves_.size());
    if (is_new) {
      moves_.push_back(move);
    }
    return entry->second;
  }
  const std::vector<HalfMove>& moves() const { return moves_; }

 private:
  std::map<HalfMove, std::uint32_t> numbers_;
  std::vector<HalfMove> moves_;
};

template <typename Test>
std::vector<std::uint16_t> rows_where(const Matrix& matrix, const Test& test) {
  std::vector<std::uint16_t> rows(matrix.rows);
  std::size_t count = 0;
  for (std::size_t row = 0; row < matrix.rows; ++row) {
    rows[count] = static_cast<std::uint16_t>(row);
    count += test(row) ? 1 : 0;
  }
  rows.resize(count);
  return rows;
}

/// It may take in a row whose next few values are open, and not its own.
std::vector<std::uint16_t> open_rows(const Matrix& matrix, const ValueByte* earlier) {
  return rows_where(matrix, [&](std::size_t row) {
    const ValueByte* const values = earlier + matrix.offset + row * matrix.columns;
    ValueVector any{};
    for (std::size_t column = 0; column < matrix.columns; column += sizeof any) {
      any |= where_open(load_values(values + column));
    }
    return std::bit_cast<std::array<std::uint64_t, 2>>(any) != std::array<std::uint64_t, 2>{};
  });
}

}  // namespace

ClassStep::ClassStep(const Index& index, Side mover)
    : index_(index), mover_(mover), moves_(index.classes()) {
  const PointSet row_half = index.layout().row_half;
  HalfMoveList row_moves;
  HalfMoveList column_moves;
  std::vector<bool> column_move_kills;
  for (ClassId id = 0; id < index.classes(); ++id) {
    const PointSet free = index.free_points(id);
    for (const ClassMove& way : class_moves(index, id, mover)) {
      const Shape& after = index.shape(way.after.id(), 0);
      const HalfMove rows = half_move(way, free & row_half, 0, after.row_points());
      const HalfMove columns =
          half_move(way, free - row_half, after.row_points(), after.column_points());
      const bool kills = way.move.is_kill();
      const int kill_gain = kills && !way.lowers_pile ? -1 : 0;
      const bool needs_only_rows = row_half.contains(way.move.to) && columns.gain() >= 0;
      moves_[id].push_back({way.after.id(), row_moves.number(rows), column_moves.number(columns),
                            static_cast<std::int8_t>(rows.gain()),
                            static_cast<std::int8_t>(mover == Side::goats ? 1 : kill_gain), kills,
                            way.lowers_pile, kills && needs_only_rows});
      column_move_kills.resize(column_moves.moves().size());
      if (kills) {
        column_move_kills[moves_[id].back().columns] = true;
      }
    }
  }

  const int goats = index.game().goats() + spare_goats(index.game());
  rows_.resize(row_moves.moves().size());
  tbb::parallel_for(std::size_t{0}, rows_.size(),
                    [&](std::size_t i) { rows_[i] = map_rows(row_moves.moves()[i], goats); });
  columns_.resize(column_moves.moves().size());
  tbb::parallel_for(std::size_t{0}, columns_.size(), [&](std::size_t i) {
    const HalfMove& move = column_moves.moves()[i];
    if (!move.is_identity()) {
      columns_[i].moved = map_columns(move, goats);
    }
    if (column_move_kills[i]) {
      columns_[i].last_kill = last_kill_rows(move, goats);
    }
  });
}

void ClassStep::apply(ClassId id, int goats, const Successors& successors, ValueByte* values,
                      FoldKernel& fold_kernel, const ValueByte* earlier) const {
  fold_moves(id, goats, successors, values, fold_kernel, earlier);
  if (!index_.game().kills_compulsory() || successors.after_step == nullptr ||
      successors.kill_wins) {
    return;
  }
  // The kills alone count wherever there is one, which is where it would win if it were the last.
  const std::size_t size = index_.shape(id, goats).size();
  std::vector<ValueByte> killing(size + kernel_slack);
  std::vector<ValueByte> if_last(size + kernel_slack);
  fold_moves(id, goats, {nullptr, successors.after_kill, successors.after_pile}, killing.data(),
             fold_kernel, earlier);
  fold_moves(id, goats, {.kill_wins = true}, if_last.data(), fold_kernel, earlier);
  for (std::size_t i = 0; i < size; ++i) {
    const ValueByte kill = killing[i];
    values[i] = if_last[i] != worst_byte(Side::tigers) ? kill : values[i];
  }
}

void ClassStep::fold_moves(ClassId id, int goats, const Successors& successors, ValueByte* values,
                           FoldKernel& fold_kernel, const ValueByte* earlier) const {
  for (const Matrix& matrix : index_.shape(id, goats).matrices()) {
    for (const MappedMove& move : moves_[id]) {
      add_source(move, goats, matrix, successors, fold_kernel);
    }
    const FoldTarget target{values + matrix.offset, matrix.rows, matrix.columns};
    if (earlier != nullptr) {
      fold_kernel.fold_rows(mover_, target, open_rows(matrix, earlier));
    } else if (successors.kill_wins) {
      // Most rows have a kill on offer in every column, and need no move to be read.
      std::fill(values + matrix.offset, values + matrix.end(), win_byte(Side::tigers, 1));
      fold_kernel.fold_rows(mover_, target, rows_with_no_kill(id, matrix));
    } else {
      fold_kernel.fold(mover_, target);
    }
  }
}

std::vector<std::uint16_t> ClassStep::rows_with_no_kill(ClassId id, const Matrix& matrix) const {
  RowMap killing(matrix.rows);
  for (const MappedMove& move : moves_[id]) {
    if (move.kills_in_every_column) {
      killing.add_rows_of(rows_[move.rows][matrix.row_goats]);
    }
  }
  return rows_where(matrix, [&](std::size_t row) { return killing[row] == no_row; });
}

void ClassStep::add_source(const MappedMove& move, int goats, const Matrix& matrix,
                           const Successors& successors, FoldKernel& fold_kernel) const {
  const int row_goats = matrix.row_goats + move.row_gain;
  if (row_goats < 0 || goats + move.gain < 0) {
    return;
  }
  const RowMap& rows = rows_[move.rows][matrix.row_goats];
  const ColumnMaps& columns = columns_[move.columns];
  if (move.kills && successors.kill_wins) {
    fold_kernel.add(
        {columns.last_kill[matrix.column_goats].data(), matrix.columns, 0, rows.data(), nullptr});
    return;
  }
  const SliceValues* slice = move.kills ? successors.after_kill : successors.after_step;
  slice = move.lowers_pile ? successors.after_pile : slice;
  if (const Matrix& source = index_.shape(move.after, goats + move.gain).matrix(row_goats);
      slice != nullptr && source.rows > 0) {
    fold_kernel.add({(*slice)[move.after].data() + source.offset, source.columns, source.columns,
                     rows.data(),
                     columns.moved.empty() ? nullptr : &columns.moved[matrix.column_goats]});
  }
}

}  // namespace bagh
