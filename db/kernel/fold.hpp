// One ply for a whole matrix of positions: the kernel that the solver spends its time in.
//
// A move takes every position of a matrix to another matrix, by one map of the rows and one of
// the columns. So with `best` the minimum for the tigers and the maximum for the goats,
//
//     target[r][c] = before_move(best over the sources of source[rows[r]][columns[c]])
//
// where rows and columns in which the move is illegal are left out.
//
// The tigers' step waits for memory: with 10 goats it reads 15 bytes a value, in scattered rows.
// None of these won more than a few percent of a solve: shuffling each row's bytes in place of
// transposing; folding first the sources that share a column map; fetching a strip ahead, or each
// source from end to end; one matrix of several classes together; classes in a greedy order of
// shared sources; other splits of the board; AVX-512; prefetching; stores that pass the cache by.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "db/index/value_byte.hpp"
#include "db/kernel/sharing.hpp"

namespace bagh {

enum class Kernel : std::uint8_t { vector, scalar };

inline constexpr std::uint16_t no_row = 0xFFFF;
inline constexpr std::uint16_t no_column = 0xFFFF;

/// For each target row, a source row or `no_row`; and then `no_row` up to a whole number of strips.
class RowMap {
 public:
  static constexpr std::size_t strip_rows = 32;

  static constexpr std::size_t size_for(std::size_t rows) {
    return (rows + strip_rows - 1) / strip_rows * strip_rows;
  }

  explicit RowMap(std::size_t rows = 0) : rows_(size_for(rows), no_row) {}

  std::uint16_t& operator[](std::size_t row) { return rows_[row]; }
  const std::uint16_t* data() const { return rows_.data(); }

  /// Makes legal the rows that are so in the other, which has as many, whatever they then map to.
  void add_rows_of(const RowMap& other);

 private:
  std::vector<std::uint16_t> rows_;
};

/// Which target columns each source column goes to, in tiles of source columns. A tile is
///
///     its first source column | 16 slots | 16 slots | ... (`fan` groups of slots)
///
/// where a slot holds a target column + 16. A column that goes nowhere holds its place in the tile
/// instead: the vector kernel folds it into a spare column, and with only one spare each fold would
/// wait for the last. A run of such columns needs no tile.
class ColumnMap {
 public:
  static constexpr std::size_t tile_columns = 16;

  ColumnMap() = default;
  /// `targets` has `fan` target columns, or `no_column`, for each source column in turn.
  ColumnMap(std::span<const std::uint16_t> targets, std::size_t fan);

  std::size_t fan() const { return fan_; }
  std::size_t tile_words() const { return 1 + fan_ * tile_columns; }
  std::span<const std::uint16_t> words() const { return words_; }

 private:
  std::vector<std::uint16_t> words_;
  std::size_t fan_ = 1;
};

struct FoldSource {
  const ValueByte* values;
  std::uint32_t width;
  std::uint32_t stride;       ///< The width, or 0 if all rows are alike.
  const std::uint16_t* rows;  ///< Of a RowMap.
  const ColumnMap* columns;   ///< Null if each column stays where it is.
};

struct FoldTarget {
  ValueByte* values;
  std::uint32_t rows;
  std::uint32_t columns;
  Scale scale = newest_scale;
};

/// Holds working memory, so each thread needs its own.
class FoldKernel {
 public:
  explicit FoldKernel(Kernel kernel, Sharing sharing = Sharing::none)
      : kernel_(kernel), sharing_(sharing) {}

  /// For the next `fold`.
  void add(const FoldSource& source) { sources_.push_back(source); }
  /// Fills the target from the sources added since the last call.
  void fold(Side mover, const FoldTarget& target);
  /// The same for just those rows, at a cost in proportion. The others stay as they are.
  void fold_rows(Side mover, const FoldTarget& target, std::span<const std::uint16_t> rows);

 private:
  void fold_alone(Side mover, const FoldTarget& target);
  void fold_in_pieces(Side mover, const FoldTarget& target, std::uint32_t piece_rows) const;

  Kernel kernel_;
  Sharing sharing_;
  std::vector<FoldSource> sources_;
  std::vector<ValueByte> scratch_;
  // For `fold_rows`: the sources' maps and the target, without the other rows.
  std::vector<std::uint16_t> short_maps_;
  std::vector<ValueByte> short_target_;
};

/// The two kernels. The vector one needs the sources that move columns to come first.
void fold_scalar(Side mover, const FoldTarget& target, std::span<const FoldSource> sources);
void fold_vector(Side mover, const FoldTarget& target, std::span<const FoldSource> sources,
                 std::vector<ValueByte>& scratch);

/// The instructions that the vector kernels use on this machine, such as "AVX2".
const char* vector_instructions();

}  // namespace bagh
