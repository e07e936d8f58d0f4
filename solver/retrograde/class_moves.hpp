// The tigers' moves as ways from class to class, whatever the goats are.
#pragma once

#include <vector>

#include "db/index/index.hpp"

namespace bagh {

/// Legal where no goat is on `move.to` and, for a kill, one is on `move.victim`.
struct ClassMove {
  Move move;
  Frame after;
};

/// The moves of the class's own tigers.
std::vector<ClassMove> class_moves(const Index& index, ClassId id);

}  // namespace bagh
