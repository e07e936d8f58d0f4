// Writes a complete database as a pack. The bytes depend on the game alone.
#pragma once

#include <functional>
#include <string_view>

#include "db/store/database.hpp"
#include "solver/verify/verify.hpp"

namespace bagh {

/// Throws InputError if no pack can hold the game, which is known before it is solved.
void expect_packable(const Game& game);

/// The same, and NotSolvedError unless the database is complete and has forced kills.
void expect_packable(const Database& database);

/// Hands the file to `write` piece by piece, using all threads. Throws as `expect_packable` does,
/// and DamageError unless the database's values hash to what its ledger says.
void make_pack(const Database& database, const std::function<void(std::string_view)>& write,
               const OnProgress& on_progress);

}  // namespace bagh
