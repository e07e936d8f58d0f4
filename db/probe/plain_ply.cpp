#include "db/probe/plain_ply.hpp"

#include <algorithm>
#include <bit>
#include <optional>
#include <utility>

#include "engine/rules/moves.hpp"

namespace bagh {
namespace {

template <Side mover>
constexpr Rank better_rank(Rank a, Rank b) {
  return mover == Side::tigers ? std::min(a, b) : std::max(a, b);
}

/// The mover's own win is a move longer. An unknown distance stays unknown.
template <Side mover>
constexpr Rank win_before_move(Rank best) {
  if constexpr (mover == Side::tigers) {
    return best < win_rank(mover, unknown_moves) ? static_cast<Rank>(best + 1) : best;
  } else {
    return best > win_rank(mover, unknown_moves) ? static_cast<Rank>(best - 1) : best;
  }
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
  bool is_exit;                  ///< A kill, or a step off a pile: it cannot be taken back.
  const Shape* shape = nullptr;  ///< Null if the move ends the game.
  const Rank* values = nullptr;  ///< Of the class that it leads to.
  std::vector<Column> columns;   ///< Those of one matrix in which it is legal.
  bool keeps_columns = false;    ///< They are all of the matrix's, and each stays where it is.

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
      Continuation& way =
          all.emplace_back(Continuation{move, needed, next.goats - next.piles.points(),
                                        index.frame(next), move.is_kill() || next.piles != piles});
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

template <Side mover>
class MatrixPly {
 public:
  /// `kills_made` is the rank of a draw in which no more are made.
  MatrixPly(const Index& index, Slice slice, ClassId id, const Matrix& matrix, Rank kills_made,
            std::vector<Continuation>& moves)
      : index_(index),
        id_(id),
        kills_made_(kills_made),
        counts_down_(is_sliding(index.game(), slice)),
        moves_(moves),
        exits_(matrix.columns) {
    const Shape& shape = index.shape(id, slice.goats);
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
    const auto stays = [](Continuation::Column each) { return each.before == each.after; };
    for (Continuation& next : moves) {
      next.keeps_columns =
          next.columns.size() == matrix.columns && std::ranges::all_of(next.columns, stays);
    }
  }

  void fill_row(GoatBits row, std::span<Rank> ranks) {
    const PointSet goats = index_.goats_of(id_, row);
    std::ranges::fill(ranks, no_move);
    std::ranges::fill(exits_, no_move);
    for (const Continuation& next : moves_) {
      if (const Rank* const successors = row_after(next, goats)) {
        take_best(next.is_exit ? exits_.data() : ranks.data(), successors, next);
      }
    }
    // No kill leads to the tigers' worst, as the goats have yet to move.
    if (mover == Side::tigers && index_.game().kills_compulsory()) {
      std::ranges::transform(ranks, exits_, ranks.begin(),
                             [](Rank step, Rank kill) { return kill == no_move ? step : no_move; });
    }
    std::ranges::transform(ranks, exits_, ranks.begin(), [](Rank step, Rank exit) {
      return win_before_move<mover>(better_rank<mover>(step, without_countdown(exit)));
    });
    count_down(ranks);
  }

 private:
  static constexpr Rank no_move = win_rank(opponent(mover), 0);

  static void take_best(Rank* best, const Rank* successors, const Continuation& next) {
    if (next.keeps_columns) {
      std::transform(best, best + next.columns.size(), successors, best,
                     [](Rank a, Rank b) { return better_rank<mover>(a, b); });
      return;
    }
#pragma GCC unroll 4
    for (const auto [before, after] : next.columns) {
      best[before] = better_rank<mover>(best[before], successors[after]);
    }
  }

  /// A draw has at least the kills made. If it has more, a tigers' move adds one to its countdown,
  /// and a goat's step off a pile counts as one.
  void count_down(std::span<Rank> ranks) const {
    const Rank made = kills_made_;
    const Rank tick = counts_down_ ? 1 : 0;
    for (Rank& rank : ranks) {
      const auto owed = mover == Side::tigers
                            ? static_cast<Rank>(rank + tick)
                            : std::max(rank, static_cast<Rank>(without_countdown(rank) + tick));
      rank = is_draw(rank) ? std::min(owed, made) : rank;
    }
  }

  /// The ranks of the row that the move leads to; null if it is illegal with these goats.
  const Rank* row_after(const Continuation& next, PointSet goats) const {
    static constexpr Rank last_kill = win_rank(Side::tigers, 0);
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
  ClassId id_;
  Rank kills_made_;
  bool counts_down_;
  const std::vector<Continuation>& moves_;
  std::vector<Rank> exits_;  ///< The best in each column.
};

template <Side mover>
std::vector<Rank> ply_of(const Index& index, Slice slice, ClassId id, Rank kills_made,
                         std::vector<Continuation> moves) {
  const Shape& shape = index.shape(id, slice.goats);
  std::vector<Rank> ranks(shape.size());
  std::span<Rank> rest = ranks;
  for (const Matrix& matrix : shape.matrices()) {
    MatrixPly<mover> ply(index, slice, id, matrix, kills_made, moves);
    for (const GoatBits row : shape.row_masks(matrix)) {
      ply.fill_row(row, rest.first(matrix.columns));
      rest = rest.subspan(matrix.columns);
    }
  }
  return ranks;
}

/// For each empty point in turn, the column that a goat on it makes of each column.
std::vector<std::uint16_t> placed_columns(const Shape& shape, const Shape& fuller,
                                          const Matrix& matrix) {
  const PointSet points = PointSet::first(shape.column_points());
  std::vector<std::uint16_t> columns(std::size_t{matrix.columns} *
                                     (points.size() - matrix.column_goats));
  for (const GoatBits column : shape.column_masks(matrix)) {
    std::size_t at = shape.column_of(column << shape.row_points());
    for (const Point empty : points - PointSet(column)) {
      columns[at] = static_cast<std::uint16_t>(
          fuller.column_of(PointSet(column).with(empty).bits() << shape.row_points()));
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
  const auto greater = [](Rank a, Rank b) { return std::max(a, b); };
  std::vector<Rank> ranks(shape.size(), win_rank(Side::tigers, 0));
  Rank* best = ranks.data();
  for (const Matrix& matrix : shape.matrices()) {
    const Matrix& taller = fuller.matrix(matrix.row_goats + 1);
    const Matrix& wider = fuller.matrix(matrix.row_goats);
    const std::vector<std::uint16_t> columns = placed_columns(shape, fuller, matrix);
    const std::size_t width = matrix.columns;
    for (const GoatBits row : shape.row_masks(matrix)) {
      const Rank* const same_row =
          placed.data() + wider.offset + std::size_t{fuller.row_of(row)} * wider.columns;
      for (std::size_t first = 0; first < columns.size(); first += width) {
#pragma GCC unroll 4
        for (std::size_t column = 0; column < width; ++column) {
          best[column] = std::max(best[column], same_row[columns[first + column]]);
        }
      }
      for (const Point empty : PointSet::first(shape.row_points()) - PointSet(row)) {
        const std::uint32_t other_row = fuller.row_of(PointSet(row).with(empty).bits());
        std::transform(best, best + width, &placed[taller.offset + other_row * taller.columns],
                       best, greater);
      }
      best += width;
    }
  }
  std::ranges::transform(ranks, ranks.begin(), [](Rank rank) {
    return win_before_move<Side::goats>(without_countdown(rank));
  });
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
