#include "db/probe/plain_ply.hpp"

#include <algorithm>

#include "db/probe/continuations.hpp"
#include "db/probe/turn_worth.hpp"

namespace bagh {
namespace {

/// Calls `fill(masks, items)` for each strip of the matrix, with its rows' goats and their items.
template <typename Item, typename Fill>
void for_each_strip(const Shape& shape, const Matrix& matrix, std::span<Item> items,
                    const Fill& fill) {
  const std::span<const std::uint16_t> masks = shape.row_masks(matrix);
  for (std::size_t first = 0; first < masks.size(); first += Strip<Item>::height) {
    const std::size_t rows = std::min(Strip<Item>::height, masks.size() - first);
    fill(masks.subspan(first, rows),
         items.subspan(matrix.offset + first * matrix.columns, rows * matrix.columns));
  }
}

/// An offset is the sum of a part from the row and a part from the column, so the part from the
/// column is worked out once for all the rows of a matrix.
template <typename Worth>
class ClassPly {
 public:
  using Item = typename Worth::Item;

  ClassPly(Worth worth, std::span<const Continuation> moves, const ItemsOf<Item>& items_of)
      : worth_(worth), moves_(moves), columns_(moves.size()) {
    for (const Continuation& next : moves) {
      values_.push_back(next.shape == nullptr ? nullptr : items_of(next.slice, next.id));
    }
  }

  void begin_matrix(std::span<const std::uint16_t> column_masks) {
    width_ = column_masks.size();
    for (std::size_t i = 0; i < moves_.size(); ++i) {
      const MoveInHalf& half = moves_[i].column;
      columns_[i].resize(width_);
      std::size_t legal = 0;
      for (std::size_t column = 0; column < width_; ++column) {
        const std::uint32_t goats = column_masks[column];
        columns_[i][legal] = {static_cast<std::uint16_t>(column), subsets_.rank(half.after(goats))};
        legal += half.allows(goats) ? 1 : 0;
      }
      columns_[i].resize(legal);
    }
  }

  void fill_strip(std::span<const std::uint16_t> row_masks, std::span<Item> rows) {
    steps_.fill(width_, no_move);
    exits_.fill(width_, no_move);
    find_successors(row_masks);
    for (std::size_t i = 0; i < successors_.size(); ++i) {
      const Successors& each = successors_[i];
      if (i + 1 < successors_.size()) {
        prefetch(successors_[i + 1]);
      }
      next_.read(each.rows, each.width);
      (moves_[each.move].is_exit ? exits_ : steps_)
          .template take_best<Worth::mover>(next_, columns_[each.move]);
    }
    steps_.merge(exits_, worth_);
    steps_.write(rows);
  }

 private:
  static constexpr Item no_move = Worth::no_move;
  static constexpr Item last_kill = 0;  ///< The tigers' win in 0, as a rank or a byte.

  /// The rows that one move makes of a strip's.
  struct Successors {
    std::size_t move = 0;
    std::size_t width = 0;
    typename Strip<Item>::Rows rows{};
  };

  void find_successors(std::span<const std::uint16_t> row_masks) {
    successors_.clear();
    for (std::size_t i = 0; i < moves_.size(); ++i) {
      Successors found{i};
      found.rows.fill(no_moves_.data());
      const Continuation& next = moves_[i];
      for (std::size_t row = 0; row < row_masks.size() && !columns_[i].empty(); ++row) {
        if (!next.row.allows(row_masks[row])) {
          continue;
        }
        if (next.shape == nullptr) {
          found.rows[row] = &last_kill;
          found.width = 1;
          continue;
        }
        const std::uint32_t goats = next.row.after(row_masks[row]);
        const Matrix& matrix = next.shape->matrix(subsets_.size(goats));
        found.rows[row] = &values_[i][matrix.offset + subsets_.rank(goats) * matrix.columns];
        found.width = matrix.columns;
      }
      if (found.width > 0) {
        successors_.push_back(found);
      }
    }
  }

  static void prefetch(const Successors& next) {
    constexpr std::size_t in_line = 64 / sizeof(Item);
    for (const Item* const row : next.rows) {
      for (std::size_t column = 0; column < next.width; column += in_line) {
        __builtin_prefetch(row + column);
      }
      __builtin_prefetch(row + next.width - 1);
    }
  }

  static std::size_t widest_of(std::span<const Continuation> moves) {
    int points = 0;
    for (const Continuation& next : moves) {
      points = std::max(points, next.shape == nullptr ? 0 : next.shape->column_points());
    }
    return choose(points, points / 2);
  }

  const SmallSubsets& subsets_ = SmallSubsets::table();
  Worth worth_;
  std::span<const Continuation> moves_;
  std::vector<const Item*> values_;  ///< Of the class that each leads to.
  /// Stands for a row in which a move is illegal.
  std::vector<Item> no_moves_ = std::vector<Item>(widest_of(moves_), no_move);

