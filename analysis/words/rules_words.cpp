#include "analysis/words/rules_words.hpp"

namespace bagh {
namespace {

Message said_if(bool holds, std::string_view key, std::vector<Message::Fact> facts = {}) {
  return holds ? say(key, std::move(facts)) : Message();
}

RuleInWords rule_of_start(const Game& game) {
  const Position start = game.start();
  const std::vector<Message::Fact> facts{{"side", name_of(start.to_move)},
                                         {"goats", game.goats()},
                                         {"shed", start.shed},
                                         {"standing", start.goats_on_board()},
                                         {"opening", game.opening_goats()}};
  if (start.to_move == Side::goats && start.goats.empty()) {
    return {say("rules.placing"),
            say(game.opening_goats() > 1 ? "rules.opening-text" : "rules.placing-text", facts),
            placing_lesson(game)};
  }
  const bool has_shed = start.shed > 0;
  return {
      say("rules.start"),
      sentences(
          {say("rules.first", facts),
           said_if(!start.goats.empty(), has_shed ? "rules.standing" : "rules.all-standing", facts),
           said_if(game.has_piles(), "rules.piles"), said_if(has_shed, "rules.shed", facts)}),
      has_shed ? placing_lesson(game) : Lesson{start}};
}

}  // namespace

std::vector<RuleInWords> rules_in_words(const Game& game, Repetition repetition, Hand hand) {
  const bool has_ban = repetition == Repetition::ban;
  return {
      rule_of_start(game),
      {say("rules.stepping"),
       sentences({say(game.start().shed > 0 ? "rules.stepping-text" : "rules.stepping-no-shed"),
                  said_if(game.has_piles(), "rules.stepping-piles")}),
       game.has_piles() ? placing_lesson(game) : stepping_lesson(game)},
      {say("rules.killing"),
       sentences({say("rules.killing-text", {{"kills", game.captures_to_win()}}),
                  said_if(game.has_piles(), "rules.killing-piles"),
                  said_if(game.kills_compulsory(), "rules.killing-compulsory")}),
       killing_lesson(game)},
      {say("rules.trapping"), say("rules.trapping-text"), trapping_lesson(game)},
      {say(has_ban ? "rules.ban" : "rules.draws"),
       has_ban ? sentences({say("rules.ban-text"), say("home.strongest")})
               : sentences({say("rules.draws-text"), say("rules.our-choices")})},
      {say("rules.plies"), say("rules.plies-text")},
      {say("rules.moving"), say("rules.moving-text", {{"hand", name_of(hand)}})},
  };
}

}  // namespace bagh
