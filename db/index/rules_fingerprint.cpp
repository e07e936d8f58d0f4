#include "db/index/rules_fingerprint.hpp"

#include <fmt/format.h>

#include "db/index/hash.hpp"
#include "io/text.hpp"

namespace bagh {

RulesFingerprint RulesFingerprint::of(const Game& game) {
  const Board& board = game.board();
  std::string text = std::to_string(board.size());
  for (const RuleField& rule : rule_table()) {
    text += rule.fingerprint != nullptr ? rule.fingerprint(game.rules()) : "";
  }
  for (const Point point : board.points()) {
    text += fmt::format(";{}", board.steps(point).bits());
    for (const Jump jump : board.jumps(point)) {
      text += fmt::format(" {}>{}", index_of(jump.over), index_of(jump.to));
    }
  }
  return {hash_text(text), board.size(), game.tigers(), game.goats(), game.captures_to_win()};
}

std::string describe(const RulesFingerprint& rules) {
  return fmt::format("{}, {}, {}, {} to win", count_of(rules.points, "point"),
                     count_of(rules.tigers, "tiger"), count_of(rules.goats, "goat"),
                     count_of(rules.captures_to_win, "kill"));
}

}  // namespace bagh