  std::size_t width_ = 0;
  std::vector<std::vector<ColumnMove>> columns_;  ///< For each move, those in which it is legal.
  std::vector<Successors> successors_;
  Strip<Item> next_;
  Strip<Item> steps_;  ///< The best so far.
  Strip<Item> exits_;
};

template <typename Worth, typename Item>
std::vector<Item> ply_of(const Index& index, Slice slice, ClassId id, Worth worth,
                         const ItemsOf<Item>& items_of) {
  const Shape& shape = index.shape(id, slice.goats);
  const std::vector<Continuation> moves = continuations(index, slice, id);
  std::vector<Item> items(shape.size());
  ClassPly<Worth> ply(worth, moves, items_of);
  for (const Matrix& matrix : shape.matrices()) {
    ply.begin_matrix(shape.column_masks(matrix));
    for_each_strip(shape, matrix, std::span(items),
                   [&](auto masks, std::span<Item> rows) { ply.fill_strip(masks, rows); });
  }
  return items;
}

/// For each empty point in turn, the column that a goat on it makes of each column.
std::vector<ColumnMove> placed_columns(const Shape& shape, const Matrix& matrix) {
  const SmallSubsets& subsets = SmallSubsets::table();
  const PointSet points = PointSet::first(shape.column_points());
  std::vector<ColumnMove> columns(std::size_t{matrix.columns} *
                                  (points.size() - matrix.column_goats));
  for (const GoatBits column : shape.column_masks(matrix)) {
    std::size_t at = subsets.rank(column);
    for (const Point empty : points - PointSet(column)) {
      columns[at] = {subsets.rank(column), subsets.rank(PointSet(column).with(empty).bits())};
      at += matrix.columns;
    }
  }
  return columns;
}

template <typename Item>
std::vector<Item> placements_of(const Index& index, ClassId id, int goats,
                                std::span<const Item> placed) {
  const Shape& shape = index.shape(id, goats);
  const Shape& fuller = index.shape(id, goats + 1);
  const auto row_in = [&](const Matrix& matrix, GoatBits row) {
    return placed.data() + matrix.offset + std::size_t{fuller.row_of(row)} * matrix.columns;
  };
  const auto greater = [](Item a, Item b) { return std::max(a, b); };
  std::vector<Item> items(shape.size());
  Strip<Item> best;
  Strip<Item> next;
  for (const Matrix& matrix : shape.matrices()) {
    const Matrix& taller = fuller.matrix(matrix.row_goats + 1);
    const Matrix& wider = fuller.matrix(matrix.row_goats);
    const std::vector<ColumnMove> columns = placed_columns(shape, matrix);
    for_each_strip(shape, matrix, std::span(items), [&](auto masks, std::span<Item> rows) {
      typename Strip<Item>::Rows own{};
      typename Strip<Item>::Rows widened{};
      for (std::size_t i = 0; i < Strip<Item>::height; ++i) {
        const std::size_t row = std::min(i, masks.size() - 1);
        own[i] = &rows[row * matrix.columns];
        widened[i] = row_in(wider, masks[row]);
      }
      // A goat in the row half leaves each column where it is.
      for (std::size_t i = 0; i < masks.size(); ++i) {
        Item* const row = &rows[i * matrix.columns];
        for (const Point empty : PointSet::first(shape.row_points()) - PointSet(masks[i])) {
          std::transform(row, row + matrix.columns,
                         row_in(taller, PointSet(masks[i]).with(empty).bits()), row, greater);
        }
      }
      best.read(own, matrix.columns);
      next.read(widened, wider.columns);
      best.template take_best<Side::goats>(next, columns);
      best.merge(best, [](auto found, auto) { return before_placement(found); });
      best.write(rows);
    });
  }
  return items;
}

}  // namespace

std::vector<Rank> best_placements(const Index& index, ClassId id, int goats,
                                  std::span<const Rank> placed) {
  return placements_of(index, id, goats, placed);
}

std::vector<ValueByte> best_placements(const Index& index, ClassId id, int goats,
                                       std::span<const ValueByte> placed) {
  return placements_of(index, id, goats, placed);
}

std::vector<Rank> best_moves(const Index& index, Slice slice, ClassId id, Scale scale,
                             const ItemsOf<Rank>& ranks_of) {
  const Rank kills_made = draw_rank(scale.has_kills() ? slice.killed : unknown_kills);
  const Rank tick = is_sliding(index.game(), slice) ? 1 : 0;
  if (slice.to_move == Side::goats) {
    return ply_of(index, slice, id, RankWorth<Side::goats>{kills_made, tick, false}, ranks_of);
  }
  return ply_of(index, slice, id,
                RankWorth<Side::tigers>{kills_made, tick, index.game().kills_compulsory()},
                ranks_of);
}

std::vector<ValueByte> best_tiger_moves(const Index& index, Slice slice, ClassId id,
                                        const ItemsOf<ValueByte>& bytes_of) {
  return ply_of(index, slice, id,
                ByteWorth{kills_byte(slice.killed), index.game().kills_compulsory()}, bytes_of);
}

}  // namespace bagh
