// The quick check of a database: it is whole, it is the known one, and a sample obeys the rules.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "db/probe/tablebase.hpp"
#include "db/store/database.hpp"

namespace bagh {

/// Told the fraction done, from any thread but by one at a time.
using OnProgress = std::function<void(double)>;

inline constexpr ErrorCode wrong_hash{"wrong-hash",
                                      "the values are not those that were solved ({slice})"};

// Each check throws DamageError that names the first fault that it finds.

/// Every block is there and decodes, and each slice hashes to what the ledger says.
/// Returns the number of blocks.
std::uint64_t check_blocks(const Database& database, const OnProgress& on_progress);

/// RocksDB's own files list the tables, unless a solve has yet to bring them up to date.
void check_manifest(const Database& database);

/// False if there is no known digest for these rules to compare with.
bool check_digest(const BlockSource& source);

/// Seeded positions from every slice have the value that one ply of the engine's rules gives them.
/// Returns how many there were.
std::uint64_t check_sample(const BlockSource& source);

/// The same for one position.
void check_one_ply(const Tablebase& tablebase, const Position& position);

DamageError wrong_value(const Game& game, const Position& position, Value stored, Value expected);

}  // namespace bagh
