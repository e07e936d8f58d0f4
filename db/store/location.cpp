#include "db/store/location.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include "db/index/hash.hpp"
#include "db/store/database_errors.hpp"
#include "db/store/ledger_file.hpp"
#include "io/errors.hpp"
#include "io/folders.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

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

}  // namespace

std::filesystem::path database_root(const std::optional<std::string>& chosen) {
  if (chosen) {
    if (chosen->empty()) {
      throw InputError({"empty-root", "the name of the databases' folder is empty"});
    }
    return *chosen;
  }
  if (const char* const root = std::getenv("BAGH_DB"); root != nullptr && *root != '\0') {
    return root;
  }
  if (const std::optional<std::filesystem::path> root = user_folder(UserFiles::data)) {
    return *root;
  }
  throw InputError(no_home_folder);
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

bool is_solved(const Game& game, const std::filesystem::path& root) {
  try {
    const std::optional<Ledger> ledger = read_ledger(database_folder(game, root), game);
    return ledger && ledger->complete();
  } catch (const Error&) {
    return false;
  }
}

}  // namespace bagh
