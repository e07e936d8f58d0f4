#include "engine/notation/game_file.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>
#include <variant>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "engine/rules/value.hpp"
#include "io/errors.hpp"
#include "io/files.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

using nlohmann::json;

constexpr ErrorCode in_game_field{"in-game-field", "{place}: {cause}"};
constexpr ErrorCode point_repeated{"point-repeated", "{point} is repeated"};

struct GameList {
  std::string_view item;
  CodeWith<0> not_a_list;
  CodeWith<3> wrong_length;
};

constexpr GameList list_of_points{
    "point",
    {"not-a-list-of-points", "expected a list of points in [ ]"},
    {"wrong-number-of-points", "expected {least} to {most} points, not {count}"}};
constexpr GameList list_of_lines{
    "line",
    {"not-a-list-of-lines", "expected a list of lines in [ ]"},
    {"wrong-number-of-lines", "expected {least} to {most} lines, not {count}"}};

/// A piece of the file, with the way to it: "lines, line 1, point 4".
struct GameField {
  const json& value;
  std::string where;

  template <typename... Facts>
  [[noreturn]] void refuse(CodeWith<sizeof...(Facts)> code, const Facts&... facts) const {
    const InputError mistake(code, facts...);
    throw where.empty() ? mistake : InputError(in_game_field, where, mistake);
  }

  void expect_fields(const std::vector<std::string>& known) const {
    const auto all = [&] { return fmt::format("{}", fmt::join(known, ", ")); };
    if (!value.is_object()) {
      refuse({"not-an-object", "expected an object with the fields {fields}"}, all());
    }
    for (const auto& item : value.items()) {
      if (std::ranges::find(known, item.key()) != known.end()) {
        continue;
      }
      const std::vector<std::string> near = nearest_words(item.key(), known);
      if (near.empty()) {
        refuse({"unknown-field", "unknown field {text:quoted}; the fields are {fields}"},
               item.key(), all());
      }
      refuse({"misspelt-field", "unknown field {text:quoted}; did you mean {field:quoted}?"},
             item.key(), near.front());
    }
  }

  GameField operator[](const std::string& name) const {
    if (!value.contains(name)) {
      refuse({"field-missing", "the field {field:quoted} is missing"}, name);
    }
    return {value[name], where.empty() ? name : fmt::format("{}, {}", where, name)};
  }

  std::vector<GameField> items(const GameList& list, std::size_t least, std::size_t most) const {
    if (!value.is_array()) {
      refuse(list.not_a_list);
    }
    if (value.size() < least || value.size() > most) {
      refuse(list.wrong_length, least, most, value.size());
    }
    std::vector<GameField> fields;
    for (const json& item : value) {
      fields.push_back({item, fmt::format("{}, {} {}", where, list.item, fields.size() + 1)});
    }
    return fields;
  }

  std::string text() const {
    if (!value.is_string()) {
      refuse({"field-not-text", "expected text in double quotes"});
    }
    return std::string(trim(value.get_ref<const std::string&>()));
  }

  double number() const {
    if (!value.is_number() || std::abs(value.get<double>()) > 1e6) {
      refuse({"field-not-a-number", "expected a number, without quotes, from -1000000 to 1000000"});
    }
    return value.get<double>();
  }

  int count() const {
    if (std::floor(number()) != number()) {
      refuse({"field-not-whole", "expected a whole number"});
    }
    return static_cast<int>(number());
  }
};

json parse_strict_json(std::string_view text) {
  constexpr int deepest = 8;
  std::vector<std::set<std::string>> keys(deepest + 1);
  const auto check = [&](int depth, json::parse_event_t event, const json& parsed) {
    if (depth >= deepest) {
      throw InputError({"game-file-too-deep", "lists are nested deeper than a game file's"});
    }
    if (event == json::parse_event_t::object_start) {
      keys[depth + 1].clear();
    }
    if (event == json::parse_event_t::key && !keys[depth].insert(parsed).second) {
      throw InputError({"field-given-twice", "the field {field:quoted} is given twice"},
                       parsed.get<std::string>());
    }
    return true;
  };
  try {
    return json::parse(text, check, /*allow_exceptions=*/true, /*ignore_comments=*/true);
  } catch (const json::exception& error) {
    // The library's words follow its "[json.exception.parse_error.101] ".
    const std::string_view words = error.what();
    throw InputError({"not-json", "not JSON: {reason}"}, words.substr(words.find(' ') + 1, 200));
  }
}

