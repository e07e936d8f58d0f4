#include "engine/rules/rule_table.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include <fmt/format.h>

#include "io/text.hpp"

namespace bagh {
namespace {

std::string piles_fingerprint(const Rules& rules) {
  const GoatStarts& starts = rules.goat_starts;
  return starts.piles.empty()
             ? ""
             : fmt::format(" piles {} {}", starts.piles.points().bits(), starts.tallest());
}

constexpr std::array rule_fields{
    RuleField{
        .key = "tigers",
        .member = &Rules::tiger_starts,
        .fingerprint = [](const Rules& r) { return fmt::format(" {}", r.tiger_starts.size()); },
        .in_words = [](const Rules& r) { return count_of(r.tiger_starts.size(), "tiger"); },
    },
    RuleField{
        .key = "goats",
        .member = &Rules::goats,
        .fingerprint = [](const Rules& r) { return fmt::format(" {}", r.goats); },
        .in_words = [](const Rules& r) { return count_of(r.goats, "goat"); },
        .change = &RuleChanges::goats,
        .option = "--goats",
        .help = "Change the number of goats",
        .tag = "Goats",
    },
    RuleField{
        .key = "captures_to_win",
        .member = &Rules::captures_to_win,
        .fingerprint = [](const Rules& r) { return fmt::format(" {}", r.captures_to_win); },
        .in_words = [](const Rules& r) { return count_of(r.captures_to_win, "kill") + " to win"; },
        .change = &RuleChanges::captures_to_win,
        .option = "--captures",
        .help = "Change the kills that win",
        .tag = "Captures",
    },
    RuleField{
        .key = "opening_goats",
        .member = &Rules::opening_goats,
        .use = FieldUse::always_written,
        .change = &RuleChanges::opening_goats,
        .option = "--opening-goats",
        .help = "Change the goats placed before the tigers move",
        .tag = "OpeningGoats",
    },
    RuleField{
        .key = "goats_start",
        .member = &Rules::goat_starts,
        .use = FieldUse::written_unless_default,
        .fingerprint = piles_fingerprint,
        .in_words =
            [](const Rules& r) { return count_of(r.goat_starts.piles.points().size(), "pile"); },
    },
    RuleField{
        .key = "first",
        .member = &Rules::first,
        .use = FieldUse::written_unless_default,
    },
    RuleField{
        .key = "kills_compulsory",
        .member = &Rules::kills_compulsory,
        .use = FieldUse::written_unless_default,
        .fingerprint =
            [](const Rules& r) { return std::string(r.kills_compulsory ? " compulsory" : ""); },
        .in_words =
            [](const Rules& r) {
              return std::string(r.kills_compulsory ? "compulsory kills" : "optional kills");
            },
    },
};

}  // namespace

int GoatStarts::tallest() const {
  int above = 0;
  for (const Point point : piles.points()) {
    above = std::max(above, piles.above(point));
  }
  return 1 + above;
}

std::span<const RuleField> rule_table() {
  return rule_fields;
}

std::span<const RuleField> changeable_rules() {
  static const std::vector<RuleField> changeable = [] {
    std::vector<RuleField> rows(rule_fields.begin(), rule_fields.end());
    std::erase_if(rows, [](const RuleField& rule) { return rule.change == nullptr; });
    return rows;
  }();
  return changeable;
}

Rules with_changes(Rules rules, const RuleChanges& changes) {
  for (const RuleField& rule : changeable_rules()) {
    int& number = rules.*std::get<int Rules::*>(rule.member);
    number = (changes.*rule.change).value_or(number);
  }
  return rules;
}

RuleChanges changes_between(const Rules& from, const Rules& to) {
  RuleChanges changes;
  for (const RuleField& rule : changeable_rules()) {
    if (const auto number = std::get<int Rules::*>(rule.member); from.*number != to.*number) {
      changes.*rule.change = to.*number;
    }
  }
  return changes;
}

std::vector<std::string> as_options(const RuleChanges& changes) {
  std::vector<std::string> words;
  for (const RuleField& rule : changeable_rules()) {
    if (const std::optional<int> number = changes.*rule.change) {
      words.insert(words.end(), {std::string(rule.option), std::to_string(*number)});
    }
  }
  return words;
}

}  // namespace bagh
