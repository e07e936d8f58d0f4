// The vector kernels of fold.hpp and transpose.hpp. Highway compiles this file once for each
// instruction set.
//
// Vectors cannot gather bytes from mapped columns, but they can from mapped rows. So the target is
// made in strips of as many rows as a vector has lanes. A strip's source rows are transposed in
// registers, which makes each source column one vector, and that is folded into the transposed
// strip at its target column. The strip is then turned upright, and the sources that leave the
// columns alone are folded in row by row. Both forms of the strip stay in the first-level cache.

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <memory>

#include "db/kernel/fold.hpp"
#include "db/kernel/transpose.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "db/kernel/fold_vector.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace bagh::HWY_NAMESPACE {
namespace {

#if HWY_TARGET == HWY_SCALAR

void fold_matrix(Side mover, const FoldTarget& target, std::span<const FoldSource> sources,
                 std::vector<ValueByte>& /*scratch*/) {
  fold_scalar(mover, target, sources);
}

void transpose_matrix(const Matrix& matrix, const ValueByte* from, ValueByte* to) {
  transpose_scalar(matrix, from, to);
}

#else

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<ValueByte, 32>;
using Vector = hn::Vec<Tag>;
using BlockTag = hn::Full128<ValueByte>;
constexpr std::size_t lanes = hn::MaxLanes(Tag());
constexpr std::size_t side = ColumnMap::tile_columns;

struct Tile {
  // On Arm, g++ 12 makes an implicit constructor without the instructions that a vector's needs.
  HWY_INLINE Tile() {}  // NOLINT(modernize-use-equals-default)

  Vector at[side];  // NOLINT(modernize-avoid-c-arrays): std::array drops a vector's alignment.
};

template <Side mover>
HWY_INLINE Vector better(Vector a, Vector b) {
  if constexpr (mover == Side::tigers) {
    return hn::Min(a, b);
  } else {
    return hn::Max(a, b);
  }
}

template <Side mover>
HWY_INLINE Vector before_move(Vector best, Vector later) {
  if constexpr (mover == Side::tigers) {
    return hn::Max(best, hn::Min(hn::SaturatedAdd(best, hn::Set(Tag(), 1)), later));
  } else {
    return hn::Min(best, hn::Max(hn::SaturatedSub(best, hn::Set(Tag(), 1)), later));
  }
}

template <Side mover>
HWY_INLINE void fold_into(ValueByte* best, Vector values) {
  hn::Store(better<mover>(hn::Load(Tag(), best), values), Tag(), best);
}

HWY_INLINE Tile shuffle_perfectly(const Tile& tile) {
  Tile shuffled;
#pragma GCC unroll 8
  for (std::size_t i = 0; i < side / 2; ++i) {
    shuffled.at[2 * i] = hn::InterleaveLower(Tag(), tile.at[i], tile.at[i + side / 2]);
    shuffled.at[2 * i + 1] = hn::InterleaveUpper(Tag(), tile.at[i], tile.at[i + side / 2]);
  }
  return shuffled;
}

/// Transposes the 16x16 bytes in each 128-bit block of the vectors.
HWY_INLINE Tile transpose(const Tile& tile) {
  return shuffle_perfectly(shuffle_perfectly(shuffle_perfectly(shuffle_perfectly(tile))));
}

/// Vectors work addresses out in lanes of 64 bits, however wide a pointer is.
using Address = std::uint64_t;

HWY_INLINE Address address_of(const ValueByte* row) {
  return std::bit_cast<std::uintptr_t>(row);
}

HWY_INLINE const ValueByte* row_at(Address address) {
  return std::bit_cast<const ValueByte*>(static_cast<std::uintptr_t>(address));
}

/// 16 bytes of one row, and where there are two blocks, of the row 16 below.
template <typename D>
HWY_INLINE Vector load_blocks(D tag, const Address* rows, std::size_t column) {
  if constexpr (hn::MaxLanes(D()) == side) {
    return hn::LoadU(tag, row_at(rows[0]) + column);
  } else {
    return hn::Combine(tag, hn::LoadU(BlockTag(), row_at(rows[side]) + column),
                       hn::LoadU(BlockTag(), row_at(rows[0]) + column));
  }
}

/// 16 columns of a strip's rows, each as a vector.
HWY_INLINE Tile load_columns(const Address* rows, std::size_t first_column) {
  Tile tile;
#pragma GCC unroll 16
  for (std::size_t i = 0; i < side; ++i) {
    tile.at[i] = load_blocks(Tag(), rows + i, first_column);
  }
  return transpose(tile);
}

template <typename D>
HWY_INLINE void store_blocks(D tag, hn::Vec<D> values, ValueByte* row, std::size_t stride) {
  if constexpr (hn::MaxLanes(D()) == side) {
    hn::Store(values, tag, row);
  } else {
    hn::Store(hn::LowerHalf(BlockTag(), values), BlockTag(), row);
    hn::Store(hn::UpperHalf(BlockTag(), values), BlockTag(), row + side * stride);
  }
}

/// The rows of one source that a strip needs. Waiting for them would take longer than using them,
/// so they are fetched, a few at a time, while the sources before are in use.
struct StripRows {
  std::array<Address, lanes> at{};
  std::uint32_t legal = 0;
  std::uint32_t unfetched = 0;
  std::uint32_t width = 0;

