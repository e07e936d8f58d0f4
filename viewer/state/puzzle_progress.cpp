#include "viewer/state/puzzle_progress.hpp"

#include "io/text.hpp"
#include "viewer/state/file_lock.hpp"
#include "viewer/state/presence.hpp"

namespace bagh::viewer {
namespace {

std::string read_progress(const std::filesystem::path& file) {
  constexpr std::size_t max_progress_bytes = 20'000'000;
  return is_there(file) ? read_text_file(file, max_progress_bytes) : "bagh solved puzzles 1\n";
}

}  // namespace

std::set<std::string> solved_puzzles(const std::filesystem::path& file) {
  const std::string text = read_progress(file);
  std::set<std::string> ids;
  for (const std::string_view word : split_words(text)) {
    if (word.size() == 16 && word.find_first_not_of("0123456789abcdef") == std::string_view::npos) {
      ids.emplace(word);
    }
  }
  return ids;
}

void record_solved_puzzle(const std::filesystem::path& file, const std::string& id) {
  const Descriptor lock = wait_for_lock(file.parent_path(), "puzzles");
  write_file(file, read_progress(file) + id + "\n");
}

}  // namespace bagh::viewer
