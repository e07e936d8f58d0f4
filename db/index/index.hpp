// Where a position lives: its slice, the class of its tigers, and an offset in that class's shape.
//
// Only the tigers are reduced by symmetry. Where a symmetry fixes them, mirror images of the goats
// get an entry each; that costs 5% on the 5x5 board, and keeps every class the same size.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "db/index/layout.hpp"
#include "db/index/shape.hpp"
#include "db/index/slice.hpp"
#include "engine/rules/game.hpp"

namespace bagh {

using ClassId = std::uint32_t;

/// Moves all the bits of a mask at once, by a table for each byte.
class BitMover {
 public:
  explicit BitMover(const Symmetry& permutation);

  std::uint32_t operator()(std::uint32_t bits) const {
    return tables_[0][bits & 0xFFU] | tables_[1][(bits >> 8U) & 0xFFU] |
           tables_[2][(bits >> 16U) & 0xFFU] | tables_[3][bits >> 24U];
  }

 private:
  std::array<std::array<std::uint32_t, 256>, 4> tables_{};
};

/// One set of tigers, seen through the symmetry that turns it into its class's own.
class Frame {
 public:
  ClassId id() const { return id_; }
  /// An index into the layout's symmetries.
  int symmetry() const { return symmetry_; }

  /// The goats must keep off the tigers.
  GoatBits bits_of(PointSet goats) const {
    GoatBits bits = (*pack_)(goats.bits());
    for (std::uint32_t gaps = packed_tigers_; gaps != 0; gaps = (gaps & (gaps - 1)) >> 1U) {
      const std::uint32_t below = ~gaps & (gaps - 1);
      bits = (bits & below) | ((bits >> 1U) & ~below);
    }
    return bits;
  }

 private:
  friend class Index;
  Frame(ClassId id, int symmetry, const BitMover& pack, std::uint32_t packed_tigers)
      : id_(id), symmetry_(symmetry), pack_(&pack), packed_tigers_(packed_tigers) {}

  ClassId id_;
  int symmetry_;
  const BitMover* pack_;
  std::uint32_t packed_tigers_;
};

class Index {
 public:
  Index(const Game& game, const Layout& layout);
  // Frames point into their index.
  Index(const Index&) = delete;
  Index& operator=(const Index&) = delete;

  /// The same classes, with the halves of the board exchanged, and so each matrix transposed.
  Index transposed() const;

  const Game& game() const { return game_; }
  const Layout& layout() const { return layout_; }

  ClassId classes() const { return static_cast<ClassId>(classes_.size()); }
  PointSet tigers(ClassId id) const { return classes_[id].tigers; }
  /// How many sets of tigers the class stands for.
  int images(ClassId id) const { return classes_[id].images; }
  const Shape& shape(ClassId id, int goats) const { return (*classes_[id].shapes)[goats]; }
  /// The entries of any one class.
  std::uint32_t class_size(int goats) const;

  Frame frame(PointSet tigers) const {
    const Membership found = memberships_[subset_rank(tigers.bits())];
    return frame(found.id, found.symmetry);
  }
  /// For the tigers that this symmetry turns into the class's own; 0 is for those themselves.
  Frame frame(ClassId id, int symmetry = 0) const {
    return {id, symmetry, packers_[symmetry], classes_[id].packed_tigers};
  }

  /// The goats that stand beside the class's own tigers.
  PointSet goats_of(ClassId id, GoatBits bits) const {
    for (std::uint32_t gaps = classes_[id].packed_tigers; gaps != 0; gaps &= gaps - 1) {
      const std::uint32_t below = ~gaps & (gaps - 1);
      bits = (bits & below) | ((bits & ~below) << 1U);
    }
    return PointSet(unpack_(bits));
  }

  Position position_at(Slice slice, ClassId id, std::uint32_t offset) const;

 private:
  // A packed mask has the points of the row half in its low bits, and then the others.
  struct TigerClass {
    PointSet tigers;
    std::uint32_t packed_tigers;
    int images;
    const std::vector<Shape>* shapes;  ///< By the number of goats.
  };
  struct Membership {
    ClassId id = 0;
    std::uint8_t symmetry = 0;
  };

  /// `classes` gives each one's own tigers.
  Index(Game game, Layout layout, const std::vector<PointSet>& classes);
  void add_class(PointSet tigers, const std::vector<Symmetry>& inverses);

  Game game_;
  Layout layout_;
  BitMover unpack_;
  std::vector<BitMover> packers_;             ///< Each symmetry, followed by packing.
  std::map<int, std::vector<Shape>> shapes_;  ///< By the free points in the row half.
  std::vector<TigerClass> classes_;
  std::vector<Membership> memberships_;  ///< By the rank of a set of tigers.
};

}  // namespace bagh
