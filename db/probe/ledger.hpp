// The ledger: a small checksummed file beside RocksDB that lists the finished slices.
//
// It is what tells "not solved yet" from "damaged": a block of a listed slice must exist. It has
// three lines, and every later format will keep the first and the last as they are:
//
//     bagh database format 1
//     {"rules": ..., "layout": ..., "slices": [...]}
//     the hash of the lines above, in hexadecimal
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "db/index/counts.hpp"
#include "db/index/layout.hpp"
#include "db/index/slice.hpp"

namespace bagh {

inline constexpr int database_format = 1;

/// What is known of one stored slice. Its table holds a copy, so that a lost ledger can be rebuilt.
struct SliceSummary {
  Slice slice;
  bool distances = true;
  std::uint64_t hash = 0;  ///< Of its classes' hashes, each of the unpacked values.
  /// Its own, and those of the goats' slice that is derived from it.
  std::vector<SliceCounts> counts;

  bool operator==(const SliceSummary&) const = default;
};

/// What fixes the values: a database is never read under other rules.
struct RulesFingerprint {
  std::uint64_t fingerprint = 0;  ///< Of the steps, the jumps and the numbers below.
  int points = 0;
  int tigers = 0;
  int goats = 0;
  int captures_to_win = 0;

  static RulesFingerprint of(const Game& game);
  bool operator==(const RulesFingerprint&) const = default;
};

/// "25 points, 4 tigers, 20 goats, 5 kills to win".
std::string describe(const RulesFingerprint& rules);

struct Ledger {
  std::string game_name;  ///< Of the game that it was first solved as, for messages.
  RulesFingerprint rules;
  Layout layout;
  std::map<Slice, SliceSummary> slices;

  /// With no slice finished.
  static Ledger begin(const Game& game);

  bool complete() const;
  std::size_t slices_in_all() const;
  bool has_distances() const;
  /// Of the finished slices and those derived from them, the goats' turns first.
  std::vector<SliceCounts> counts() const;
  /// Up to symmetry.
  std::uint64_t positions() const;
  /// The hash of the finished slices' hashes, in the order of the slices.
  std::string digest() const;

  bool operator==(const Ledger&) const = default;
};

/// Nothing if the folder has no ledger and no tables. Throws DamageError if the ledger is broken or
/// lost, and MachineError if it is of a newer format or cannot be read.
std::optional<Ledger> read_ledger(const std::filesystem::path& folder);

/// Also throws MachineError if the ledger is for other rules than the game's.
std::optional<Ledger> read_ledger(const std::filesystem::path& folder, const Game& game);

void write_ledger(const std::filesystem::path& folder, const Ledger& ledger);

/// In the same three lines as the ledger.
std::string format_summary(const SliceSummary& summary);
SliceSummary parse_summary(std::string_view text);

}  // namespace bagh