  HWY_INLINE void fetch(std::size_t rows) {
    constexpr std::size_t cache_line = 64;
    for (; rows > 0 && unfetched != 0; --rows, unfetched &= unfetched - 1) {
      const ValueByte* row = row_at(at[std::countr_zero(unfetched)]);
      for (std::size_t column = 0; column < width; column += cache_line) {
        __builtin_prefetch(row + column, 0, 2);
      }
      __builtin_prefetch(row + width - 1, 0, 2);
    }
  }
};

template <Side mover>
class StripFold {
 public:
  StripFold(const FoldTarget& target, std::span<const FoldSource> sources,
            std::vector<ValueByte>& scratch)
      : target_(target), sources_(sources), stride_(hwy::RoundUpTo(target.columns, lanes)) {
    // The goats' sources are in the cache, so their rows are neither queued nor fetched.
    if constexpr (mover == Side::goats) {
      const auto queued = std::ranges::count_if(
          sources, [](const FoldSource& source) { return source.columns != nullptr; });
      sources_ = sources.first(queued);
      at_hand_ = sources.subspan(queued);
      rows_at_hand_.resize(at_hand_.size());
    }
    std::size_t widest = 0;
    for (const FoldSource& source : sources) {
      widest = std::max<std::size_t>(widest, source.width);
      // The maps are too many to stay in the cache.
      __builtin_prefetch(source.rows);
      __builtin_prefetch(source.rows + lanes);
      if (source.columns != nullptr) {
        __builtin_prefetch(source.columns->words().data());
      }
    }
    // The transposed strip has spare columns at the front, for what goes nowhere.
    const std::size_t strip_bytes = (stride_ + side) * lanes;
    std::size_t space = 2 * strip_bytes + widest + 2 * kernel_slack;
    scratch.resize(std::max(scratch.size(), space));
    void* start = scratch.data();
    transposed_ = static_cast<ValueByte*>(std::align(lanes, 1, start, space));
    upright_ = transposed_ + strip_bytes;
    worst_row_ = upright_ + strip_bytes;
    std::memset(worst_row_, worst_byte(mover), widest + side);
  }

  void run() {
    for (std::size_t i = 0; i < lookahead && !sources_.empty(); ++i) {
      look_ahead();
    }
    for (std::size_t first_row = 0; first_row < target_.rows; first_row += lanes) {
      std::memset(transposed_ + side * lanes, worst_byte(mover), stride_ * lanes);
      std::size_t i = 0;
      for (; i < sources_.size() && sources_[i].columns != nullptr; ++i) {
        StripRows& coming = look_ahead();
        fold_columns(due(), *sources_[i].columns, coming);
      }
      turn_upright();
      for (; i < sources_.size(); ++i) {
        StripRows& coming = look_ahead();
        fold_rows(due(), coming);
      }
      write_strip(first_row);
    }
  }

 private:
  static constexpr std::size_t lookahead = 3;

  /// Finds the rows of the next source in line, in this strip or the next.
  HWY_INLINE StripRows& look_ahead() {
    queue_[(found_ - 1) % queue_.size()].fetch(lanes);
    StripRows& rows = queue_[found_++ % queue_.size()];
    find_rows(rows, sources_[next_source_], next_first_row_);
    if (++next_source_ == sources_.size()) {
      next_source_ = 0;
      next_first_row_ += lanes;
    }
    return rows;
  }

