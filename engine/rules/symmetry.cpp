#include "engine/rules/symmetry.hpp"

#include <algorithm>

#include "engine/rules/board.hpp"
#include "io/errors.hpp"

namespace bagh {
namespace {

/// Backtracks over the images of one point after another, dropping a choice as soon as it breaks
/// a step or a jump among the points chosen so far.
class SymmetrySearch {
 public:
  explicit SymmetrySearch(const Board& board) : board_(board), images_(Symmetry().images()) {}

  std::vector<Symmetry> run() {
    extend(PointSet(), PointSet());
    return found_;
  }

 private:
  void extend(PointSet mapped, PointSet taken) {
    if (mapped == board_.points()) {
      keep();
      return;
    }
    if (++tries_ > max_tries) {
      throw InputError(
          {"board-too-regular", "the board is too regular for its symmetries to be listed"});
    }
    const Point point = most_constrained(mapped);
    // Trying the point itself first makes the identity the first symmetry found.
    const PointSet candidates = board_.points() - taken;
    for (const PointSet part : {candidates & PointSet::of(point), candidates.without(point)}) {
      for (const Point image : part) {
        images_[index_of(point)] = image;
        if (fits(point, mapped.with(point), taken.with(image))) {
          extend(mapped.with(point), taken.with(image));
        }
      }
    }
  }

  Point most_constrained(PointSet mapped) const {
    const PointSet rest = board_.points() - mapped;
    return *std::ranges::max_element(rest, {},
                                     [&](Point p) { return (board_.steps(p) & mapped).size(); });
  }

  bool fits(Point point, PointSet mapped, PointSet taken) const {
    const Symmetry map(images_);
    const Point image = map(point);
    if (board_.steps(point).size() != board_.steps(image).size() ||
        board_.jumps(point).size() != board_.jumps(image).size() ||
        map(board_.steps(point) & mapped) != (board_.steps(image) & taken)) {
      return false;
    }
    // A jump from or over `point`; jumps come in both directions, so that covers landing on it.
    for (const Point from : (board_.steps(point) & mapped).with(point)) {
      for (const Jump jump : board_.jumps(from)) {
        if (mapped.contains(jump.over) && mapped.contains(jump.to) &&
            board_.jumped_point(map(from), map(jump.to)) != map(jump.over)) {
          return false;
        }
      }
    }
    return true;
  }

  void keep() {
    if (found_.size() == max_symmetries) {
      throw InputError({"too-many-symmetries", "the board has more than {limit} symmetries"},
                       max_symmetries);
    }
    found_.emplace_back(images_);
  }

  static constexpr int max_tries = 200'000;

  const Board& board_;
  Symmetry::Images images_;
  std::vector<Symmetry> found_;
  int tries_ = 0;
};

}  // namespace

Symmetry::Symmetry() {
  for (const Point point : PointSet::first(max_points)) {
    images_[index_of(point)] = point;
  }
}

Symmetry Symmetry::inverse() const {
  Images images{};
  for (const Point point : PointSet::first(max_points)) {
    images[index_of((*this)(point))] = point;
  }
  return Symmetry(images);
}

Symmetry Symmetry::then(const Symmetry& next) const {
  Images images{};
  std::ranges::transform(images_, images.begin(), next);
  return Symmetry(images);
}

PointSet Symmetry::operator()(PointSet points) const {
  PointSet image;
  for (const Point point : points) {
    image = image.with(images_[index_of(point)]);
  }
  return image;
}

Piles Symmetry::operator()(const Piles& piles) const {
  Piles image;
  for (const Point point : piles.points()) {
    image = image.with((*this)(point), piles.above(point));
  }
  return image;
}

Move Symmetry::operator()(Move move) const {
  return {(*this)(move.from), (*this)(move.to), (*this)(move.victim)};
}

Position Symmetry::operator()(Position position) const {
  position.tigers = (*this)(position.tigers);
  position.goats = (*this)(position.goats);
  position.piles = (*this)(position.piles);
  return position;
}

std::vector<Symmetry> find_symmetries(const Board& board) {
  return SymmetrySearch(board).run();
}

}  // namespace bagh
