// Nothing here comes from the solver: no kernel, no move map, no un-move. Positions are taken one
// at a time, moves come from the engine's rules, and their addresses from the index, as in a probe.

#include "solver/verify/proof.hpp"

#include <algorithm>
#include <bit>
#include <mutex>
#include <vector>

#include <fmt/format.h>

#include "db/store/scan.hpp"
#include "engine/rules/moves.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"
#include "solver/plan/machine.hpp"

namespace bagh {
namespace {

using HeldSlice = std::vector<std::vector<ValueByte>>;

/// A move that is legal for some of the goats of a matrix, and where it leads from each column.
/// An offset is the sum of a part from the row and a part from the column, so the part from the
/// column is worked out once for all the rows.
struct Continuation {
  static constexpr std::int32_t illegal = -1;

  Move move;
  Frame frame;
  const Shape* shape = nullptr;       ///< Null if the move ends the game.
  const ValueByte* values = nullptr;  ///< Of the class that it leads to.
  std::vector<std::int32_t> columns;
};

struct Disagreement {
  Position position;
  ValueByte stored;
  ValueByte expected;
};

class Prover {
 public:
  Prover(const Database& database, const OnProgress& on_progress)
      : database_(database),
        index_(database.index()),
        game_(database.game()),
        on_progress_(on_progress) {
    for (const Slice slice : stored_slices(game_)) {
      total_ += std::uint64_t{index_.classes()} * index_.class_size(slice.goats);
    }
  }

  /// In the order of the solve, so that the first slice that disagrees holds the wrong value itself
  /// and not just positions that lead to it. Each slice of goats' turns serves two in a row.
  std::uint64_t run() {
    check_memory();
    for (int placed = game_.goats(); placed >= 0; --placed) {
      HeldSlice after_kill;
      for (int killed = std::min(placed, game_.captures_to_win() - 1); killed >= 0; --killed) {
        const Slice slice{Side::tigers, killed, placed - killed};
        HeldSlice after_step = goats_turns({Side::goats, killed, slice.goats});
        check_slice(slice, after_step, after_kill);
        after_kill = std::move(after_step);
      }
    }
    return total_;
  }

 private:
  void check_memory() const {
    const int free = game_.board().size() - game_.tigers();
    const double need =
        2.1 * index_.classes() * index_.class_size(std::min(game_.goats(), free / 2));
    if (const double available = available_memory(); need > available) {
      throw MachineError({"proof-short-of-memory",
                          "the full check needs {memory:bytes} of memory, but only "
                          "{available:bytes} is available"},
                         need, available);
    }
  }

  HeldSlice goats_turns(Slice slice) const {
    HeldSlice held(index_.classes());
    const Slice stored = stored_slice(game_, slice);
    scan_slice(database_, stored, [&](ClassId id, std::span<const ValueByte> values) {
      held[id] = stored == slice ? std::vector(values.begin(), values.end())
                                 : best_placements(id, slice.goats, values);
    });
    return held;
  }

  std::vector<ValueByte> best_placements(ClassId id, int goats,
                                         std::span<const ValueByte> placed) const {
    const Shape& shape = index_.shape(id, goats);
    const Shape& fuller = index_.shape(id, goats + 1);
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
        const ValueByte* const same_row =
            &placed[wider.offset + fuller.row_of(row) * wider.columns];
        for (std::size_t column = 0; column < matrix.columns; ++column) {
          values.push_back(
              best_placement(next_rows, column, same_row,
                             std::span(next_columns).subspan(column * in_column, in_column)));
        }
      }
    }
    return values;
  }

