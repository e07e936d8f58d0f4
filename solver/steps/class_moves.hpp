// The moves that lead from class to class, whatever the lone goats are: all of the tigers', and the
// goats' steps off a pile.
#pragma once

#include <vector>

#include "db/index/index.hpp"

namespace bagh {

/// Legal where no lone goat is on `move.to` and, for a kill, a goat is on `move.victim`.
struct ClassMove {
  Move move;
  Frame after;
  bool lowers_pile;
  /// The lone goats that it makes: the one that has stepped, and the last of a pile.
  PointSet new_goats;
};

/// The moves of the class's own pieces.
std::vector<ClassMove> class_moves(const Index& index, ClassId id, Side mover);

}  // namespace bagh
