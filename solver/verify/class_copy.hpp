// A pack's classes in memory, in the database's coding. A pack gives all of a class's slices
// together, where the proof wants all of a slice's classes.
#pragma once

#include <map>
#include <memory>
#include <span>
#include <vector>

#include "db/probe/block_source.hpp"
#include "db/store/writing/slice_draft.hpp"

namespace bagh {

class ClassCopy {
 public:
  /// Throws MachineError if it would not fit.
  explicit ClassCopy(const BlockSource& source);

  /// From any thread. `values` have `kernel_slack` after them.
  void add(const SliceSummary& stored, ClassId id, std::span<const ValueByte> values);

  std::unique_ptr<StoredClasses> reader() const;

 private:
  class Reader;

  const Index& index_;
  ClassEncoder encoder_{Kernel::vector, Sharing::none};
  std::map<Slice, std::vector<CodedClass>> slices_;
};

}  // namespace bagh
