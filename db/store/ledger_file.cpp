#include "db/store/ledger_file.hpp"

#include <array>
#include <string>

#include "db/store/database_errors.hpp"
#include "db/store/location.hpp"
#include "io/files.hpp"
#include "io/folders.hpp"
#include "io/system/descriptor.hpp"

namespace bagh {
namespace {

/// Nothing if there is no such file.
std::optional<std::string> read_ledger_text(const std::filesystem::path& path) {
  const Descriptor file = open_file(path, OpenTo::read);
  if (!file && is_absence(last_system_error())) {
    return std::nullopt;
  }
  std::string text;
  for (std::ptrdiff_t count = -1; count != 0 && text.size() < max_ledger_bytes;) {
    std::array<char, 1U << 16U> piece{};
    count = file ? read_some(file, piece) : -1;
    if (count < 0) {
      throw MachineError({"cannot-read-ledger", "cannot read {file}: {reason}"}, path,
                         last_system_error());
    }
    text.append(piece.data(), count);
  }
  return text;
}

}  // namespace

std::optional<Ledger> read_ledger(const std::filesystem::path& folder) {
  const std::filesystem::path file = ledger_file(folder);
  std::optional<std::string> text = read_ledger_text(file);
  if (!text) {
    // A removal takes the tables away before its mark, and a solve writes the ledger before them.
    if (is_there(removal_mark(folder)) || table_files(folder).empty()) {
      return std::nullopt;
    }
    text = read_ledger_text(file);
  }
  if (!text) {
    throw DamageError({"ledger-missing", "the ledger {file} is missing"}, file);
  }
  return parse_ledger(*text, "the ledger " + file.string());
}

std::optional<Ledger> read_ledger(const std::filesystem::path& folder, const Game& game) {
  std::optional<Ledger> ledger = read_ledger(folder);
  if (ledger && ledger->rules != RulesFingerprint::of(game)) {
    throw MachineError(other_rules, folder, ledger->game_name,
                       describe_rules(ledger->rules, ledger->spare_goats), game.name(),
                       describe_rules(game));
  }
  if (ledger && !is_valid(ledger->layout, game)) {
    throw DamageError({"unfit-layout", "the ledger's index does not fit the board"});
  }
  return ledger;
}

void write_ledger(const std::filesystem::path& folder, const Ledger& ledger) {
  // Unlike a user's file, one that was made read-only is replaced, as its tables are.
  std::error_code absent;
  permissions(ledger_file(folder), std::filesystem::perms::owner_write,
              std::filesystem::perm_options::add, absent);
  write_file(ledger_file(folder), format_ledger(ledger));
}

}  // namespace bagh
