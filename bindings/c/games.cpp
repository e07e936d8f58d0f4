#include <algorithm>
#include <iterator>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "boundary.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/game_file.hpp"
#include "handles.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

const RuleField& changeable_rule(std::string_view key) {
  const std::span<const RuleField> rules = changeable_rules();
  if (const auto found = std::ranges::find(rules, key, &RuleField::key); found != rules.end()) {
    return *found;
  }
  std::vector<std::string_view> keys;
  std::ranges::transform(rules, std::back_inserter(keys), &RuleField::key);
  throw InputError({"not-a-changeable-rule", "{text:quoted} cannot be changed; these can: {rules}"},
                   key, fmt::format("{}", fmt::join(keys, ", ")));
}

RuleChanges read_rule_changes(const char* const* words) {
  RuleChanges changes;
  for (; words[0] != nullptr; words += 2) {
    const RuleField& rule = changeable_rule(words[0]);
    if (words[1] == nullptr) {
      throw InputError({"rule-without-value", "the rule {rule} has no value"}, rule.key);
    }
    const std::optional<int> number = parse_count(words[1]);
    if (!number) {
      throw InputError({"rule-not-a-count", "the rule {rule} needs a count, not {text:quoted}"},
                       rule.key, words[1]);
    }
    changes.*rule.change = number;
  }
  return changes;
}

}  // namespace
}  // namespace bagh

using bagh::give;
using bagh::required;

const char* bagh_version() {
  return BAGH_VERSION;
}

bagh_game::bagh_game(const bagh::Game& of) : game(of), json(bagh::format_game(of)) {}

bagh_error* bagh_game_open(const char* name_or_path, bagh_game** game) {
  return give(game, "game", [&] {
    return new bagh_game(bagh::load_game(required(name_or_path, "name_or_path")));
  });
}

bagh_error* bagh_game_parse(const char* json, bagh_game** game) {
  return give(game, "game",
              [&] { return new bagh_game(bagh::parse_game(required(json, "json"))); });
}

bagh_error* bagh_game_with(const bagh_game* game, const char* const* changes, bagh_game** changed) {
  return give(changed, "changed", [&] {
    const bagh::Game& unchanged = required(game, "game")->game;
    return new bagh_game(unchanged.with(bagh::read_rule_changes(required(changes, "changes"))));
  });
}

const char* bagh_game_name(const bagh_game* game) {
  return game != nullptr ? game->game.name().c_str() : nullptr;
}

const char* bagh_game_json(const bagh_game* game) {
  return game != nullptr ? game->json.c_str() : nullptr;
}

void bagh_game_free(bagh_game* game) {
  delete game;
}