  static ValueByte best_placement(std::span<const ValueByte* const> rows, std::size_t column,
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

  void check_slice(Slice slice, const HeldSlice& after_step, const HeldSlice& after_kill) {
    const bool sliding = is_sliding(game_, slice);
    scan_slice(database_, slice, [&](ClassId id, std::span<const ValueByte> values) {
      for (const Matrix& matrix : index_.shape(id, slice.goats).matrices()) {
        check_tigers_turns(slice, id, matrix, values,
                           continuations(slice, id, matrix, after_step, after_kill));
      }
      if (sliding) {
        check_goats_steps({Side::goats, slice.killed, slice.goats}, id, after_step[id], values);
      }
      const std::scoped_lock lock(mutex_);
      done_ += values.size() * (sliding ? 2 : 1);
      on_progress_(static_cast<double>(done_) / static_cast<double>(total_));
    });
    report_disagreements();
  }

  /// The engine's moves with no goat on the board, and with a lone goat on each point in turn.
  std::vector<Move> possible_moves(Slice slice, ClassId id) const {
    Position position{index_.tigers(id), {}, Side::tigers, 0, slice.killed};
    std::vector<Move> moves = legal_moves(game_, position);
    for (const Point victim : game_.board().points() - position.tigers) {
      position.goats = PointSet::of(victim);
      for_each_move(game_, position, [&](Move move) {
        if (move.is_kill() && slice.goats > 0) {
          moves.push_back(move);
        }
      });
    }
    return moves;
  }

  /// Whether the goats in one half of the board leave the move legal.
  static bool allows(PointSet half, PointSet goats, Move move) {
    return !goats.contains(move.to) &&
           (!move.is_kill() || !half.contains(move.victim) || goats.contains(move.victim));
  }

  static PointSet survivors(PointSet goats, Move move) {
    return move.is_kill() ? goats.without(move.victim) : goats;
  }

  std::vector<Continuation> continuations(Slice slice, ClassId id, const Matrix& matrix,
                                          const HeldSlice& after_step,
                                          const HeldSlice& after_kill) const {
    const Shape& shape = index_.shape(id, slice.goats);
    const PointSet column_half = game_.board().points() - index_.layout().row_half;
    std::vector<PointSet> column_goats;
    for (const GoatBits column : shape.column_masks(matrix)) {
      column_goats.push_back(index_.goats_of(id, column << shape.row_points()));
    }
    std::vector<Continuation> all;
    for (const Move move : possible_moves(slice, id)) {
      Continuation next{move, index_.frame(index_.tigers(id).without(move.from).with(move.to))};
      if (!move.is_kill() || slice.killed + 1 < game_.captures_to_win()) {
        next.shape = &index_.shape(next.frame.id(), slice.goats - (move.is_kill() ? 1 : 0));
        next.values = (move.is_kill() ? after_kill : after_step)[next.frame.id()].data();
      }
      next.columns.reserve(column_goats.size());
      for (const PointSet goats : column_goats) {
        const std::uint32_t column =
            next.shape == nullptr
                ? 0
                : next.shape->column_of(next.frame.bits_of(survivors(goats, move)));
        next.columns.push_back(allows(column_half, goats, move) ? static_cast<std::int32_t>(column)
                                                                : Continuation::illegal);
      }
      all.push_back(std::move(next));
    }
    return all;
  }

  /// The values of the row that the move leads to; null if it is illegal with these goats.
  const ValueByte* row_after(const Continuation& next, PointSet row_goats) const {
    static constexpr ValueByte last_kill = win_byte(Side::tigers, 0);
    if (!allows(index_.layout().row_half, row_goats, next.move)) {
      return nullptr;
    }
    if (next.shape == nullptr) {
      return &last_kill;
    }
    const GoatBits bits = next.frame.bits_of(survivors(row_goats, next.move));
    const Matrix& matrix = next.shape->matrix(std::popcount(bits));
    return matrix.rows == 0
               ? nullptr
               : &next.values[matrix.offset + next.shape->row_of(bits) * matrix.columns];
  }

  void check_tigers_turns(Slice slice, ClassId id, const Matrix& matrix,
                          std::span<const ValueByte> values,
                          const std::vector<Continuation>& moves) {
    const bool distances = database_.summary(slice).distances;
    std::vector<std::pair<const ValueByte*, const std::int32_t*>> open;
    std::uint32_t offset = matrix.offset;
    for (const GoatBits row : index_.shape(id, slice.goats).row_masks(matrix)) {
      open.clear();
      const PointSet row_goats = index_.goats_of(id, row);
      for (const Continuation& next : moves) {
        if (const ValueByte* successors = row_after(next, row_goats)) {
          open.emplace_back(successors, next.columns.data());
        }
      }
      for (std::size_t column = 0; column < matrix.columns; ++column, ++offset) {
        std::uint32_t best = worst_byte(Side::tigers);
        for (const auto& [successors, columns] : open) {
          // An illegal move reads the row's first value, and makes it too large to be the best.
          const std::int32_t next = columns[column];
          const auto too_large = static_cast<std::uint32_t>(next >> 31);
          best = std::min(best, successors[next & ~too_large] | too_large);
        }
        const ValueByte exact = before_move(Side::tigers, static_cast<ValueByte>(best));
        compare(slice, id, offset, values[offset], distances ? exact : outcome_byte(exact));
      }
    }
  }

  void check_goats_steps(Slice slice, ClassId id, std::span<const ValueByte> values,
                         std::span<const ValueByte> tigers_turns) {
    const Shape& shape = index_.shape(id, slice.goats);
    const Frame frame = index_.frame(id);
    std::array<GoatBits, max_points> bit_of{};
    for (const Point point : game_.board().points() - index_.tigers(id)) {
      bit_of[index_of(point)] = frame.bits_of(PointSet::of(point));
    }
    shape.for_each([&](std::uint32_t offset, GoatBits bits) {
      const Position position{index_.tigers(id), index_.goats_of(id, bits), Side::goats, 0,
                              slice.killed};
      ValueByte best = worst_byte(Side::goats);
      for_each_move(game_, position, [&](Move move) {
        const GoatBits next = bits ^ bit_of[index_of(move.from)] ^ bit_of[index_of(move.to)];
        best = std::max(best, tigers_turns[shape.offset_of(next)]);
      });
      compare(slice, id, offset, values[offset], before_move(Side::goats, best));
    });
  }

  void compare(Slice slice, ClassId id, std::uint32_t offset, ValueByte stored,
               ValueByte expected) {
    if (stored != expected) [[unlikely]] {
      constexpr std::size_t most_kept = 8;
      const std::scoped_lock lock(mutex_);
      if (++wrong_ <= most_kept) {
        disagreements_.push_back({index_.position_at(slice, id, offset), stored, expected});
      }
    }
  }

  /// In the sliding phase a wrong value also puts its neighbours in the slice in the wrong, so
  /// several are named.
  void report_disagreements() {
    if (disagreements_.empty()) {
      return;
    }
    std::ranges::sort(disagreements_, {}, &Disagreement::position);
    std::optional<DamageError> faults;
    for (const auto& [position, stored, expected] : disagreements_) {
      const auto value = [&, &at = position](ValueByte byte) {
        return database_.summary(Slice::of(at)).distances ? to_value(byte, at.to_move)
                                                          : Value{winner_of(byte)};
      };
      const DamageError fault = wrong_value(game_, position, value(stored), value(expected));
      faults = faults ? DamageError({"wrong-values", "{earlier}; {next}"}, *faults, fault) : fault;
    }
    if (wrong_ > disagreements_.size()) {
      faults = DamageError({"more-wrong-values", "{named}; and so are {more:commas} more"}, *faults,
                           wrong_ - disagreements_.size());
    }
    database_.report_wrong_value(*faults);
  }

  const Database& database_;
  const Index& index_;
  const Game& game_;
  const OnProgress& on_progress_;
  std::uint64_t total_ = 0;

  std::mutex mutex_;
  std::uint64_t done_ = 0;
  std::uint64_t wrong_ = 0;
  std::vector<Disagreement> disagreements_;
};

}  // namespace

std::uint64_t prove(const Database& database, const OnProgress& on_progress) {
  return Prover(database, on_progress).run();
}

}  // namespace bagh
