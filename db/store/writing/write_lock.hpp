// The right to change a database's folder. It ends with the process, however that ends.
#pragma once

#include <filesystem>

#include "io/system/descriptor.hpp"

namespace bagh {

class WriteLock {
 public:
  /// Makes the folder if need be. Throws MachineError, `solve_running` if another holds it.
  explicit WriteLock(std::filesystem::path folder);
  WriteLock(const WriteLock&) = delete;
  WriteLock& operator=(const WriteLock&) = delete;

  ~WriteLock();

  /// Throws MachineError if the database is read-only.
  void expect_writable() const;

  /// Call before anything is written: so far only this host is locked out, since that needs no
  /// file. Throws as the constructor does.
  void exclude_other_hosts();

  const std::filesystem::path& folder() const { return folder_; }

 private:
  std::filesystem::path folder_;
  Descriptor on_folder_;
  Descriptor on_file_;
};

}  // namespace bagh