std::vector<Place> read_places(const GameField& list) {
  std::vector<Place> places;
  for (const GameField& point : list.items(list_of_points, 2, max_points)) {
    point.expect_fields({"name", "x", "y"});
    Place place{to_upper(point["name"].text()), point["x"].number(), point["y"].number()};
    if (place.name.size() < 2 || place.name.size() > 4 || !is_letter(place.name.front()) ||
        !parse_count(std::string_view(place.name).substr(1))) {
      point.refuse({"bad-point-name", "{text:quoted} is not a letter and a number, like A1"},
                   place.name);
    }
    for (const Place& earlier : places) {
      if (earlier.name == place.name) {
        point.refuse(point_repeated, place.name);
      }
      if (earlier.x == place.x && earlier.y == place.y) {
        point.refuse({"points-coincide", "{point} is drawn on top of {other}"}, place.name,
                     earlier.name);
      }
    }
    places.push_back(std::move(place));
  }
  return places;
}

Point find_point(const GameField& field, const std::vector<Place>& places, std::string_view name) {
  const auto found = std::ranges::find(places, to_upper(name), &Place::name);
  if (found == places.end()) {
    field.refuse({"unknown-point", "unknown point {text:quoted}"}, name);
  }
  return point_at(static_cast<int>(found - places.begin()));
}

std::vector<Point> read_points(const GameField& list, const std::vector<Place>& places,
                               std::size_t least) {
  std::vector<Point> points;
  for (const GameField& item : list.items(list_of_points, least, max_points)) {
    const Point point = find_point(item, places, item.text());
    if (std::ranges::find(points, point) != points.end()) {
      item.refuse(point_repeated, places[index_of(point)].name);
    }
    points.push_back(point);
  }
  return points;
}

std::string read_game_name(const GameField& field) {
  std::string name = field.text();
  if (name.empty() || name.size() > 200 || printable(name) != name) {
    field.refuse({"bad-game-name", "expected 1 to 200 bytes of text, with no control characters"});
  }
  return name;
}

template <typename Points>
std::string format_point_list(const Board& board, const Points& points) {
  std::vector<std::string> names;
  std::ranges::transform(points, std::back_inserter(names),
                         [&](Point point) { return board.name(point); });
  return fmt::format("[\"{}\"]", fmt::join(names, "\", \""));
}

// Each type in the rule table has a `read_rule` and a `format_rule`.

void read_rule(const GameField& field, const std::vector<Place>& /*places*/, int& number) {
  number = field.count();
}

std::string format_rule(const Board& /*board*/, int number) {
  return std::to_string(number);
}

void read_rule(const GameField& field, const std::vector<Place>& places, PointSet& points) {
  for (const Point point : read_points(field, places, 1)) {
    points = points.with(point);
  }
}

std::string format_rule(const Board& board, PointSet points) {
  return format_point_list(board, points);
}

void read_rule(const GameField& field, const std::vector<Place>& places, GoatStarts& starts) {
  if (!field.value.is_object()) {
    field.refuse({"not-points-with-goats", "expected points with their goats, such as {example}"},
                 R"({"B2": 5, "A3": 1})");
  }
  PointSet named;
  for (const auto& item : field.value.items()) {
    const Point point = find_point(field, places, trim(item.key()));
    if (named.contains(point)) {
      field.refuse(point_repeated, places[index_of(point)].name);
    }
    named = named.with(point);
    const GameField goats = field[item.key()];
    if (goats.count() < 1 || goats.count() > Piles::max_height) {
      goats.refuse({"bad-goats-on-point", "expected 1 to {most} goats, not {count}"},
                   Piles::max_height, goats.count());
    }
    starts = {named, starts.piles.with(point, goats.count() - 1)};
  }
}

std::string format_rule(const Board& board, const GoatStarts& starts) {
  std::vector<std::string> items;
  for (const Point point : starts.points) {
    items.push_back(fmt::format(R"("{}": {})", board.name(point), 1 + starts.piles.above(point)));
  }
  return fmt::format("{{{}}}", fmt::join(items, ", "));
}

