#include "db/index/rules_fingerprint.hpp"

#include <fmt/format.h>

#include "db/index/hash.hpp"
#include "io/text.hpp"

namespace bagh {

int spare_goats(const Game& game) {
  const GoatStarts& starts = game.rules().goat_starts;
  const int lacking = game.pile_points().size() * (starts.tallest() - 1) - starts.piles.above();
  return lacking == 1 ? 1 : 0;
}

RulesFingerprint RulesFingerprint::of(const Game& game) {
  const Board& board = game.board();
  Rules rules = game.rules();
  rules.goats += spare_goats(game);
  rules.captures_to_win += spare_goats(game);
  std::string text = std::to_string(board.size());
  for (const RuleField& rule : rule_table()) {
    text += rule.fingerprint != nullptr ? rule.fingerprint(rules) : "";
  }
  for (const Point point : board.points()) {
    text += fmt::format(";{}", board.steps(point).bits());
    for (const Jump jump : board.jumps(point)) {
      text += fmt::format(" {}>{}", index_of(jump.over), index_of(jump.to));
    }
  }
  return {hash_text(text),
          board.size(),
          game.tigers(),
          rules.goats,
          rules.captures_to_win,
          game.pile_points().size(),
          rules.goat_starts.tallest(),
          rules.kills_compulsory};
}

std::string describe_rules(const RulesFingerprint& rules, int spare) {
  return fmt::format("{}, {}, {}{}, {} to win{}", count_of(rules.points, "point"),
                     count_of(rules.tigers, "tiger"), count_of(rules.goats - spare, "goat"),
                     rules.piles > 0 ? " with " + count_of(rules.piles, "pile") : "",
                     count_of(rules.captures_to_win - spare, "kill"),
                     rules.kills_compulsory ? ", kills compulsory" : "");
}

std::string describe_rules(const Game& game) {
  return describe_rules(RulesFingerprint::of(game), spare_goats(game));
}

}  // namespace bagh
