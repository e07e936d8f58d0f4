// The calls of a game in progress. Each rebuilds the game from its record.

#include <utility>

#include "analysis/coach/advice.hpp"
#include "analysis/sounds/sounds.hpp"
#include "analysis/words/game_words.hpp"
#include "analysis/words/play_words.hpp"
#include "bindings/web/calls.hpp"
#include "engine/notation/notation.hpp"
#include "engine/players/draw_policy.hpp"
#include "engine/players/player.hpp"
#include "engine/players/seated_game.hpp"
#include "engine/rules/moves.hpp"

namespace bagh::web {
namespace {

/// A record from elsewhere is a game of two people.
SeatedGame seated_game_of(const Record& record, std::span<const std::string> undone = {}) {
  std::vector<Move> moves;
  Position position = record.moves[record.moves.end_of_line()].position;
  for (const std::string& text : undone) {
    moves.push_back(parse_move(record.game, position, text));
    position = after(record.game, position, moves.back());
  }
  return {LiveGame::from_record(record, moves), seating_of(record).value_or(Seating())};
}

Json saved_game_of(const SeatedGame& seated, std::string date, const OpenPacks& packs) {
  const Game& game = seated.live().game();
  return JsonObject()
      .add("record", format_record(seated.record(std::move(date), packs.is_solved(game))))
      .add("undone", bagh::json_of(game, seated.live().undone()));
}

void play_proposal(SeatedGame& seated, Proposal proposal) {
  if (seated.is_computers_turn()) {
    throw InputError({"computers-turn", "it is the computer's turn"});
  }
  seated.play(seated.live().move_between(proposal.from, proposal.to));
}

/// Only a game against `perfect` waits for the network.
const Oracle* oracle_in(const SeatedGame& seated, OpenPacks& packs) {
  const Game& game = seated.live().game();
  const bool is_exact = seated.seating().person && seated.seating().level == Level::perfect;
  return is_exact || !packs.is_distant(game) ? packs.oracle_for(game) : nullptr;
}

void play_reply(SeatedGame& seated, std::uint64_t seed, OpenPacks& packs) {
  const Game& game = seated.live().game();
  seated.live().check_going_on();
  if (!seated.is_computers_turn()) {
    throw InputError(bad_request, "action");
  }
  const Level level = seated.seating().level;
  const std::int64_t effort = level == Level::perfect
                                  ? effort_within_reach(packs, game, perfect_effort_on_page)
                                  : effort_of(level);
  seated.play_reply(choose_reply(seated.live(), level, {seed, oracle_in(seated, packs), effort}));
}

/// Returns whether the computer then offers a draw.
bool act(SeatedGame& seated, const Request& action, OpenPacks& packs) {
  const Game& game = seated.live().game();
  const std::string& kind = action.text("kind");
  if (kind == "reply") {
    play_reply(seated, action.number("seed"), packs);
    return seated.computer_offers_draw(oracle_in(seated, packs));
  }
  if (kind == "move") {
    play_proposal(seated, action.proposal(game.board()));
  } else if (kind == "undo") {
    seated.undo();
  } else if (kind == "redo") {
    seated.redo();
  } else if (kind == "resign") {
    seated.resign(action.side("side"));
  } else if (kind == "agree-draw") {
    seated.agree_draw();
  } else if (kind != "look") {
    throw InputError(bad_request, "action");
  }
  return false;
}

/// Praise is not worth a game: a person's move stands even if the pack can no longer be read.
bool has_held_perfect(const SeatedGame& seated, OpenPacks& packs) {
  try {
    return seated.live().is_over() && seated.has_held_perfect(oracle_in(seated, packs));
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

Json begin_call(const Request& request, OpenPacks& packs) {
  const Moment moment = request.moment();
  const Game& game = moment.record.game;
  const LiveGame live(game, request.flag("afresh") ? game.start() : moment.position(),
                      moment.record.repetition);
  live.check_going_on();
  return saved_game_of({live, request.part("seating").seating()}, request.text("date"), packs);
}

Json play_call(const Request& request, OpenPacks& packs) {
  const Request saved = request.part("saved");
  const Record record = saved.record();
  SeatedGame seated = seated_game_of(record, saved.texts("undone"));
  const bool offers_draw = act(seated, request.part("action"), packs);

  const Game& game = record.game;
  const LiveGame& live = seated.live();
  const Position& position = live.position();
  const std::optional<Side> person = seated.seating().person;
  const Level level = seated.shown_level(packs.is_solved(game));
  // A file's tags alone do not show that the computer played.
  const bool is_feat = !request.flag("from_file") && has_held_perfect(seated, packs);
  const Prompt prompt = prompt_for(live, person, is_feat, Hand::touch);
  const std::vector<Move> legal = live.is_over() ? std::vector<Move>() : live.allowed_moves();
  return JsonObject()
      .add("saved", saved_game_of(seated, record.tag("Date").value_or(""), packs))
      .add("game", json_of(game))
      .add("repetition", name_of(live.repetition()))
      .add("seating", json_of(seated.seating()))
      .add("playing_level", name_of(level))
      .add("seats", json_of(words_for(Seating{person, level}, live.repetition())))
      .add("position", on_board(game, position))
      .add("last_move", live.last_move() ? on_board(game, *live.last_move()) : Json())
      .add("plies", live.moves().size())
      .add("legal", on_board(game, legal))
      .add("result", json_of(game, live.result()))
      .add("is_computers_turn", seated.is_computers_turn())
      .add("can_undo", seated.can_undo())
      .add("can_redo", live.can_redo())
      .add("offers_draw", offers_draw)
      .add("is_feat", is_feat)
      .add("prompt", JsonObject()
                         .add("heading", json_of(prompt.heading))
                         .add("detail", json_of(prompt.detail))
                         .add("side", prompt.side ? Json(name_of(*prompt.side)) : Json()))
      .add("locked", json_of(why_locked(live, person)));
}

Json prepare_call(const Request& request, OpenPacks& packs) {
  packs.oracle_for(request.record().game);
  return {};
}

Json hint_call(const Request& request, OpenPacks& packs) {
  const LiveGame live = LiveGame::from_record(request.record());
  const Hint found = hint(live, packs.oracle_for(live.game()), {},
                          effort_within_reach(packs, live.game(), effort_of(Level::expert)));
  return JsonObject()
      .add("move", on_board(live.game(), found.move))
      .add("words", json_of(words_for(live.game(), found)));
}

Json coach_call(const Request& request, OpenPacks& packs) {
  const LiveGame live = LiveGame::from_record(request.record());
  const std::optional<Warning> warning =
      live.is_over() ? std::nullopt : coach_warning(live, packs.oracle_for(live.game()));
  return warning ? json_of(warning->words) : Json();
}

Json sound_call(const Request& request, OpenPacks& /*packs*/) {
  return JsonObject()
      .add("rate", samples_a_second)
      .add("samples", Json::list(samples_of(request.choice("sound", all_sounds)),
                                 [](std::int16_t sample) { return int{sample}; }));
}

Json offer_draw_call(const Request& request, OpenPacks& packs) {
  SeatedGame seated = seated_game_of(request.record());
  if (!seated.seating().person) {
    throw InputError(bad_request, "record");
  }
  return json_of(words_for(seated.offer_draw(packs.oracle_for(seated.live().game()))));
}

}  // namespace bagh::web
