#include "db/store/ledger_file.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <fmt/format.h>
#include "db/store/database_errors.hpp"
#include "db/store/location.hpp"
#include "db/store/store.hpp"
#include "io/files.hpp"
#include "io/folders.hpp"
#include "io/text.hpp"

namespace bagh {

std::optional<Ledger> read_ledger(const std::filesystem::path& folder) {
  // A solve writes the ledger before any table, so the tables are looked for first.
  const bool has_tables = std::ranges::any_of(entries_of(tables_folder(folder)), Store::is_table);
  const std::string name = printable(ledger_file(folder).string());
  std::ifstream file(ledger_file(folder), std::ios::binary);
  if (!file && errno != ENOENT && errno != ENOTDIR) {
    throw MachineError(fmt::format("cannot read {}: {}", name, std::strerror(errno)));
  }
  if (!file && has_tables) {
    throw DamageError(fmt::format("the ledger {} is missing", name));
  }
  if (!file) {
    return std::nullopt;
  }
  std::string text(max_ledger_bytes, '\0');
  text.resize(file.read(text.data(), std::ssize(text)).gcount());
  return parse_ledger(text, "the ledger " + name);
}

std::optional<Ledger> read_ledger(const std::filesystem::path& folder, const Game& game) {
  std::optional<Ledger> ledger = read_ledger(folder);
  if (ledger && ledger->rules != RulesFingerprint::of(game)) {
    throw MachineError(other_rules, folder, ledger->game_name, describe(ledger->rules), game.name(), describe(RulesFingerprint::of(game)));
  }
  if (ledger && !is_valid(ledger->layout, game.board())) {
    throw DamageError("the ledger's index does not fit the board");
  }
  return ledger;
}

void write_ledger(const std::filesystem::path& folder, const Ledger& ledger) {
  write_file(ledger_file(folder), format_ledger(ledger));
}

}  // namespace bagh
