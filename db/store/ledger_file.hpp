// The ledger as a file in a database's folder.
#pragma once

#include <filesystem>
#include <optional>

#include "db/probe/ledger.hpp"

namespace bagh {

/// Nothing if the folder has no ledger and no tables. Throws DamageError if the ledger is broken or
/// lost, and MachineError if it is of a newer format or cannot be read.
std::optional<Ledger> read_ledger(const std::filesystem::path& folder);

/// Also throws MachineError if the ledger is for other rules than the game's.
std::optional<Ledger> read_ledger(const std::filesystem::path& folder, const Game& game);

void write_ledger(const std::filesystem::path& folder, const Ledger& ledger);

}  // namespace bagh
