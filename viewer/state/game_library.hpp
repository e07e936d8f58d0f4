// A folder of the window's games, or of its studies: one record to a file. A window claims the file
// that it is working on, so no two windows write to the same one.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "engine/records/record.hpp"
#include "io/errors.hpp"
#include "io/files.hpp"
#include "io/system/descriptor.hpp"

namespace bagh::viewer {

struct Claim {
  std::filesystem::path file;
  Descriptor lock;
};

struct KeptGame {
  std::filesystem::path file;
  Record record;
  bool in_use = false;  ///< A window is playing it.
};

struct KeptGames {
  std::vector<KeptGame> games;
  std::optional<Error> trouble;  ///< Why some may be missing.
};

class GameLibrary {
 public:
  explicit GameLibrary(std::filesystem::path folder) : folder_(std::move(folder)) {}

  const std::filesystem::path& folder() const { return folder_; }

  /// The latest to be saved come first. Files that hold no record are passed over.
  KeptGames latest(std::size_t most) const;

  /// A file that does not exist yet. Throws MachineError if the folder cannot be written.
  Claim claim_new() const;
  /// Also throws if another window has it.
  Claim claim(const std::filesystem::path& file) const;
  void remove(const std::filesystem::path& file) const { remove(claim(file)); }
  static void remove(const Claim& held);

  /// Throws if it cannot be read, or holds no record.
  static Record read(const std::filesystem::path& file);

 private:
  bool is_in_use(const std::filesystem::path& file) const;

  std::filesystem::path folder_;
};

}  // namespace bagh::viewer
