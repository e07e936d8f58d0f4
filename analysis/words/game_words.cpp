#include "analysis/words/game_words.hpp"

#include <algorithm>
#include <array>

#include "engine/notation/catalog.hpp"
#include "engine/notation/notation.hpp"

namespace bagh {

Message title_of(const Game& game, Repetition repetition) {
  Message title = game.name();
  if (std::ranges::count(catalog(), game.name(), &CatalogEntry::name) > 0) {
    title = say("game." + game.name());
    title = built_in_game(game.name()) == game ? title : say("title.varied", {{"title", title}});
  }
  return repetition == Repetition::ban ? say("title.with-ban", {{"title", title}}) : title;
}

Message words_for(Level level, Repetition repetition, bool is_locked) {
  const Message name = say("level." + std::string(name_of(level, repetition)));
  return is_locked ? say("home.locked", {{"level", name}}) : name;
}

Message stand_in_note() {
  return say("home.stand-in", {{"level", words_for(stand_in_level, Repetition::draw)}});
}

Message manner_of(Level level, Repetition repetition) {
  return say("manner." + std::string(name_of(level, repetition)));
}

Message words_for(const Seating& seating, Repetition repetition) {
  const Message seats =
      seating.person ? say("play.as", {{"side", name_of(*seating.person)},
                                       {"level", words_for(seating.level_met(), repetition)}})
                     : say("play.two-players");
  return repetition == Repetition::ban ? say("play.under-ban", {{"seats", seats}}) : seats;
}

Message progress_of(const Record& record) {
  // A record need not state a draw by repetition.
  const bool is_repeated = history_of(record, record.moves.end_of_line()).is_drawn();
  const std::optional<Winner> result =
      result_of(record) || !is_repeated ? result_of(record) : Winner::draw;
  const int plies = record.moves[record.moves.end_of_line()].ply;
  return result ? say("games.finished", {{"winner", name_of(*result)}, {"plies", plies}})
                : say("games.going-on", {{"plies", plies}});
}

Message words_for(Side side) {
  return say(side == Side::tigers ? "side.tigers" : "side.goats");
}

Message to_move(Side side) {
  return say("play.to-move", {{"side", name_of(side)}});
}

Message goats_in_play(const Game& game, const Position& position) {
  return say("board.goats-in-play",
             {{"piles", game.has_piles()},
              {"count", game.has_piles() ? position.goats_on_board() : position.shed},
              {"killed", position.killed},
              {"limit", game.captures_to_win()}});
}

Message words_for(Value value) {
  if (value.forced_kills) {
    return say("value.draw-with-kills", {{"kills", *value.forced_kills}});
  }
  if (value.winner != Winner::draw && value.plies) {
    return say("value.win-in", {{"side", name_of(value.winner)}, {"plies", *value.plies}});
  }
  return say("value.result", {{"winner", name_of(value.winner)}});
}

Message goats_to_spare(const Game& game, Value value) {
  return value.forced_kills
             ? say("value.spare", {{"count", game.captures_to_win() - 1 - *value.forced_kills}})
             : Message();
}

Message badge_for(Value value, Value best) {
  if (value.winner == Winner::draw) {
    return draw_label(value, best);
  }
  return say("badge.win", {{"side", name_of(value.winner)},
                           {"plies", value.plies ? Message(*value.plies) : Message()}});
}

Message concession(Side mover, int kills) {
  return say("value.concession", {{"side", name_of(mover)}, {"kills", kills}});
}

Message with_ban_caveat(Message words, Repetition repetition) {
  return repetition == Repetition::ban ? say("value.ignoring-ban", {{"words", std::move(words)}})
                                       : words;
}

Message cause_of(const Game& game, GameResult result) {
  constexpr std::array keys{"cause.last-kill",  "cause.tigers-trapped", "cause.goats-blocked",
                            "cause.repetition", "cause.resignation",    "cause.agreement",
                            "cause.ban",        "cause.adjudication",   "cause.forfeit",
                            "cause.stated"};
  const Side loser = result.winner == Winner::tigers ? Side::goats : Side::tigers;
  return say(keys.at(static_cast<std::size_t>(result.cause)),
             {{"loser", name_of(loser)}, {"count", game.captures_to_win()}});
}

Message words_for(const Game& game, GameResult result) {
  return say("join.reason",
             {{"What", words_for(Value{result.winner})}, {"why", cause_of(game, result)}});
}

Message any_of(const Game& game, std::span<const Move> moves) {
  std::vector<Message> names;
  for (const Move move : moves) {
    names.emplace_back(format_move(game, move));
  }
  return any_of(names);
}

}  // namespace bagh
