// A file that is written piece by piece, and takes the old one's place only once it is whole.
#pragma once

#include <filesystem>
#include <string_view>

#include "io/errors.hpp"
#include "io/files.hpp"
#include "io/system/descriptor.hpp"

namespace bagh {

inline constexpr ErrorCode cannot_write{"cannot-write", "cannot write {file}: {reason}"};

/// The pieces go to a draft beside the file, which gets the old file's mode, and its owner if that
/// is allowed. Links are followed, and a read-only file is refused. A stream (a device, a pipe,
/// /dev/stdout wherever it leads) cannot be replaced, and gets each piece as it comes.
/// Every failure is a MachineError.
class OutputFile {
 public:
  explicit OutputFile(std::filesystem::path path);

  bool replaces_a_file() const { return replaces_; }

  void write(std::string_view bytes);

  /// Syncs the draft and puts it in place. Without this, the old file stays as it was.
  void commit();

 private:
  /// Deleted unless its path has been cleared.
  struct Draft {
    Draft() = default;
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft();

    std::filesystem::path path;
  };

  void open_draft(unsigned mode);
  void expect(bool succeeded) const;

  std::filesystem::path path_;    ///< As it was given, for errors.
  std::filesystem::path target_;  ///< Where its links lead.
  bool replaces_ = false;
  Draft draft_;
  Descriptor file_;
};

}  // namespace bagh
