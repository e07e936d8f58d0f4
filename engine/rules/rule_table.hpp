// The rules that differ from village to village, and the one table that describes them. Game files,
// options, record tags and a database's fingerprint all follow from the table.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/rules/types.hpp"

namespace bagh {

/// The goats that stand on the board at the start.
struct GoatStarts {
  PointSet points;
  Piles piles;

  int count() const { return points.size() + piles.above(); }
  /// The goats in the tallest pile, or 1 if there is no pile.
  int tallest() const;
  bool operator==(const GoatStarts&) const = default;
};

struct Rules {
  PointSet tiger_starts;
  int goats = 0;
  int captures_to_win = 0;
  int opening_goats = 1;
  GoatStarts goat_starts{};
  Side first = Side::goats;
  bool kills_compulsory = false;

  bool operator==(const Rules&) const = default;
};

/// The rules that can be changed without a game file.
struct RuleChanges {
  std::optional<int> goats;
  std::optional<int> captures_to_win;
  std::optional<int> opening_goats;

  bool operator==(const RuleChanges&) const = default;
};

/// Whether a game file must have a field, and whether one that we write has it.
enum class FieldUse : std::uint8_t { required, always_written, written_unless_default };

struct RuleField {
  std::string_view key;  ///< In a game file.
  std::variant<int Rules::*, PointSet Rules::*, GoatStarts Rules::*, Side Rules::*, bool Rules::*>
      member;
  FieldUse use = FieldUse::required;

  /// What it adds to a database's fingerprint; null if it only picks the start. A new rule adds
  /// nothing at its default, so that the databases solved without it still open.
  std::string (*fingerprint)(const Rules&) = nullptr;
  /// For a rule in the fingerprint: "6 kills to win".
  std::string (*in_words)(const Rules&) = nullptr;

  /// For a number that has an option and a tag. Any other rule travels in the Board tag.
  std::optional<int> RuleChanges::* change = nullptr;
  std::string_view option;
  std::string_view help;
  std::string_view tag;
};

/// In the order of a game file, and of the fingerprint.
std::span<const RuleField> rule_table();

/// The rows that have a `change`.
std::span<const RuleField> changeable_rules();

Rules with_changes(Rules rules, const RuleChanges& changes);

/// The fewest changes that give `from` the changeable rules of `to`.
RuleChanges changes_between(const Rules& from, const Rules& to);

/// As a command line says them: "--goats", "18".
std::vector<std::string> as_options(const RuleChanges& changes);

}  // namespace bagh
