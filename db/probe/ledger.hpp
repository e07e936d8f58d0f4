// The ledger: a small checksummed text that says what a database holds.
//
// It is what tells "not solved yet" from "damaged": a block of a listed slice must exist. It has
// three lines, and every later format will keep the first and the last as they are:
//
//     bagh database format 3
//     {"rules": ..., "layout": ..., "slices": [...]}
//     the hash of the lines above, in hexadecimal
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "db/index/counts.hpp"
#include "db/index/layout.hpp"
#include "db/index/rank.hpp"
#include "db/index/rules_fingerprint.hpp"
#include "db/index/slice.hpp"

namespace bagh {

/// The one that is written. Every format from 1 up to this one is read.
inline constexpr int newest_database_format = 3;

inline constexpr std::size_t max_ledger_bytes = 1'000'000;

/// What is known of one layer of a stored slice. Its tables hold copies, so that a lost ledger can
/// be rebuilt.
struct SliceSummary {
  Slice slice;
  bool distances = true;
  std::uint64_t hash = 0;  ///< Of its classes' hashes, each of the decoded values.
  /// Its own, and those of the goats' slice that is derived from it.
  std::vector<SliceCounts> counts;
  /// Some of its wins are too long for this layer, so the database has the next one too.
  bool has_next_layer = false;
  /// False where it was solved in format 1 or 2.
  bool kills = true;
  /// In a first layer, how many layers its countdowns take.
  int countdown_digits = 0;

  Scale scale() const { return kills ? Scale::with_kills() : Scale::without_kills(); }
  /// The layers that it says there are as well.
  std::vector<Slice> further_layers() const;
  /// What a byte of it says. `other` is the scale of a byte that was derived or recoded from it.
  Rank rank_of(ValueByte byte, Scale other) const {
    const Rank rank = bagh::rank_of(byte, other, slice.layer);
    return distances ? rank : outcome_rank(rank);
  }
  bool operator==(const SliceSummary&) const = default;
};

struct Ledger {
  std::string game_name;  ///< Of the game that it was first solved as, for messages.
  RulesFingerprint rules;
  Layout layout;
  std::map<Slice, SliceSummary> slices;  ///< Each layer by itself.
  int format = newest_database_format;   ///< That it was read in.
  /// What an unfinished solve was asked for, which its first slices do not show.
  bool outcomes_only = false;
  int spare_goats = 0;  ///< Of the game that it names.

  /// With no slice finished.
  static Ledger begin(const Game& game);

  /// Whether a stored slice is listed, with every layer that it has.
  bool is_finished(Slice slice) const;
  std::size_t finished_slices() const;
  std::size_t slices_in_all() const { return stored_slices(rules).size(); }
  bool complete() const { return finished_slices() == slices_in_all(); }
  /// Lists the layers of one slice, in place of any that it had.
  void list(std::span<const SliceSummary> layers);

  bool has_distances() const;
  bool has_kills() const;
  /// The one that can say what all of its slices know.
  Scale scale() const { return has_kills() ? Scale::with_kills() : Scale::without_kills(); }
  /// Of the finished slices and those derived from them, with all their layers taken together,
  /// the goats' turns first.
  std::vector<SliceCounts> counts() const;
  /// The same for one of the games that share the database, by its own numbers killed.
  std::vector<SliceCounts> counts_of(const Game& game) const;
  /// Up to symmetry, of the game that has so many `spare_goats`.
  std::uint64_t positions(int spare = 0) const;
  /// The hash of the finished slices' hashes, in the order of the slices.
  std::string digest() const;

  bool operator==(const Ledger&) const = default;
};

std::string format_ledger(const Ledger& ledger);

/// `source` names it in errors: DamageError, or MachineError for a format newer than we read.
Ledger parse_ledger(std::string_view text, std::string_view source);

/// In the same three lines as the ledger.
std::string format_summary(const SliceSummary& summary);
SliceSummary parse_summary(std::string_view text);

}  // namespace bagh
