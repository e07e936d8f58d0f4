#include "engine/rules/rule_table.hpp"

#include <string>
#include <vector>

#include "engine/notation/catalog.hpp"
#include "engine/notation/game_file.hpp"
#include "engine/records/record_reader.hpp"
#include "support/catch.hpp"

namespace bagh {

TEST_CASE("Every rule that can be changed travels in a game file, a tag and an option") {
  const Game usual = built_in_game("len-choa");
  for (const RuleField& rule : changeable_rules()) {
    INFO(rule.key);
    RuleChanges changes;
    changes.*rule.change = 4;
    const Game changed = usual.with(changes);
    CHECK(changed != usual);
    CHECK(changes_between(usual.rules(), changed.rules()) == changes);
    CHECK(as_options(changes) == std::vector<std::string>{std::string(rule.option), "4"});
    CHECK(parse_game(format_game(changed)) == changed);
    const std::string record = format_record(Record(changed));
    CHECK_THAT(record, has(std::string(rule.tag) + " \"4\""));
    CHECK(parse_record(record).game == changed);
  }
}

TEST_CASE("A game is named with just those changes that need another database") {
  const Game game = built_in_game("bagh-bakri");
  CHECK(name_with_changes(game.with({.opening_goats = 2})) == "bagh-bakri");
  CHECK(name_with_changes(game.with({.goats = 18, .captures_to_win = 1})) ==
        "bagh-bakri with 18 goats and 1 kill to win");
}

}  // namespace bagh
