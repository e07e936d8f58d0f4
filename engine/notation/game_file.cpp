#include "engine/notation/game_file.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "io/errors.hpp"
#include "io/files.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

using nlohmann::json;

/// A piece of the file, with the words that say where it is.
struct GameField {
  const json& value;
  std::string where;

  [[noreturn]] void refuse(std::string_view mistake) const {
    throw InputError(where.empty() ? std::string(mistake) : fmt::format("{}: {}", where, mistake));
  }

  void expect_fields(const std::vector<std::string>& known) const {
    if (!value.is_object()) {
      refuse(fmt::format("expected an object with the fields {}", fmt::join(known, ", ")));
    }
    for (const auto& item : value.items()) {
      if (std::ranges::find(known, item.key()) == known.end()) {
        const std::vector<std::string> near = nearest_words(item.key(), known);
        refuse(fmt::format("unknown field {}; {}", in_quotes(item.key()),
                           near.empty() ? fmt::format("the fields are {}", fmt::join(known, ", "))
                                        : fmt::format("did you mean '{}'?", near.front())));
      }
    }
  }

  GameField operator[](const std::string& name) const {
    if (!value.contains(name)) {
      refuse(fmt::format("the field '{}' is missing", name));
    }
    return {value[name], where.empty() ? name : fmt::format("{}, {}", where, name)};
  }

  std::vector<GameField> items(std::string_view noun, std::size_t least, std::size_t most) const {
    if (!value.is_array()) {
      refuse(fmt::format("expected a list of {}s in [ ]", noun));
    }
    if (value.size() < least || value.size() > most) {
      refuse(fmt::format("expected {} to {} {}s, not {}", least, most, noun, value.size()));
    }
    std::vector<GameField> fields;
    for (const json& item : value) {
      fields.push_back({item, fmt::format("{}, {} {}", where, noun, fields.size() + 1)});
    }
    return fields;
  }

  std::string text() const {
    if (!value.is_string()) {
      refuse("expected text in double quotes");
    }
    return std::string(trim(value.get_ref<const std::string&>()));
  }

  double number() const {
    if (!value.is_number() || std::abs(value.get<double>()) > 1e6) {
      refuse("expected a number, without quotes, from -1000000 to 1000000");
    }
    return value.get<double>();
  }

  int count() const {
    if (std::floor(number()) != number()) {
      refuse("expected a whole number");
    }
    return static_cast<int>(number());
  }
};

json parse_strict_json(std::string_view text) {
  constexpr int deepest = 8;
  std::vector<std::set<std::string>> keys(deepest + 1);
  const auto check = [&](int depth, json::parse_event_t event, const json& parsed) {
    if (depth >= deepest) {
      throw InputError("lists are nested deeper than a game file's");
    }
    if (event == json::parse_event_t::object_start) {
      keys[depth + 1].clear();
    }
    if (event == json::parse_event_t::key && !keys[depth].insert(parsed).second) {
      throw InputError(
          fmt::format("the field {} is given twice", in_quotes(parsed.get<std::string>())));
    }
    return true;
  };
  try {
    return json::parse(text, check, /*allow_exceptions=*/true, /*ignore_comments=*/true);
  } catch (const json::exception& error) {
    const std::string_view message = error.what();
    throw InputError("not JSON: " + printable(message.substr(message.find(' ') + 1, 200)));
  }
}

std::vector<Place> read_places(const GameField& list) {
  std::vector<Place> places;
  for (const GameField& point : list.items("point", 2, max_points)) {
    point.expect_fields({"name", "x", "y"});
    Place place{to_upper(point["name"].text()), point["x"].number(), point["y"].number()};
    if (place.name.size() < 2 || place.name.size() > 4 || !is_letter(place.name.front()) ||
        !parse_count(std::string_view(place.name).substr(1))) {
      point.refuse(fmt::format("{} is not a letter and a number, like A1", in_quotes(place.name)));
    }
    for (const Place& earlier : places) {
      if (earlier.name == place.name) {
        point.refuse(fmt::format("{} is repeated", place.name));
      }
      if (earlier.x == place.x && earlier.y == place.y) {
        point.refuse(fmt::format("{} is drawn on top of {}", place.name, earlier.name));
      }
    }
    places.push_back(std::move(place));
  }
  return places;
}

std::vector<Point> read_points(const GameField& list, const std::vector<Place>& places,
                               std::size_t least) {
  std::vector<Point> points;
  for (const GameField& item : list.items("point", least, max_points)) {
    const auto found = std::ranges::find(places, to_upper(item.text()), &Place::name);
    if (found == places.end()) {
      item.refuse(fmt::format("unknown point {}", in_quotes(item.text())));
    }
    const Point point = point_at(static_cast<int>(found - places.begin()));
    if (std::ranges::find(points, point) != points.end()) {
      item.refuse(fmt::format("{} is repeated", found->name));
    }
    points.push_back(point);
  }
  return points;
}

std::string read_game_name(const GameField& field) {
  std::string name = field.text();
  if (name.empty() || name.size() > 200 || printable(name) != name) {
    field.refuse("expected 1 to 200 bytes of text, with no control characters");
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

}  // namespace

Game parse_game(std::string_view json, const std::string& path) {
  if (json.size() > max_game_file_bytes) {
    throw InputError("a game file has at most " + format_bytes(max_game_file_bytes));
  }
  const nlohmann::json document = parse_strict_json(json);
  const GameField file{document, ""};
  file.expect_fields(
      {"name", "tigers", "goats", "captures_to_win", "opening_goats", "points", "lines"});

  const std::vector<Place> places = read_places(file["points"]);
  std::vector<Line> lines;
  for (const GameField& line : file["lines"].items("line", 1, 500)) {
    lines.push_back(read_points(line, places, 2));
  }
  for (std::size_t i = 0; i < places.size(); ++i) {
    const Point point = point_at(static_cast<int>(i));
    if (std::ranges::none_of(lines, [&](const Line& line) {
          return std::ranges::find(line, point) != line.end();
        })) {
      throw InputError(fmt::format("points, point {}: {} is on no line", i + 1, places[i].name));
    }
  }
  PointSet tigers;
  for (const Point point : read_points(file["tigers"], places, 1)) {
    tigers = tigers.with(point);
  }
  return {read_game_name(file["name"]),
          std::make_shared<const Board>(places, std::move(lines)),
          tigers,
          {file["goats"].count(), file["captures_to_win"].count(),
           document.contains("opening_goats") ? file["opening_goats"].count() : 1},
          path};
}

Game read_game_file(const std::filesystem::path& path) {
  const std::string json = read_text_file(path, max_game_file_bytes);
  try {
    return parse_game(json, path.string());
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", printable(path.string()), error.what()));
  }
}

std::string format_game(const Game& game) {
  const Board& board = game.board();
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
  "tigers": {},
  "goats": {},
  "captures_to_win": {},
  "opening_goats": {},
  "points": [
    {}
  ],
  "lines": [
    {}
  ]
}}
)",
                     json(game.name()).dump(), format_point_list(board, game.tiger_starts()),
                     game.goats(), game.captures_to_win(), game.opening_goats(),
                     fmt::join(points, ",\n    "), fmt::join(lines, ",\n    "));
}

std::string format_game_on_one_line(const Game& game) {
  return nlohmann::ordered_json::parse(format_game(game)).dump();
}

}  // namespace bagh
