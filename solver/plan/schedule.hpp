// The order in which the slices are solved, and which goats' turns stay in memory meanwhile.
//
// A task solves one slice of tigers' turns. It reads the goats' turns after a step and after a
// kill, and leaves behind the goats' turns one placement earlier. Working through one number of
// goats placed at a time, for all numbers killed, reads nothing twice but holds most in memory.
// With less memory the numbers killed are taken in bands, most kills first, and what a band needs
// of the one before is read back from the database.
//
// The sliding slices come first, by most killed and then by fewest goats on top of others.
#pragma once

#include <optional>
#include <set>
#include <vector>

#include "db/index/slice.hpp"

namespace bagh {

struct Task {
  Slice slice;
  NextSlices of_tigers;  ///< Without their steps in the sliding phase, which finds those as well.
  std::optional<Slice> after_pile_step;  ///< The tigers' turns after a goat steps off a pile.
  std::vector<Slice> keep;               ///< What a later task of the band will read.
  bool distances = true;

  std::vector<Slice> sources() const;
};

/// What a database has of its stored slices when a solve begins.
struct Solved {
  std::set<Slice> finished;
  std::set<Slice> with_distances;  ///< Those that must keep them, finished or not.
};

/// The tasks for the stored slices that are not `finished`. `band` is how many numbers killed go
/// together; the first band has one more, since nothing is read back for it.
std::vector<Task> schedule_tasks(const Game& game, const std::set<Slice>& finished, int band);

}  // namespace bagh
