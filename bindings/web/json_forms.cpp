#include "bindings/web/json_forms.hpp"

#include <array>

#include "analysis/words/game_words.hpp"
#include "analysis/words/play_words.hpp"
#include "bindings/web/open_packs.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/rules/moves.hpp"

namespace bagh::web {
namespace {

Json json_of_point(Point point) {
  return point == no_point ? Json() : Json(index_of(point));
}

}  // namespace

Json json_of(const Message& message) {
  if (message.key.empty()) {
    return message.text.empty() ? Json(message.number) : Json(message.text);
  }
  JsonObject facts;
  for (const auto& [name, value] : message.facts) {
    facts.add(name, json_of(value));
  }
  JsonObject object;
  object.add("key", message.key).add("facts", facts);
  return message.text.empty() ? object : object.add("english", message.text);
}

JsonObject json_of(const Error& error) {
  constexpr std::array kinds{"machine", "input", "not-solved", "damage"};
  const int kind = static_cast<int>(error.kind()) - static_cast<int>(ErrorKind::machine);
  return JsonObject()
      .add("kind", kinds.at(kind))
      .add("code", error.code())
      .add("english", error.what())
      .add("words", json_of(sentence(words_for(error))));
}

Json json_of(const Game& game) {
  const Board& board = game.board();
  const auto place = [&](Point point) {
    const auto& [name, x, y] = board.place(point);
    return JsonObject().add("name", name).add("x", x).add("y", y);
  };
  const auto line = [](const Line& points) { return Json::list(points, json_of_point); };
  return JsonObject()
      .add("name", game.name())
      .add("title", json_of(title_of(game)))
      .add("built_in", find_built_in_game(game.name()) == game)
      .add("rules", rules_key(game))
      .add("points", Json::list(board.points(), place))
      .add("lines", Json::list(board.lines(), line))
      .add("goats", game.goats())
      .add("captures_to_win", game.captures_to_win())
      .add("shed_at_start", game.start().shed)
      .add("has_piles", game.has_piles());
}

Json json_of(const Seating& seating) {
  return JsonObject()
      .add("person", seating.person ? Json(name_of(*seating.person)) : Json())
      .add("level", name_of(seating.level));
}

Json json_of(const Game& game, std::optional<GameResult> result) {
  if (!result) {
    return {};
  }
  return JsonObject()
      .add("winner", name_of(result->winner))
      .add("heading", json_of(heading(words_for(Value{result->winner}))))
      .add("cause", json_of(sentence(cause_of(game, *result))))
      .add("locked", json_of(game_over(game, *result)));
}

Json json_of_main_line(const Record& record) {
  const Game& game = record.game;
  std::vector<Json> steps;
  for (const NodeId id : record.moves.path_to(record.moves.end_of_line())) {
    const MoveTree::Node& node = record.moves[id];
    steps.emplace_back(JsonObject()
                           .add("move", on_board(game, node.move))
                           .add("number", record.moves.number_of(id))
                           .add("position", on_board(game, node.position))
                           .add("comment", node.comment));
  }
  return JsonObject()
      .add("game", json_of(game))
      .add("repetition", name_of(record.repetition))
      .add("start", on_board(game, record.start()))
      .add("from_start", record.start() == game.start())
      .add("steps", Json::list(steps));
}

Json on_board(const Game& game, const Position& position) {
  const auto pile = [&](Point point) {
    return JsonObject().add("point", json_of_point(point)).add("height", position.height(point));
  };
  return JsonObject()
      .add("text", format_position(game, position))
      .add("to_move", name_of(position.to_move))
      .add("tigers", Json::list(position.tigers, json_of_point))
      .add("goats", Json::list(position.goats, json_of_point))
      .add("piles", Json::list(position.goats & position.piles.points(), pile))
      .add("trapped", Json::list(trapped_tigers(game, position), json_of_point))
      .add("shed", position.shed)
      .add("killed", position.killed);
}

Json on_board(const Game& game, Move move) {
  return JsonObject()
      .add("text", format_move(game, move))
      .add("from", json_of_point(move.from))
      .add("to", json_of_point(move.to))
      .add("victim", json_of_point(move.victim));
}

Json on_board(const Game& game, std::span<const Move> moves) {
  return Json::list(moves, [&](Move move) { return on_board(game, move); });
}

}  // namespace bagh::web