void read_rule(const GameField& field, const std::vector<Place>& /*places*/, Side& side) {
  const std::string name = to_lower(field.text());
  if (name != name_of(Side::tigers) && name != name_of(Side::goats)) {
    field.refuse({"field-not-a-side", R"(expected "goats" or "tigers", not {text:quoted})"},
                 field.text());
  }
  side = name == name_of(Side::tigers) ? Side::tigers : Side::goats;
}

std::string format_rule(const Board& /*board*/, Side side) {
  return fmt::format(R"("{}")", name_of(side));
}

void read_rule(const GameField& field, const std::vector<Place>& /*places*/, bool& holds) {
  if (!field.value.is_boolean()) {
    field.refuse({"field-not-true-or-false", "expected true or false, without quotes"});
  }
  holds = field.value.get<bool>();
}

std::string format_rule(const Board& /*board*/, bool holds) {
  return holds ? "true" : "false";
}

Rules read_rules(const GameField& file, const std::vector<Place>& places) {
  Rules rules;
  for (const RuleField& rule : rule_table()) {
    if (const std::string key(rule.key);
        rule.use == FieldUse::required || file.value.contains(key)) {
      std::visit([&](auto member) { read_rule(file[key], places, rules.*member); }, rule.member);
    }
  }
  return rules;
}

std::vector<std::string> game_file_fields() {
  std::vector<std::string> fields{"name"};
  for (const RuleField& rule : rule_table()) {
    fields.emplace_back(rule.key);
  }
  fields.insert(fields.end(), {"points", "lines"});
  return fields;
}

}  // namespace

Game parse_game(std::string_view json, const std::string& path) {
  if (json.size() > max_game_file_bytes) {
    throw InputError({"game-file-too-long", "a game file has at most {limit:bytes}"},
                     max_game_file_bytes);
  }
  const nlohmann::json document = parse_strict_json(json);
  const GameField file{document, ""};
  file.expect_fields(game_file_fields());

  const std::vector<Place> places = read_places(file["points"]);
  std::vector<Line> lines;
  for (const GameField& line : file["lines"].items(list_of_lines, 1, 500)) {
    lines.push_back(read_points(line, places, 2));
  }
  for (std::size_t i = 0; i < places.size(); ++i) {
    const Point point = point_at(static_cast<int>(i));
    if (std::ranges::none_of(lines, [&](const Line& line) {
          return std::ranges::find(line, point) != line.end();
        })) {
      file["points"].items(list_of_points, 2, max_points)[i].refuse(
          {"point-on-no-line", "{point} is on no line"}, places[i].name);
    }
  }
  const Rules rules = read_rules(file, places);
  return {read_game_name(file["name"]), std::make_shared<const Board>(places, std::move(lines)),
          rules, path};
}

Game read_game_file(const std::filesystem::path& path) {
  const std::string json = read_text_file(path, max_game_file_bytes);
  try {
    return parse_game(json, path.string());
  } catch (const InputError& error) {
    throw InputError({"in-game-file", "{file}: {cause}"}, path.string(), error);
  }
}

std::string format_game(const Game& game) {
  const Board& board = game.board();
  std::vector<std::string> rules;
  for (const RuleField& rule : rule_table()) {
    const auto value = [&](auto member) { return format_rule(board, game.rules().*member); };
    const auto is_default = [&](auto member) { return game.rules().*member == Rules().*member; };
    if (rule.use != FieldUse::written_unless_default || !std::visit(is_default, rule.member)) {
      rules.push_back(fmt::format(R"("{}": {})", rule.key, std::visit(value, rule.member)));
    }
  }
  std::vector<std::string> points;
  for (const Point point : board.points()) {
    const Place& place = board.place(point);
    points.push_back(
        fmt::format(R"({{"name": "{}", "x": {}, "y": {}}})", place.name, place.x, place.y));
  }
  std::vector<std::string> lines;
  for (const Line& line : board.lines()) {
    lines.push_back(format_point_list(board, line));
  }
  return fmt::format(R"({{
  "name": {},
  {},
  "points": [
    {}
  ],
  "lines": [
    {}
  ]
}}
)",
                     json(game.name()).dump(), fmt::join(rules, ",\n  "),
                     fmt::join(points, ",\n    "), fmt::join(lines, ",\n    "));
}

std::string format_game_on_one_line(const Game& game) {
  return nlohmann::ordered_json::parse(format_game(game)).dump();
}

}  // namespace bagh
