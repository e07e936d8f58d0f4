#include "db/store/handover.hpp"

#include <algorithm>
#include <utility>

#include "db/store/location.hpp"
#include "db/store/open.hpp"
#include "engine/notation/game_file.hpp"
#include "engine/rules/rule_table.hpp"
#include "io/text.hpp"

namespace bagh {

std::optional<std::string> Handover::option(const std::string& name) const {
  const auto found = options.find(name);
  return found != options.end() ? std::optional(found->second) : std::nullopt;
}

std::vector<std::string> as_words(const Handover& handover) {
  std::vector<std::string> words = as_options(handover.games.changes());
  words.insert(words.end(), {"--db", handover.root});
  // The game itself, as its file may have been a pipe.
  if (handover.games.is_named()) {
    words.insert(words.end(), {"--game-json", format_game_on_one_line(handover.games.game())});
  }
  for (const auto& [name, value] : handover.options) {
    words.insert(words.end(), {name, value});
  }
  return words;
}

std::optional<Handover> read_handover(std::span<const std::string> words,
                                      std::initializer_list<std::string_view> names) {
  std::map<std::string, std::string> options;
  for (std::size_t i = 0; i + 1 < words.size(); i += 2) {
    options[words[i]] = words[i + 1];
  }
  const auto take = [&](std::string_view name) {
    const auto taken = options.extract(std::string(name));
    return taken ? std::optional(taken.mapped()) : std::nullopt;
  };
  const std::optional<std::string> db = take("--db");
  const std::optional<std::string> json = take("--game-json");
  RuleChanges changes;
  for (const RuleField& rule : changeable_rules()) {
    changes.*rule.change = parse_count(take(rule.option).value_or(""));
  }
  const auto is_known = [&](const auto& option) {
    return std::ranges::find(names, option.first) != names.end();
  };
  if (words.size() % 2 != 0 || !std::ranges::all_of(options, is_known)) {
    return std::nullopt;
  }
  return Handover{json ? GameChoice(parse_game(*json), changes) : unnamed_game(db, changes),
                  database_root(db), std::move(options)};
}

}  // namespace bagh
