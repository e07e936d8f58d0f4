// The calls of a game in progress. Each rebuilds the game from its record.

#include <array>
#include <utility>

#include "bindings/web/calls.hpp"
#include "engine/notation/notation.hpp"
#include "engine/players/advice.hpp"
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
  Json undone = Json::array();
  for (const Move move : seated.live().undone()) {
    undone.push_back(format_move(game, move));
  }
  return object_of(
      {{"record", format_record(seated.record(std::move(date), packs.is_solved(game)))},
       {"undone", undone}});
}

void play_proposal(SeatedGame& seated, Proposal proposal) {
  if (seated.is_computers_turn()) {
    throw InputError({"computers-turn", "it is the computer's turn"});
  }
  seated.play(seated.live().move_between(proposal.from, proposal.to));
}

void play_reply(SeatedGame& seated, std::uint64_t seed, const Oracle* oracle) {
  seated.live().check_going_on();
  if (!seated.is_computers_turn()) {
    throw InputError(bad_request, "action");
  }
  const Level level = seated.seating().level;
  const std::int64_t effort = level == Level::perfect ? perfect_effort_on_page : effort_of(level);
  seated.play_reply(choose_reply(seated.live(), level, {seed, oracle, effort}));
}

/// Returns whether the computer then offers a draw.
bool act(SeatedGame& seated, const Request& action, OpenPacks& packs) {
  const Game& game = seated.live().game();
  const std::string& kind = action.text("kind");
  if (kind == "reply") {
    const Oracle* const oracle = packs.oracle_for(game);
    play_reply(seated, action.number("seed"), oracle);
    return seated.computer_offers_draw(oracle);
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
    return seated.live().is_over() &&
           seated.has_held_perfect(packs.oracle_for(seated.live().game()));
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
  const std::vector<Move> legal = live.is_over() ? std::vector<Move>() : live.allowed_moves();
  return object_of({{"saved", saved_game_of(seated, record.tag("Date").value_or(""), packs)},
                    {"game", json_of(game)},
                    {"repetition", name_of(live.repetition())},
                    {"seating", json_of(seated.seating())},
                    {"playingLevel", name_of(seated.shown_level(packs.is_solved(game)))},
                    {"position", json_of(game, position)},
                    {"lastMove", live.last_move() ? json_of(game, *live.last_move()) : Json()},
                    {"plies", live.moves().size()},
                    {"legal", json_of(game, legal)},
                    {"result", json_or_null(live.result())},
                    {"isComputersTurn", seated.is_computers_turn()},
                    {"canUndo", seated.can_undo()},
                    {"canRedo", live.can_redo()},
                    {"openingLeft", opening_goats_left(game, position)},
                    {"mustKill", must_kill(game, position)},
                    {"hasStoodTwice", !live.is_over() && live.history().would_draw(position)},
                    {"offersDraw", offers_draw},
                    {"heldPerfect", has_held_perfect(seated, packs)}});
}

Json hint_call(const Request& request, OpenPacks& packs) {
  const LiveGame live = LiveGame::from_record(request.record());
  const Hint found = hint(live, packs.oracle_for(live.game()));
  return object_of(
      {{"move", json_of(live.game(), found.move)}, {"value", json_or_null(found.value)}});
}

Json coach_call(const Request& request, OpenPacks& packs) {
  const LiveGame live = LiveGame::from_record(request.record());
  const std::optional<Warning> warning =
      live.is_over() ? std::nullopt : coach_warning(live, packs.oracle_for(live.game()));
  return warning ? object_of({{"value", json_or_null(warning->value)}, {"exact", warning->exact}})
                 : Json();
}

Json offer_draw_call(const Request& request, OpenPacks& packs) {
  SeatedGame seated = seated_game_of(request.record());
  if (!seated.seating().person) {
    throw InputError(bad_request, "record");
  }
  const DrawAnswer answer = seated.offer_draw(packs.oracle_for(seated.live().game()));
  constexpr std::array names{"accepted", "game-over", "goats-in-shed", "expects-to-win",
                             "expects-a-kill"};
  return names.at(static_cast<std::size_t>(answer));
}

}  // namespace bagh::web
