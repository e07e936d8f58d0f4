#include "bindings/web/json_forms.hpp"

#include <array>
#include <string>

#include "bindings/web/open_packs.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/notation.hpp"
#include "engine/rules/moves.hpp"

namespace bagh::web {
namespace {

Json json_of_point(Point point) {
  return point == no_point ? Json() : Json(index_of(point));
}

template <typename Points>
Json json_of_points(const Points& points) {
  Json list = Json::array();
  for (const Point point : points) {
    list.push_back(json_of_point(point));
  }
  return list;
}

Json json_of_fact(const FactValue& value) {
  if (const auto* number = std::get_if<std::int64_t>(&value)) {
    return *number;
  }
  if (const auto* text = std::get_if<std::string>(&value)) {
    return *text;
  }
  if (const auto* reason = std::get_if<std::error_code>(&value)) {
    return reason->message();
  }
  return json_of(*std::get<std::shared_ptr<const Error>>(value));
}

}  // namespace

Json object_of(std::initializer_list<Member> members) {
  Json object = Json::object();
  for (const Member& member : members) {
    object[member.key] = member.value;
  }
  return object;
}

Json json_of(const Error& error) {
  constexpr std::array kinds{"machine", "input", "not-solved", "damage"};
  Json facts = Json::object();
  for (const Fact& fact : error.facts()) {
    facts[std::string(fact.name)] = json_of_fact(fact.value);
  }
  const int kind = static_cast<int>(error.kind()) - static_cast<int>(ErrorKind::machine);
  return object_of({{"kind", kinds.at(kind)},
                    {"code", error.code()},
                    {"facts", facts},
                    {"english", error.what()}});
}

Json json_of(const Game& game) {
  Json points = Json::array();
  for (const Point point : game.board().points()) {
    const Place& place = game.board().place(point);
    points.push_back(object_of({{"name", place.name}, {"x", place.x}, {"y", place.y}}));
  }
  Json lines = Json::array();
  for (const Line& line : game.board().lines()) {
    lines.push_back(json_of_points(line));
  }
  return object_of({{"name", game.name()},
                    {"title", title_of(game)},
                    {"builtIn", find_built_in_game(game.name()) == game},
                    {"rules", rules_key(game)},
                    {"points", points},
                    {"lines", lines},
                    {"tigers", game.tigers()},
                    {"goats", game.goats()},
                    {"capturesToWin", game.captures_to_win()},
                    {"openingGoats", game.opening_goats()},
                    {"shedAtStart", game.start().shed},
                    {"hasPiles", game.has_piles()},
                    {"first", name_of(game.rules().first)},
                    {"killsCompulsory", game.kills_compulsory()}});
}

Json json_of(const Seating& seating) {
  return object_of({{"person", seating.person ? Json(name_of(*seating.person)) : Json()},
                    {"level", name_of(seating.level)}});
}

Json json_of(GameResult result) {
  constexpr std::array causes{"last-kill",   "tigers-trapped", "goats-blocked", "repetition",
                              "resignation", "agreement",      "ban",           "adjudication",
                              "forfeit",     "stated"};
  return object_of({{"winner", json_of(result.winner)},
                    {"cause", causes.at(static_cast<std::size_t>(result.cause))}});
}

Json json_of(Value value) {
  return object_of({{"winner", json_of(value.winner)}, {"plies", number_or_null(value.plies)}});
}

Json json_of(Winner winner) {
  return name_of(winner);
}

Json json_of(const Game& game, const Position& position) {
  Json piles = Json::array();
  for (const Point point : position.goats & position.piles.points()) {
    piles.push_back(
        object_of({{"point", json_of_point(point)}, {"height", position.height(point)}}));
  }
  return object_of({{"text", format_position(game, position)},
                    {"toMove", name_of(position.to_move)},
                    {"tigers", json_of_points(position.tigers)},
                    {"goats", json_of_points(position.goats)},
                    {"piles", piles},
                    {"trapped", json_of_points(trapped_tigers(game, position))},
                    {"shed", position.shed},
                    {"killed", position.killed}});
}

Json json_of(const Game& game, Move move) {
  return object_of({{"text", format_move(game, move)},
                    {"from", json_of_point(move.from)},
                    {"to", json_of_point(move.to)},
                    {"victim", json_of_point(move.victim)}});
}

Json json_of(const Game& game, std::span<const Move> moves) {
  Json list = Json::array();
  for (const Move move : moves) {
    list.push_back(json_of(game, move));
  }
  return list;
}

}  // namespace bagh::web
