#include "db/store/location.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <iterator>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "db/index/hash.hpp"
#include "db/probe/ledger.hpp"
#include "db/store/database_errors.hpp"
#include "db/store/keys.hpp"
#include "db/store/rocksdb/table_file.hpp"
#include "io/errors.hpp"
#include "io/folders.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

bool has_ledger(const std::filesystem::path& folder) {
  std::error_code unreadable;
  return exists(ledger_file(folder), unreadable) || exists(removal_mark(folder), unreadable);
}

std::string rules_name(const Game& game) {
  const RulesFingerprint rules = RulesFingerprint::of(game);
  return fmt::format("{}p-{}t-{}g-{}c-{}", rules.points, rules.tigers, rules.goats,
                     rules.captures_to_win, to_hex(rules.fingerprint));
}

/// However it was written: "F", "F/" or ".".
std::string own_name(const std::filesystem::path& folder) {
  std::error_code unreadable;
  return (absolute(folder, unreadable) / "").lexically_normal().parent_path().filename();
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

/// By its ledger, or if that is lost by its tables. What cannot be looked at may be one too: those
/// who read it will meet the same failure, and report it.
bool is_database_itself(const std::filesystem::path& root, const Game* game) {
  try {
    if (is_there(ledger_file(root)) || is_there(removal_mark(root))) {
      return true;
    }
    const std::vector<std::filesystem::path> tables = table_files(root);
    if (tables.empty() || is_rules_name(own_name(root))) {
      return !tables.empty();
    }
    return game != nullptr &&
           std::ranges::any_of(tables, [keys = Keys(Ledger::begin(*game))](const auto& table) {
             return keys.slice_in(head_of_table(table)).has_value();
           });
  } catch (const MachineError&) {
    return true;
  }
}

}  // namespace

std::optional<std::filesystem::path> named_root(const std::optional<std::string>& chosen) {
  const char* const root = chosen ? chosen->c_str() : std::getenv("BAGH_DB");
  return root != nullptr && *root != '\0' ? std::optional<std::filesystem::path>(root)
                                          : std::nullopt;
}

std::filesystem::path database_root(const std::optional<std::string>& chosen) {
  if (chosen && chosen->empty()) {
    throw InputError({"empty-root", "the name of the databases' folder is empty"});
  }
  if (const std::optional<std::filesystem::path> root = named_root(chosen)) {
    return *root;
  }
  if (const std::optional<std::filesystem::path> root = user_folder(UserFiles::data)) {
    return *root;
  }
  throw InputError(no_home_folder);
}

std::filesystem::path database_folder(const Game& game, const std::filesystem::path& root) {
  const std::filesystem::path below = root / rules_name(game);
  return has_ledger(root) || (!has_ledger(below) && is_database_itself(root, &game)) ? root : below;
}

std::vector<std::filesystem::path> database_folders(const std::filesystem::path& root) {
  if (is_database_itself(root, nullptr)) {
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

std::filesystem::path lock_file(const std::filesystem::path& folder) {
  return folder / "bagh-lock";
}

std::filesystem::path unlisted_mark(const std::filesystem::path& folder) {
  return folder / "bagh-unlisted";
}

std::filesystem::path removal_mark(const std::filesystem::path& folder) {
  return folder / "bagh-removing";
}

std::filesystem::path old_drafts_folder(const std::filesystem::path& folder) {
  return folder / "drafts";
}

std::optional<int> table_number(const std::filesystem::path& file) {
  constexpr int most = 1'000'000'000;
  const std::optional<int> number = parse_count(file.stem().string());
  return file.extension() == ".sst" && number < most ? number : std::nullopt;
}

std::filesystem::path table_file(const std::filesystem::path& folder, int number) {
  return tables_folder(folder) / fmt::format("{:06}.sst", number);
}

std::vector<std::filesystem::path> table_files(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files = entries_of(tables_folder(folder));
  if (files.empty() && is_there(tables_folder(folder))) {
    // A link to a disk that is not mounted does not show that the tables are lost.
    std::error_code reason;
    if (!exists(status(tables_folder(folder), reason)) && is_there(tables_folder(folder))) {
      throw MachineError({"broken-link", "cannot follow the link {link}: {reason}"},
                         tables_folder(folder), reason);
    }
  }
  std::ranges::copy(entries_of(old_drafts_folder(folder)), std::back_inserter(files));
  std::multimap<int, std::filesystem::path, std::greater<>> numbered;
  for (std::filesystem::path& file : std::exchange(files, {})) {
    if (const std::optional<int> number = table_number(file)) {
      numbered.emplace(*number, std::move(file));
    }
  }
  for (auto& [number, file] : numbered) {
    files.push_back(std::move(file));
  }
  return files;
}

int next_table_number(const std::filesystem::path& folder) {
  const std::vector<std::filesystem::path> files = table_files(folder);
  return files.empty() ? 1 : *table_number(files.front()) + 1;
}

std::uint64_t database_bytes(const std::filesystem::path& folder) {
  std::error_code absent;
  return bytes_in(folder) +
         (is_symlink(tables_folder(folder), absent) ? bytes_in(tables_folder(folder)) : 0);
}

bool is_named_for_other_rules(const std::filesystem::path& folder, const Game& game) {
  return is_rules_name(own_name(folder)) && own_name(folder) != rules_name(game);
}

}  // namespace bagh
