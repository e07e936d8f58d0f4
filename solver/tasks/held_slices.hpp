// The slices that a solve has in memory. Resuming, repairing and saving memory all come down to
// this: what is not held is read back.
#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <vector>

#include "db/store/writing/writer.hpp"
#include "solver/slices/class_loop.hpp"
#include "solver/slices/slice_values.hpp"

namespace bagh {

class HeldSlices {
 public:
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
  SliceValues& add(Slice slice);
  /// In any layer, even one that the slice had no need of.
  SliceValues& find(Slice slice);

  /// For values that are no slice's.
  SliceValues scratch(Slice slice);

  /// Each with all its layers. They are sorted.
  void keep_only(const std::vector<Slice>& slices);

 private:
  SliceValues& read_back(Slice slice);

  Setting setting_;
  ChunkPool pool_;
  std::map<Slice, SliceValues> held_;
  std::set<Slice> in_use_;
};

}  // namespace bagh
