// The slices that a solve has in memory. Resuming, repairing and saving memory all come down to
// this: what is not held is read back.
#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <vector>

#include "db/store/writing/writer.hpp"
#include "solver/retrograde/class_loop.hpp"
#include "solver/retrograde/slice_values.hpp"

namespace bagh {

class HeldSlices {
 public:
  struct Held {
    SliceValues values;
    bool has_next_layer = false;
    bool has_distances = true;
  };
  struct Setting {
    const Index& index;  ///< The transposed one.
    const std::filesystem::path& root;
    Kernel kernel;
    double most_bytes;  ///< Slices that are not in use are given up to stay within it.
    DatabaseWriter& writer;
    ClassLoop& loop;
  };

  explicit HeldSlices(const Setting& setting) : setting_(setting), pool_(setting.index) {}

  // What these give is in use until the next `keep_only`.
  /// Its values are still to be filled in.
  Held& add(Slice slice);
  Held& find(Slice slice);
  /// With every winner and no distance, so that a few more plies cannot fill the layer.
  const Held& find_outcomes(Slice slice);

  /// For values that are no slice's.
  SliceValues scratch(Slice slice);

  /// Each with all its layers. They are sorted.
  void keep_only(const std::vector<Slice>& slices);

 private:
  Held& read_back(Slice slice, int layer);

  Setting setting_;
  ChunkPool pool_;
  std::map<Slice, Held> held_;
  std::set<Slice> in_use_;
};

}  // namespace bagh
