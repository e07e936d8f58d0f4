#include "db/probe/plain_ply.hpp"

#include <algorithm>

#include "db/probe/rank_strip.hpp"

namespace bagh {
namespace {

/// What a turn is worth, from the best that its steps lead to and the best that its exits do.
template <Side mover>
struct TurnWorth {
  static constexpr Rank no_move = win_rank(opponent(mover), 0);

  Rank kills_made;  ///< The rank of a draw in which no more are made.
  Rank tick;        ///< 1 where there are countdowns.
  bool must_kill;

  RankVector operator()(RankVector step, RankVector exit) const {
    // No kill leads to the tigers' worst, as the goats have yet to move.
    if (must_kill) {
      step = exit == no_move ? step : RankVector{} + no_move;
    }
    const RankVector best = better_ranks<mover>(step, without_countdowns(exit));
    // A draw has at least the kills made. If it has more, a tigers' move adds one to its countdown,
    // and a goat's step off a pile counts as one.
    const RankVector owed = mover == Side::tigers
                                ? best + tick
                                : better_ranks<mover>(best, without_countdowns(best) + tick);
    const RankVector drawn = where_drawn(best);
    return (drawn & better_ranks<Side::tigers>(owed, RankVector{} + kills_made)) |
           (~drawn & wins_before_move<mover>(best));
  }
};

/// Calls `fill(masks, ranks)` for each strip of the matrix, with its rows' goats and their ranks.
template <typename Fill>
void for_each_strip(const Shape& shape, const Matrix& matrix, std::span<Rank> ranks,
                    const Fill& fill) {
  const std::span<const std::uint16_t> masks = shape.row_masks(matrix);
  for (std::size_t first = 0; first < masks.size(); first += RankStrip::height) {
    const std::size_t rows = std::min(RankStrip::height, masks.size() - first);
    fill(masks.subspan(first, rows),
         ranks.subspan(matrix.offset + first * matrix.columns, rows * matrix.columns));
  }
}

/// An offset is the sum of a part from the row and a part from the column, so the part from the
/// column is worked out once for all the rows of a matrix.
template <Side mover>
class ClassPly {
 public:
  ClassPly(TurnWorth<mover> worth, std::span<const Continuation> moves)
      : worth_(worth), moves_(moves), columns_(moves.size()) {}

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

  void fill_strip(std::span<const std::uint16_t> row_masks, std::span<Rank> rows) {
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
          .template take_best<mover>(next_, columns_[each.move]);
    }
    steps_.merge(exits_, worth_);
    steps_.write(rows);
  }

 private:
  static constexpr Rank no_move = TurnWorth<mover>::no_move;
  static constexpr Rank last_kill = win_rank(Side::tigers, 0);

  /// The rows that one move makes of a strip's.
  struct Successors {
    std::size_t move = 0;
    std::size_t width = 0;
    RankStrip::Rows rows{};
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
        found.rows[row] = &next.values[matrix.offset + subsets_.rank(goats) * matrix.columns];
        found.width = matrix.columns;
      }
      if (found.width > 0) {
        successors_.push_back(found);
      }
    }
  }

  static void prefetch(const Successors& next) {
    constexpr std::size_t ranks_in_line = 32;
    for (const Rank* const row : next.rows) {
      for (std::size_t column = 0; column < next.width; column += ranks_in_line) {
        __builtin_prefetch(row + column);
      }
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
  TurnWorth<mover> worth_;
  std::span<const Continuation> moves_;
  /// Stands for a row in which a move is illegal.
  std::vector<Rank> no_moves_ = std::vector<Rank>(widest_of(moves_), no_move);

  std::size_t width_ = 0;
  std::vector<std::vector<ColumnMove>> columns_;  ///< For each move, those in which it is legal.
  std::vector<Successors> successors_;
  RankStrip next_;
  RankStrip steps_;  ///< The best so far.
  RankStrip exits_;
};

template <Side mover>
std::vector<Rank> ply_of(const Index& index, Slice slice, ClassId id, Rank kills_made,
                         const std::vector<Continuation>& moves) {
  const Shape& shape = index.shape(id, slice.goats);
  std::vector<Rank> ranks(shape.size());
  ClassPly<mover> ply({kills_made, is_sliding(index.game(), slice) ? Rank{1} : Rank{0},
                       mover == Side::tigers && index.game().kills_compulsory()},
                      moves);
  for (const Matrix& matrix : shape.matrices()) {
    ply.begin_matrix(shape.column_masks(matrix));
    for_each_strip(shape, matrix, ranks,
                   [&](auto masks, std::span<Rank> rows) { ply.fill_strip(masks, rows); });
  }
  return ranks;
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

}  // namespace

std::vector<Rank> best_placements(const Index& index, ClassId id, int goats,
                                  std::span<const Rank> placed) {
  const Shape& shape = index.shape(id, goats);
  const Shape& fuller = index.shape(id, goats + 1);
  const auto row_in = [&](const Matrix& matrix, GoatBits row) {
    return placed.data() + matrix.offset + std::size_t{fuller.row_of(row)} * matrix.columns;
  };
  const auto greater = [](Rank a, Rank b) { return std::max(a, b); };
  std::vector<Rank> ranks(shape.size(), win_rank(Side::tigers, 0));
  RankStrip best;
  RankStrip next;
  for (const Matrix& matrix : shape.matrices()) {
    const Matrix& taller = fuller.matrix(matrix.row_goats + 1);
    const Matrix& wider = fuller.matrix(matrix.row_goats);
    const std::vector<ColumnMove> columns = placed_columns(shape, matrix);
    for_each_strip(shape, matrix, ranks, [&](auto masks, std::span<Rank> rows) {
      RankStrip::Rows own{};
      RankStrip::Rows widened{};
      for (std::size_t i = 0; i < RankStrip::height; ++i) {
        const std::size_t row = std::min(i, masks.size() - 1);
        own[i] = &rows[row * matrix.columns];
        widened[i] = row_in(wider, masks[row]);
      }
      // A goat in the row half leaves each column where it is.
      for (std::size_t i = 0; i < masks.size(); ++i) {
        Rank* const row = &rows[i * matrix.columns];
        for (const Point empty : PointSet::first(shape.row_points()) - PointSet(masks[i])) {
          std::transform(row, row + matrix.columns,
                         row_in(taller, PointSet(masks[i]).with(empty).bits()), row, greater);
        }
      }
      best.read(own, matrix.columns);
      next.read(widened, wider.columns);
      best.take_best<Side::goats>(next, columns);
      best.merge(best, [](RankVector found, RankVector) {
        return wins_before_move<Side::goats>(without_countdowns(found));
      });
      best.write(rows);
    });
  }
  return ranks;
}

std::vector<Rank> best_moves(const Index& index, Slice slice, ClassId id, Scale scale,
                             const ValuesOf& values_of) {
  const Rank kills_made = draw_rank(scale.has_kills() ? slice.killed : unknown_kills);
  return (slice.to_move == Side::tigers
              ? ply_of<Side::tigers>
              : ply_of<Side::goats>)(index, slice, id, kills_made,
                                     continuations(index, slice, id, values_of));
}

}  // namespace bagh
