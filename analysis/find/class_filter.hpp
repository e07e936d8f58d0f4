// Picks the entries of one class that a search wants, a byte for each, in loops that vectorise.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "analysis/find/pattern.hpp"
#include "db/index/index.hpp"
#include "db/index/value_byte.hpp"

namespace bagh {

/// A set of values: for each winner, one run of bytes.
class ValueSet {
 public:
  /// The bytes of one winner come in ascending order, with no gaps.
  void add(Winner winner, ValueByte byte);
  bool empty() const;

  /// Sets each mark to 1 if its value is in the set, and otherwise to 0.
  void mark(const ValueByte* values, std::span<std::uint8_t> marks) const;

 private:
  struct Run {
    ValueByte first = 0;
    std::uint8_t length = 0;
  };

  std::array<Run, 3> runs_{};
};

struct ScaledValues {
  const ValueByte* bytes;
  Scale scale;
};

/// Clears the marks but where the tigers would get a better result if the goats had to move, and
/// so the goats if the tigers had to.
void keep_zugzwangs(ScaledValues tigers_to_move, ScaledValues goats_to_move,
                    std::span<std::uint8_t> marks);

std::uint64_t count_marks(std::span<const std::uint8_t> marks);

/// Keeps one entry for each set of mirror images, if any of them matches the pattern. It uses all
/// the game's symmetries, even where the index uses only some.
class ClassFilter {
 public:
  ClassFilter(const Index& index, ClassId id, const Pattern& pattern);

  /// False if no entry of the class can pass, so that it need not be read.
  bool is_open() const { return !views_.empty(); }
  void sift(int goats, std::span<std::uint8_t> marks) const;

 private:
  /// The pattern as it falls on this class under one symmetry.
  struct View {
    GoatBits fixed;
    GoatBits goats;

    auto operator<=>(const View&) const = default;
  };

  void keep_matches(const Shape& shape, const Matrix& matrix, std::uint8_t* marks) const;
  static void keep_least(const Shape& shape, const Matrix& matrix, const BitMover& mirror,
                         std::uint8_t* marks);

  const Index& index_;
  ClassId id_;
  std::vector<View> views_;
  std::vector<BitMover>
      mirrors_;  ///< The symmetries that leave the tigers and piles where they are.
};

}  // namespace bagh