  HWY_INLINE const StripRows& due() const {
    return queue_[(found_ - 1 - lookahead) % queue_.size()];
  }

  HWY_INLINE void find_rows(StripRows& rows, const FoldSource& source,
                            std::size_t first_row) const {
    rows.legal = 0;
    rows.unfetched = 0;
    if (first_row >= target_.rows) {
      return;
    }
    const std::uint16_t* const map = source.rows + first_row;
    __builtin_prefetch(map + 2 * lanes);
    // Whether a row is legal cannot be predicted, so the addresses are chosen in vectors.
    const hn::Repartition<Address, Tag> addresses;
    const hn::Rebind<std::uint32_t, decltype(addresses)> numbers;
    const hn::Rebind<std::uint16_t, decltype(addresses)> entries;
    const auto values = hn::Set(addresses, address_of(source.values));
    const auto worst = hn::Set(addresses, address_of(worst_row_));
    const auto stride = hn::Set(hn::Repartition<std::uint32_t, Tag>(), source.stride);
    std::uint32_t legal = 0;
#pragma GCC unroll 8
    for (std::size_t lane = 0; lane < lanes; lane += hn::MaxLanes(addresses)) {
      const auto row =
          hn::PromoteTo(addresses, hn::PromoteTo(numbers, hn::LoadU(entries, map + lane)));
      const auto illegal = hn::Eq(row, hn::Set(addresses, no_row));
      const auto offset = hn::MulEven(hn::BitCast(hn::DFromV<decltype(stride)>(), row), stride);
      hn::StoreU(hn::IfThenElse(illegal, worst, hn::Add(values, offset)), addresses,
                 &rows.at[lane]);
      std::array<std::uint8_t, 8> bits{};
      hn::StoreMaskBits(addresses, hn::Not(illegal), bits.data());
      legal |= std::uint32_t{bits[0]} << lane;
    }
    rows.legal = legal;
    rows.unfetched = mover == Side::goats || source.stride == 0 ? 0 : legal;
    rows.width = source.width;
  }

  HWY_INLINE void fold_columns(const StripRows& rows, const ColumnMap& map, StripRows& next) const {
    if (rows.legal == 0 || map.words().empty()) {
      return;
    }
    ValueByte* const strip = transposed_;
    const std::size_t fan = map.fan();
    const std::size_t rows_a_tile =
        std::popcount(next.unfetched) * map.tile_words() / map.words().size() + 1;
    const std::uint16_t* const end = map.words().data() + map.words().size();
    for (const std::uint16_t* word = map.words().data(); word != end;) {
      next.fetch(rows_a_tile);
      const Tile columns = load_columns(rows.at.data(), *word++);
      for (std::size_t group = 0; group < fan; ++group, word += side) {
#pragma GCC unroll 16
        for (std::size_t i = 0; i < side; ++i) {
          fold_into<mover>(strip + std::size_t{word[i]} * lanes, columns.at[i]);
        }
      }
    }
  }

  HWY_INLINE void turn_upright() const {
    const ValueByte* const from = transposed_ + side * lanes;
    ValueByte* const to = upright_;
    const std::size_t stride = stride_;
    for (std::size_t column = 0; column < stride; column += side) {
      Tile tile;
#pragma GCC unroll 16
      for (std::size_t i = 0; i < side; ++i) {
        tile.at[i] = hn::Load(Tag(), from + (column + i) * lanes);
      }
      const Tile rows = transpose(tile);
#pragma GCC unroll 16
      for (std::size_t i = 0; i < side; ++i) {
        store_blocks(Tag(), rows.at[i], to + i * stride + column, stride);
      }
    }
  }

  HWY_INLINE void fold_rows(const StripRows& rows, StripRows& next) const {
    const std::size_t stride = stride_;
    for (std::uint32_t rest = rows.legal; rest != 0; rest &= rest - 1) {
      next.fetch(1);
      const std::size_t lane = std::countr_zero(rest);
      const ValueByte* const source = row_at(rows.at[lane]);
      ValueByte* const best = upright_ + lane * stride;
#pragma GCC unroll 2
      for (std::size_t column = 0; column < stride; column += lanes) {
        fold_into<mover>(best + column, hn::LoadU(Tag(), source + column));
      }
    }
  }

