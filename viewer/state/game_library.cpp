#include "viewer/state/game_library.hpp"

#include <algorithm>

#include "engine/records/record_reader.hpp"
#include "io/errors.hpp"
#include "io/folders.hpp"
#include "io/system/clock.hpp"
#include "io/text_input.hpp"
#include "viewer/state/file_lock.hpp"
#include "viewer/state/presence.hpp"

namespace bagh::viewer {

Record GameLibrary::read(const std::filesystem::path& file) {
  return parse_record(read_text_file(file, max_record_bytes));
}

bool GameLibrary::is_in_use(const std::filesystem::path& file) const {
  try {
    return !lock_if_free(folder_, file.filename().string());
  } catch (const MachineError&) {
    return false;
  }
}

KeptGames GameLibrary::latest(std::size_t most) const {
  KeptGames kept;
  std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> files;
  try {
    for (const std::filesystem::path& file : entries_of(folder_)) {
      // One that cannot be looked at is read all the same, to learn why.
      if (std::error_code error; file.extension() == ".txt" &&
                                 (is_regular_file(file, error) || (error && !is_absence(error)))) {
        files.emplace_back(last_write_time(file, error), file);
      }
    }
  } catch (const MachineError& error) {
    kept.trouble = error;
  }
  std::ranges::sort(files, std::greater());
  for (std::size_t i = 0; i < files.size() && kept.games.size() < most; ++i) {
    try {
      kept.games.push_back({files[i].second, read(files[i].second), is_in_use(files[i].second)});
    } catch (const Error& error) {
      if (error.is(cannot_read)) {
        kept.trouble = error;
      }
    }
  }
  return kept;
}

Claim GameLibrary::claim_new() const {
  const std::string stem = time_now("%Y-%m-%d-%H%M%S");
  for (int number = 1;; ++number) {
    const std::string name = stem + "-" + std::to_string(number) + ".txt";
    std::optional<Descriptor> lock = lock_if_free(folder_, name);
    if (lock && !is_there(folder_ / name)) {
      return {folder_ / name, *std::move(lock)};
    }
  }
}

Claim GameLibrary::claim(const std::filesystem::path& file) const {
  std::optional<Descriptor> lock = lock_if_free(folder_, file.filename().string());
  if (!lock) {
    throw MachineError({"game-in-use", "that game is open in another window"});
  }
  return {file, *std::move(lock)};
}

void GameLibrary::remove(const Claim& held) {
  if (std::error_code error; !std::filesystem::remove(held.file, error) && error) {
    throw MachineError({"game-not-deleted", "cannot delete {file}: {reason}"}, held.file, error);
  }
}

}  // namespace bagh::viewer
