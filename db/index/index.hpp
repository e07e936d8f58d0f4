// Where a position lives: its slice, its class, and an offset in that class's shape. A class is all
// that is not a lone goat: the tigers and the piles.
//
// Only those are reduced by symmetry. Where a symmetry fixes them, mirror images of the lone goats
// get an entry each; that costs 5% on the 5x5 board, and keeps the classes' shapes few.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "db/index/layout.hpp"
#include "db/index/shape.hpp"
#include "db/index/slice.hpp"
#include "engine/rules/game.hpp"

namespace bagh {

using ClassId = std::uint32_t;

/// The classes of one slice, which follow one another.
struct ClassRange {
  ClassId first = 0;
  ClassId count = 0;

  ClassId end() const { return first + count; }
};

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

/// One set of tigers and piles, seen through the symmetry that turns it into its class's own.
class Frame {
 public:
  ClassId id() const { return id_; }
  /// An index into the layout's symmetries.
  int symmetry() const { return symmetry_; }

  /// Of the lone goats: whatever is on a tiger or a pile is left out.
  GoatBits bits_of(PointSet goats) const {
    GoatBits bits = (*into_halves_)(goats.bits());
    for (std::uint32_t gaps = taken_; gaps != 0; gaps = (gaps & (gaps - 1)) >> 1U) {
      const std::uint32_t below = ~gaps & (gaps - 1);
      bits = (bits & below) | ((bits >> 1U) & ~below);
    }
    return bits;
  }

 private:
  friend class Index;
  Frame(ClassId id, int symmetry, const BitMover& into_halves, std::uint32_t taken)
      : id_(id), symmetry_(symmetry), into_halves_(&into_halves), taken_(taken) {}

  ClassId id_;
  int symmetry_;
  const BitMover* into_halves_;
  std::uint32_t taken_;
};

/// Every set of heights that the game's goats are enough for: by the goats that stand on others,
/// then by the number of piles. A game without piles has one, the empty set.
std::vector<Piles> all_heights(const Game& game);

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

  /// In all slices. In a game without piles, each slice has them all.
  ClassId classes() const { return static_cast<ClassId>(classes_.size()); }
  ClassRange classes(Slice slice) const;
  std::uint64_t entries(Slice slice) const;

  PointSet tigers(ClassId id) const { return classes_[id].pieces.tigers; }
  const Piles& piles(ClassId id) const { return classes_[id].pieces.piles; }
  /// Where its lone goats can stand.
  PointSet free_points(ClassId id) const {
    return game_.board().points() - tigers(id) - piles(id).points();
  }
  /// How many sets of tigers and piles the class stands for.
  int images(ClassId id) const { return classes_[id].images; }
  /// `goats` is that of a slice, and so counts each pile once.
  const Shape& shape(ClassId id, int goats) const { return (*classes_[id].shapes)[goats]; }
  /// The entries of a class with no pile. No other class has more.
  std::uint32_t class_size(int goats) const;

  Frame frame(PointSet tigers, const Piles& piles = {}) const {
    const Membership found = memberships_[rank_of({tigers, piles})];
    return frame(found.id, found.symmetry);
  }
  Frame frame(const Position& position) const { return frame(position.tigers, position.piles); }
  /// For the pieces that this symmetry turns into the class's own; 0 is for those themselves.
  Frame frame(ClassId id, int symmetry = 0) const {
    return {id, symmetry, into_halves_[symmetry], classes_[id].taken};
  }

  /// The lone goats that stand beside the class's own pieces.
  PointSet goats_of(ClassId id, GoatBits bits) const {
    for (std::uint32_t gaps = classes_[id].taken; gaps != 0; gaps &= gaps - 1) {
      const std::uint32_t below = ~gaps & (gaps - 1);
      bits = (bits & below) | ((bits & ~below) << 1U);
    }
    return PointSet(from_halves_(bits));
  }

  Position position_at(Slice slice, ClassId id, std::uint32_t offset) const;

 private:
  struct Pieces {
    PointSet tigers;
    Piles piles;
  };
  // A mask in halves has the points of the row half in its low bits, and then the others.
  struct Class {
    Pieces pieces;
    std::uint32_t taken;  ///< In halves: the points of its pieces.
    int images;
    const std::vector<Shape>* shapes;  ///< By the number of goats.
  };
  struct Membership {
    ClassId id = 0;
    std::uint8_t symmetry = 0;
  };

  static std::vector<Pieces> find_classes(const Game& game, const Layout& layout);
  /// `classes` gives each one's own pieces.
  Index(Game game, Layout layout, const std::vector<Pieces>& classes);
  void add_class(const Pieces& pieces, const std::vector<Symmetry>& inverses);
  std::size_t rank_of(const Pieces& pieces) const;

  Game game_;
  Layout layout_;
  BitMover from_halves_;
  std::vector<BitMover> into_halves_;  ///< Each symmetry, and then into halves.
  /// By the free points in each half.
  std::map<std::pair<int, int>, std::vector<Shape>> shapes_;
  std::vector<Class> classes_;
  std::vector<Membership> memberships_;  ///< By `rank_of`.
};

}  // namespace bagh
