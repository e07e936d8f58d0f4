// The options that every command takes.
#pragma once

#include <optional>
#include <string>

#include "cli/command.hpp"

namespace bagh {

struct SharedOptions {
  std::optional<std::string> game;
  std::optional<std::string> db;
  RuleChanges changes;

  void declare(Arguments& arguments) {
    arguments.text("--game", "NAME|FILE", game, "A built-in game or a game file (bagh-bakri)");
    arguments.text("--db", "DIR|FILE", db,
                   "The databases' folder, or a pack ($BAGH_DB, ~/.local/share/bagh)");
    for (const RuleField& rule : changeable_rules()) {
      arguments.number(std::string(rule.option), changes.*rule.change, std::string(rule.help), 1,
                       max_points - 1);
    }
  }

  GameChoice choice(bool takes_packs) const;
};

/// What a user types after a command to choose this game and root: " --game bagh-chal", or nothing.
std::string options_for(const Game& game, const std::filesystem::path& root);

}  // namespace bagh