  /// A row's last vectors run into the next row, which is written after it, or into the slack.
  HWY_INLINE void write_strip(std::size_t first_row) {
    const std::size_t stride = stride_;
    const Vector later = hn::Set(Tag(), target_.scale.later(mover));
    const std::span<StripRows> others = rows_at_hand_;
    for (std::size_t i = 0; i < others.size(); ++i) {
      find_rows(others[i], at_hand_[i], first_row);
    }
    for (std::size_t lane = 0; lane < lanes && first_row + lane < target_.rows; ++lane) {
      const ValueByte* const best = upright_ + lane * stride;
      ValueByte* const row = target_.values + (first_row + lane) * target_.columns;
      for (std::size_t column = 0; column < stride; column += 2 * lanes) {
        Vector left = hn::Load(Tag(), best + column);
        Vector right = hn::Load(Tag(), best + column + lanes);
#pragma GCC unroll 2
        for (const StripRows& rows : others) {
          const ValueByte* const other = row_at(rows.at[lane]);
          left = better<mover>(left, hn::LoadU(Tag(), other + column));
          right = better<mover>(right, hn::LoadU(Tag(), other + column + lanes));
        }
        hn::StoreU(before_move<mover>(left, later), Tag(), row + column);
        hn::StoreU(before_move<mover>(right, later), Tag(), row + column + lanes);
      }
    }
  }

  FoldTarget target_;
  std::span<const FoldSource> sources_;
  std::span<const FoldSource> at_hand_;  ///< Folded in while the strip is written.
  std::vector<StripRows> rows_at_hand_;
  std::size_t stride_;
  ValueByte* transposed_;
  ValueByte* upright_;
  ValueByte* worst_row_;  ///< Stands in for the rows where a move is illegal.
  std::array<StripRows, std::bit_ceil(lookahead + 1)> queue_;
  std::size_t found_ = 0;
  std::size_t next_source_ = 0;
  std::size_t next_first_row_ = 0;
};

void fold_matrix(Side mover, const FoldTarget& target, std::span<const FoldSource> sources,
                 std::vector<ValueByte>& scratch) {
  if (mover == Side::tigers) {
    StripFold<Side::tigers>(target, sources, scratch).run();
  } else {
    StripFold<Side::goats>(target, sources, scratch).run();
  }
}

/// The last strip runs over into the start of each next row, so the strips are taken last first.
void transpose_matrix(const Matrix& matrix, const ValueByte* from, ValueByte* to) {
  const std::size_t rows = matrix.rows;
  const std::size_t columns = matrix.columns;
  for (std::size_t strip = (rows + lanes - 1) / lanes; strip-- > 0;) {
    std::array<Address, lanes> starts{};
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      starts[lane] = address_of(from + std::min(strip * lanes + lane, rows - 1) * columns);
    }
    for (std::size_t column = 0; column < columns; column += side) {
      const Tile tile = load_columns(starts.data(), column);
#pragma GCC unroll 16
      for (std::size_t i = 0; i < side; ++i) {
        if (column + i < columns) {
          hn::StoreU(tile.at[i], Tag(), to + (column + i) * rows + strip * lanes);
        }
      }
    }
  }
}

#endif

const char* target_name() {
  return hwy::TargetName(HWY_TARGET);
}

}  // namespace
}  // namespace bagh::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bagh {

HWY_EXPORT(fold_matrix);
HWY_EXPORT(transpose_matrix);
HWY_EXPORT(target_name);

void fold_vector(Side mover, const FoldTarget& target, std::span<const FoldSource> sources,
                 std::vector<ValueByte>& scratch) {
  HWY_DYNAMIC_DISPATCH(fold_matrix)(mover, target, sources, scratch);
}

void transpose_vector(const Matrix& matrix, const ValueByte* from, ValueByte* to) {
  HWY_DYNAMIC_DISPATCH(transpose_matrix)(matrix, from, to);
}

const char* vector_instructions() {
  return HWY_DYNAMIC_DISPATCH(target_name)();
}

}  // namespace bagh
#endif
