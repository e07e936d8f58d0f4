#include "db/store/location.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include "db/index/hash.hpp"
#include "db/probe/ledger.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/game_file.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

std::filesystem::path path_from_environment(const char* variable) {
  const char* value = std::getenv(variable);
  return value == nullptr ? "" : value;
}

bool has_ledger(const std::filesystem::path& folder) {
  std::error_code unreadable;
  return exists(ledger_file(folder), unreadable);
}

/// Whether the name could be one that `database_folder` gives.
bool is_rules_name(std::string name) {
  const std::size_t fingerprint = name.rfind('-') + 1;
  if (name.size() - fingerprint != to_hex(0).size()) {
    return false;
  }
  name.resize(fingerprint);
  std::erase_if(name, is_digit);
  return name == "p-t-g-c-";
}

bool is_default_root(const std::filesystem::path& root) {
  try {
    return root == database_root(std::nullopt);
  } catch (const InputError&) {
    return false;
  }
}

std::string shell_word(const std::string& text) {
  if (std::ranges::all_of(text, [](char c) {
        return is_letter(c) || is_digit(c) ||
               std::string_view("/._-").find(c) != std::string_view::npos;
      })) {
    return text;
  }
  std::string word = "'";
  for (const char c : printable(text)) {
    word += c == '\'' ? R"('\'')" : std::string(1, c);
  }
  return word + "'";
}

/// The game that `--game` gives for this one's name or file, if that can be told.
std::optional<Game> unchanged_game(const Game& game) {
  try {
    std::error_code gone;
    const bool has_file = std::filesystem::is_regular_file(game.file(), gone);
    std::optional<Game> found =
        has_file ? read_game_file(game.file()) : find_built_in_game(game.name());
    return found && found->board() == game.board() && found->tigers() == game.tigers()
               ? found
               : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

/// The options that select the game's rules.
std::string game_options(const Game& game) {
  const std::optional<Game> named = unchanged_game(game);
  if (!named) {
    return fmt::format(" --game FILE --goats {} --captures {}", game.goats(),
                       game.captures_to_win());
  }
  const std::string choice = named->file().empty() ? named->name() : shell_word(named->file());
  std::string options = choice == catalog().front().name ? "" : " --game " + choice;
  if (game.goats() != named->goats()) {
    options += fmt::format(" --goats {}", game.goats());
  }
  if (game.captures_to_win() != named->captures_to_win()) {
    options += fmt::format(" --captures {}", game.captures_to_win());
  }
  if (game.opening_goats() != named->opening_goats()) {
    options += fmt::format(" --opening-goats {}", game.opening_goats());
  }
  return options;
}

}  // namespace

std::filesystem::path database_root(const std::optional<std::string>& chosen) {
  if (chosen) {
    if (chosen->empty()) {
      throw InputError("--db needs the name of a folder");
    }
    return *chosen;
  }
  if (std::filesystem::path root = path_from_environment("BAGH_DB"); !root.empty()) {
    return root;
  }
  if (const std::filesystem::path data = path_from_environment("XDG_DATA_HOME"); !data.empty()) {
    return data / "bagh";
  }
  if (const std::filesystem::path home = path_from_environment("HOME"); !home.empty()) {
    return home / ".local/share/bagh";
  }
  throw InputError("there is no home folder: name the database's folder with --db or $BAGH_DB");
}

std::filesystem::path database_folder(const Game& game, const std::filesystem::path& root) {
  const RulesFingerprint rules = RulesFingerprint::of(game);
  return has_ledger(root)
             ? root
             : root / fmt::format("{}p-{}t-{}g-{}c-{}", rules.points, rules.tigers, rules.goats,
                                  rules.captures_to_win, to_hex(rules.fingerprint));
}

std::vector<std::filesystem::path> database_folders(const std::filesystem::path& root) {
  if (has_ledger(root)) {
    return {root};
  }
  std::vector<std::filesystem::path> folders = entries_of(root);
  std::erase_if(folders, [](const std::filesystem::path& folder) {
    return !has_ledger(folder) && !is_rules_name(folder.filename());
  });
  return folders;
}

std::filesystem::path ledger_file(const std::filesystem::path& folder) {
  return folder / "bagh-ledger";
}

std::filesystem::path tables_folder(const std::filesystem::path& folder) {
  return folder / "tables";
}

std::filesystem::path drafts_folder(const std::filesystem::path& folder) {
  return folder / "drafts";
}

std::vector<std::filesystem::path> entries_of(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> entries;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error); !error && entry != end(entry);
       entry.increment(error)) {
    entries.push_back(entry->path());
  }
  std::ranges::sort(entries);
  return entries;
}

std::uint64_t bytes_in(const std::filesystem::path& folder) {
  std::uint64_t bytes = 0;
  for (const std::filesystem::path& entry : entries_of(folder)) {
    // A running solve may take a file away between the listing and the look.
    std::error_code gone;
    if (is_directory(symlink_status(entry, gone))) {
      bytes += bytes_in(entry);
    } else if (const std::uint64_t size = file_size(entry, gone); !gone) {
      bytes += size;
    }
  }
  return bytes;
}

bool is_solved(const Game& game, const std::filesystem::path& root) {
  try {
    const std::optional<Ledger> ledger = read_ledger(database_folder(game, root), game);
    return ledger && ledger->complete();
  } catch (const Error&) {
    return false;
  }
}

std::string options_for(const Game& game, const std::filesystem::path& root) {
  return game_options(game) + (is_default_root(root) ? "" : " --db " + shell_word(root.string()));
}

}  // namespace bagh
