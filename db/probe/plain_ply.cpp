#include "db/probe/plain_ply.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <utility>

#include "engine/rules/moves.hpp"

namespace bagh {
namespace {

ValueByte best_placement(std::span<const ValueByte* const> rows, std::size_t column,
                         const ValueByte* row, std::span<const std::uint32_t> columns) {
  ValueByte best = worst_byte(Side::goats);
  for (const ValueByte* other_row : rows) {
    best = std::max(best, other_row[column]);
  }
  for (const std::uint32_t other_column : columns) {
    best = std::max(best, row[other_column]);
  }
  return before_move(Side::goats, best);
}

/// A move that is legal for some of a class's lone goats. An offset is the sum of a part from the
/// row and a part from the column, so the part from the column is worked out once for all the rows.
struct Continuation {
  struct Column {
    std::uint16_t before;
    std::uint16_t after;
  };

  Move move;
  PointSet needed;  ///< The lone goat that steps or is killed, if any.
  PointSet added;   ///< The lone goats that the move makes.
  Frame frame;
  const Shape* shape = nullptr;       ///< Null if the move ends the game.
  const ValueByte* values = nullptr;  ///< Of the class that it leads to.
  std::vector<Column> columns;        ///< Those of one matrix in which it is legal.

  /// What becomes of the lone goats in one half of the board; nothing if they make it illegal.
  std::optional<GoatBits> bits_after(PointSet half, PointSet goats) const {
    if (goats.contains(move.to) || !((needed & half) - goats).empty()) {
      return std::nullopt;
    }
    return frame.bits_of((goats - needed) | (added & half));
  }
};

/// The engine's moves with no lone goat on the board, and those that one on each point adds.
std::vector<Continuation> continuations(const Index& index, Slice slice, ClassId id,
                                        const ValuesOf& values_of) {
  Rules rules = index.game().rules();
  rules.kills_compulsory = false;
  const Game game = index.game().with_rules(rules);
  const Piles& piles = index.piles(id);
  const int lone_goats = slice.goats - piles.points().size();
  std::vector<Continuation> all;
  const auto add_moves = [&](PointSet needed) {
    const Position position{
        index.tigers(id), piles.points() | needed, slice.to_move, 0, killed_of(game, slice), piles};
    for_each_move(game, position, [&](Move move) {
      const Position next = after(game, position, move);
      if (!(needed & next.goats).empty() || lone_goats == index.free_points(id).size()) {
        return;
      }
      Continuation& way = all.emplace_back(
          Continuation{move, needed, next.goats - next.piles.points(), index.frame(next)});
      if (next.killed < game.captures_to_win()) {
        Slice target = slice_of(game, next);
        target.goats += lone_goats - needed.size();
        way.shape = &index.shape(way.frame.id(), target.goats);
        way.values = values_of(target, way.frame.id());
      }
    });
  };
  add_moves({});
  for (const Point point : lone_goats > 0 ? index.free_points(id) : PointSet()) {
    add_moves(PointSet::of(point));
  }
  return all;
}

class MatrixPly {
 public:
  MatrixPly(const Index& index, Side mover, ClassId id, const Shape& shape, const Matrix& matrix,
            std::vector<Continuation>& moves)
      : index_(index), mover_(mover), id_(id), moves_(moves), kills_(matrix.columns) {
    const PointSet half = index.game().board().points() - index.layout().row_half;
    for (Continuation& next : moves) {
      next.columns.clear();
    }
    for (const GoatBits column : shape.column_masks(matrix)) {
      const GoatBits bits = column << shape.row_points();
      const PointSet goats = index.goats_of(id, bits);
      for (Continuation& next : moves) {
        if (const std::optional<GoatBits> moved = next.bits_after(half, goats)) {
          next.columns.push_back({static_cast<std::uint16_t>(shape.column_of(bits)),
                                  static_cast<std::uint16_t>(
                                      next.shape == nullptr ? 0 : next.shape->column_of(*moved))});
        }
      }
    }
  }

