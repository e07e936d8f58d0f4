// Takes the classes of one slice from the solver to its tables: into the stored order, and coded.
#pragma once

#include <memory>
#include <span>

#include "db/store/writing/writer.hpp"
#include "solver/plan/options.hpp"
#include "solver/slices/class_loop.hpp"

namespace bagh {

class SliceOutput {
 public:
  struct Setting {
    const Index& stored;  ///< The database's index.
    const Index& solved;  ///< Its transpose, in whose order the values come.
    const SolveOptions& options;
    DatabaseWriter& writer;
    ClassEncoder& encoder;
  };

  SliceOutput(const Setting& setting, Slice slice, BlockKind kind);

  /// From any thread.
  void add(ClassId id, std::span<const ValueByte> values, Workspace& work) const;

  /// Once every class is added.
  std::unique_ptr<SliceDraft> draft() && { return std::move(draft_); }

 private:
  CodedClass encode(ClassId id, std::span<const ValueByte> values, Workspace& work) const;

  Setting setting_;
  Slice slice_;
  BlockKind kind_;
  std::unique_ptr<SliceDraft> draft_;
};

}  // namespace bagh
