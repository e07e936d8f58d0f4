// Searches the whole database. Each position is found once up to symmetry, reachable or not.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "analysis/find/pattern.hpp"
#include "db/probe/block_source.hpp"
#include "engine/rules/oracle.hpp"

namespace bagh {

struct Range {
  int least = 0;
  int most = std::numeric_limits<int>::max();

  bool contains(int number) const { return number >= least && number <= most; }
};

/// "3", "3-5", or "3-" for three or more. Nothing if it is none of these.
std::optional<Range> parse_range(std::string_view text);

struct Criteria {
  Pattern pattern;
  std::optional<Side> to_move;
  Range shed;
  Range killed;
  std::optional<Winner> winner;
  std::optional<Range> plies;         ///< Leaves draws out.
  std::optional<Range> forced_kills;  ///< Leaves wins out.
  /// Whoever is to move would get a better result if the other side were. Each such pair is found
  /// once: with the tigers to move, unless `to_move` says otherwise.
  bool zugzwang = false;

  /// Whether the side to move and the counts of goats are as wanted.
  bool admits_slice(const Game& game, Slice slice) const;
  bool admits(Value value) const;
  /// The same for a position's value, and for what a pass would bring if that matters.
  bool admits_value(const Oracle& oracle, const Position& position, Value value) const;
  bool filters_values() const { return winner || plies || forced_kills || zugzwang; }
};

struct Found {
  Position position;  ///< Of its mirror images, one that matches the pattern as it was given.
  Value value;
};

/// The value with the other side to move.
Value value_after_pass(const Oracle& oracle, Position position);

// These throw NotSolvedError if the source lacks a slice, a distance or forced kills that
// they need.

/// Those from before the opening goats are all down, which are in no slice. The others include
/// them.
std::vector<Found> find_in_opening(const BlockSource& source, const Criteria& criteria);

std::uint64_t count_positions(const BlockSource& source, const Criteria& criteria);

/// Hands over up to `limit` positions as they are found, from one thread at a time, and in the same
/// order for any number of threads.
void find_positions(const BlockSource& source, const Criteria& criteria, std::uint64_t limit,
                    const std::function<void(std::span<const Found>)>& deliver);

/// The `count` longest wins that meet the criteria, longest first.
std::vector<Found> find_longest(const BlockSource& source, Criteria criteria, std::size_t count);

}  // namespace bagh