  void fill_row(GoatBits row, std::span<ValueByte> best) {
    const PointSet goats = index_.goats_of(id_, row);
    const bool must_kill = index_.game().kills_compulsory();
    std::ranges::fill(best, worst_byte(mover_));
    for (const Continuation& next : moves_) {
      const ValueByte* const successors = row_after(next, goats);
      if (successors == nullptr) {
        continue;
      }
      if (must_kill && next.move.is_kill()) {
        for (const auto [before, after] : next.columns) {
          kills_[before] = std::min(kills_[before].value_or(successors[after]), successors[after]);
        }
      } else if (mover_ == Side::tigers) {
        take_best<Side::tigers>(best.data(), successors, next.columns);
      } else {
        take_best<Side::goats>(best.data(), successors, next.columns);
      }
    }
    for (std::size_t column = 0; must_kill && column < best.size(); ++column) {
      best[column] = std::exchange(kills_[column], std::nullopt).value_or(best[column]);
    }
  }

 private:
  template <Side mover>
  static void take_best(ValueByte* best, const ValueByte* successors,
                        std::span<const Continuation::Column> columns) {
    for (const auto [before, after] : columns) {
      best[before] = better_byte(mover, best[before], successors[after]);
    }
  }

  /// The values of the row that the move leads to; null if it is illegal with these goats.
  const ValueByte* row_after(const Continuation& next, PointSet goats) const {
    static constexpr ValueByte last_kill = win_byte(Side::tigers, 0);
    const std::optional<GoatBits> bits = next.bits_after(index_.layout().row_half, goats);
    if (!bits || next.columns.empty()) {
      return nullptr;
    }
    if (next.shape == nullptr) {
      return &last_kill;
    }
    const Matrix& matrix = next.shape->matrix(std::popcount(*bits));
    return &next.values[matrix.offset + next.shape->row_of(*bits) * matrix.columns];
  }

  const Index& index_;
  Side mover_;
  ClassId id_;
  const std::vector<Continuation>& moves_;
  std::vector<std::optional<ValueByte>> kills_;  ///< The best in each column, where one is a must.
};

}  // namespace

std::vector<ValueByte> best_placements(const Index& index, ClassId id, int goats,
                                       std::span<const ValueByte> placed) {
  const Shape& shape = index.shape(id, goats);
  const Shape& fuller = index.shape(id, goats + 1);
  const PointSet row_points = PointSet::first(shape.row_points());
  const PointSet column_points = PointSet::first(shape.column_points());
  std::vector<ValueByte> values;
  values.reserve(shape.size());
  for (const Matrix& matrix : shape.matrices()) {
    const Matrix& taller = fuller.matrix(matrix.row_goats + 1);
    const Matrix& wider = fuller.matrix(matrix.row_goats);
    std::vector<std::uint32_t> next_columns;
    for (const GoatBits column : shape.column_masks(matrix)) {
      for (const Point empty : column_points - PointSet(column)) {
        next_columns.push_back(
            fuller.column_of(PointSet(column).with(empty).bits() << shape.row_points()));
      }
    }
    const std::size_t in_column = shape.column_points() - matrix.column_goats;
    std::vector<const ValueByte*> next_rows;
    for (const GoatBits row : shape.row_masks(matrix)) {
      next_rows.clear();
      for (const Point empty : row_points - PointSet(row)) {
        next_rows.push_back(
            &placed[taller.offset +
                    fuller.row_of(PointSet(row).with(empty).bits()) * taller.columns]);
      }
      const ValueByte* const same_row = &placed[wider.offset + fuller.row_of(row) * wider.columns];
      for (std::size_t column = 0; column < matrix.columns; ++column) {
        values.push_back(
            best_placement(next_rows, column, same_row,
                           std::span(next_columns).subspan(column * in_column, in_column)));
      }
    }
  }
  return values;
}

std::vector<ValueByte> best_moves(const Index& index, Slice slice, ClassId id,
                                  const ValuesOf& values_of) {
  const Shape& shape = index.shape(id, slice.goats);
  std::vector<Continuation> moves = continuations(index, slice, id, values_of);
  std::vector<ValueByte> values(shape.size());
  std::span<ValueByte> rest = values;
  for (const Matrix& matrix : shape.matrices()) {
    MatrixPly ply(index, slice.to_move, id, shape, matrix, moves);
    for (const GoatBits row : shape.row_masks(matrix)) {
      ply.fill_row(row, rest.first(matrix.columns));
      rest = rest.subspan(matrix.columns);
    }
  }
  std::array<ValueByte, 256> earlier{};
  for (std::size_t byte = 0; byte < earlier.size(); ++byte) {
    earlier[byte] = before_move(slice.to_move, static_cast<ValueByte>(byte));
  }
  std::ranges::transform(values, values.begin(), [&](ValueByte best) { return earlier[best]; });
  return values;
}

}  // namespace bagh
