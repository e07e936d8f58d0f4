// The folders that tests read from and write to.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace bagh {

std::filesystem::path source_folder();
std::filesystem::path build_folder();

/// It opens, and then every read of it fails with EIO.
std::filesystem::path file_with_io_error();

/// The file's bytes, unchanged.
std::string bytes_of(const std::filesystem::path& path);

/// A new empty folder, deleted with all that is in it.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const std::filesystem::path& path() const { return path_; }
  /// Writes a file in the folder, and returns its path.
  std::filesystem::path write(const std::string& name, std::string_view bytes) const;

 private:
  std::filesystem::path path_;
};

}  // namespace bagh
