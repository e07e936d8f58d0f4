// The classes Game and Position.

#include <algorithm>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analysis/agents/actions.hpp"
#include "analysis/diagrams/diagram.hpp"
#include "arguments.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/game_file.hpp"
#include "engine/notation/notation.hpp"
#include "engine/rules/moves.hpp"
#include "gil.hpp"
#include "module.hpp"
#include "positions.hpp"

namespace bagh::python {
namespace {

using GameClass = py::class_<Game, std::shared_ptr<Game>>;
using PositionClass = py::class_<GamePosition>;

py::tuple point_names(const Game& game, PointSet points) {
  py::list names;
  for (const Point point : points) {
    names.append(game.board().name(point));
  }
  return {names};
}

py::dict heights_of(const Game& game, PointSet goats, const Piles& piles) {
  py::dict heights;
  for (const Point point : goats) {
    heights[py::str(game.board().name(point))] = 1 + piles.above(point);
  }
  return heights;
}

struct RuleToPython {
  const Game* game;

  py::object operator()(int number) const { return py::int_(number); }
  py::object operator()(bool holds) const { return py::bool_(holds); }
  py::object operator()(Side side) const { return py::cast(name_of(side)); }
  py::object operator()(PointSet points) const { return point_names(*game, points); }
  py::object operator()(const GoatStarts& starts) const {
    return heights_of(*game, starts.points, starts.piles);
  }
};

py::object rule_value(const Game& game, const RuleField& rule) {
  return std::visit([&](auto member) { return RuleToPython{&game}(game.rules().*member); },
                    rule.member);
}

const RuleField& rule_of_keyword(std::string_view key) {
  const std::span<const RuleField> rules = rule_table();
  if (const auto found = std::ranges::find(rules, key, &RuleField::key); found != rules.end()) {
    return *found;
  }
  std::vector<std::string_view> keys(rules.size());
  std::ranges::transform(rules, keys.begin(), &RuleField::key);
  throw InputError(
      {"unknown-rule-keyword", "{key:quoted} is none of the rules that can be changed: {keys}"},
      key, fmt::format("{}", fmt::join(keys, ", ")));
}

/// NumPy's whole numbers count as Python's.
Game game_from_dict(const py::handle& content, const std::string& file = "") {
  const py::object as_number = py::module_::import("operator").attr("index");
  const py::object dumps = py::module_::import("json").attr("dumps");
  try {
    const py::object text =
        call_python(dumps, py::make_tuple(content), py::dict(py::arg("default") = as_number));
    return parse_game(text.cast<std::string>(), file);
  } catch (const py::error_already_set& error) {
    if (!error.matches(PyExc_TypeError)) {
      throw;
    }
    throw InputError({"rule-not-json", "the game has a value that no game file can hold: {reason}"},
                     std::string(py::str(error.value())));
  }
}

py::object game_as_dict(const Game& game) {
  return call_python(py::module_::import("json").attr("loads"),
                     py::make_tuple(format_game_on_one_line(game)));
}

Game game_from_source(const py::object& source) {
  if (py::isinstance<py::dict>(source)) {
    return game_from_dict(source);
  }
  const std::string name = path_bytes(source);
  return py::isinstance<py::str>(source) ? load_game(name) : read_game_file(name);
}

Game make_game(const py::object& source, const py::kwargs& rules) {
  RuleChanges counts;
  bool only_counts = true;
  for (const auto& [keyword, given] : rules) {
    const RuleField& rule = rule_of_keyword(std::string(py::str(keyword)));
    if (rule.change == nullptr) {
      only_counts = false;
    } else {
      counts.*rule.change = whole_number(rule.key, given, 0, std::numeric_limits<int>::max());
    }
  }
  const Game usual = game_from_source(source);
  if (only_counts) {
    return usual.with(counts);
  }
  // The others are read as a game file's fields, and all at once, as they may only fit together.
  const py::object content = game_as_dict(usual);
  content.attr("update")(rules);
  return game_from_dict(content, usual.file());
}

std::string game_repr(const Game& game) {
  const Game usual = unchanged_game(game).value_or(game);
  std::string words = py::repr(decoded(game.file().empty() ? game.name() : game.file()));
  for (const RuleField& rule : rule_table()) {
    if (const py::object value = rule_value(game, rule); !value.equal(rule_value(usual, rule))) {
      words += fmt::format(", {}={}", rule.key, std::string(py::repr(value)));
    }
  }
  return fmt::format("Game({})", words);
}

GamePosition read_game_position(const std::shared_ptr<Game>& game, const py::str& text) {
  return {game, parse_position(*game, std::string(text))};
}

GamePosition position_after(GamePosition self, const py::args& moves) {
  for (const py::handle text : moves) {
    const Move move = parse_move(*self.game, self.position, std::string(py::str(text)));
    self.position = after(*self.game, self.position, move);
  }
  return self;
}

void define_rules(GameClass& game) {
  for (const RuleField& rule : rule_table()) {
    game.def_property_readonly(
        std::string(rule.key).c_str(), [rule](const Game& self) { return rule_value(self, rule); },
        "The rule of this name in a game file.");
  }
}

void define_game(GameClass& game) {
  define_rules(game);
  game.def(py::init(&make_game), py::arg("source") = catalog().front().name,
           "A built-in game by its name, a game file by its path, or such a file's content as a "
           "dict.\n\nKeywords change its rules, as in Game('bagh-chal', captures_to_win=6).")
      .def_property_readonly("name", &Game::name, "Its name, whatever rules were changed.")
      .def_property_readonly(
          "points", [](const Game& self) { return point_names(self, self.board().points()); },
          "The names of the points, in the order of a position's text and of planes.")
      .def_property_readonly(
          "actions",
          [](const Game& self) {
            return py::tuple(move_texts(self, Actions(self.board()).moves()));
          },
          "Every move that the board has room for. An action is an index into it.")
      .def("position", &read_game_position, py::arg("text") = "start",
           "The position that the text stands for: OBX, another known notation, or 'start'.")
      .def("to_dict", &game_as_dict, "Its game file, with the points' places and the lines.")
      .def(
          "__eq__", [](const Game& a, const Game& b) { return a == b; }, py::is_operator())
      .def("__hash__",
           [](const Game& self) {
             return std::hash<std::string>()(self.name()) ^ hash_of(self.start());
           })
      .def("__repr__", &game_repr)
      .def("__reduce__", [](const Game& self) {
        return py::make_tuple(py::type::of<Game>(), py::make_tuple(game_as_dict(self)));
      });
}

void define_position(PositionClass& position) {
  using Self = const GamePosition&;
  const auto text = [](Self self) { return format_position(*self.game, self.position); };
  position
      .def(py::init(&read_game_position), py::arg("game").none(false), py::arg("text") = "start",
           "The same as game.position(text).")
      .def_readonly("game", &GamePosition::game, "The game that it belongs to.")
      .def_property_readonly(
          "to_move", [](Self self) { return name_of(self.position.to_move); },
          "'tigers' or 'goats'.")
      .def_property_readonly(
          "tigers", [](Self self) { return point_names(*self.game, self.position.tigers); },
          "The points on which tigers stand.")
      .def_property_readonly(
          "goats", [](Self self) { return point_names(*self.game, self.position.goats); },
          "The points on which goats stand, alone or in a pile.")
      .def_property_readonly(
          "heights",
          [](Self self) {
            return heights_of(*self.game, self.position.goats, self.position.piles);
          },
          "How many goats stand on each of those points, as in {'B2': 5, 'A3': 1}.")
      .def_property_readonly(
          "shed", [](Self self) { return self.position.shed; },
          "How many goats are yet to be placed.")
      .def_property_readonly(
          "killed", [](Self self) { return self.position.killed; }, "How many goats are killed.")
      .def_property_readonly(
          "is_over", [](Self self) { return ending_of(*self.game, self.position).has_value(); },
          "Whether a side has won here. Only a LiveGame knows of repetition.")
      .def_property_readonly(
          "winner",
          [](Self self) {
            const std::optional<Ending> ending = ending_of(*self.game, self.position);
            return ending ? py::cast(name_of(winner_of(*ending))) : py::none();
          },
          "The side that has won here, or None.")
      .def(
          "moves",
          [](Self self) { return move_texts(*self.game, legal_moves(*self.game, self.position)); },
          "The legal moves, such as 'C3', 'A1B1' and 'A1C1(B1)', always in the same order.")
      .def("after", &position_after,
           "The position after these moves. An illegal one raises InputError, with the reason.")
      .def(
          "__eq__", [](Self a, Self b) { return a == b; }, py::is_operator())
      .def("__hash__", [](Self self) { return hash_of(self.position); })
      .def("__str__", text)
      .def("__repr__", [=](Self self) { return fmt::format("<Position {}>", text(self)); })
      .def("_repr_svg_", [](Self self) { return draw_diagram(*self.game, self.position); })
      .def("__reduce__", [=](Self self) {
        return py::make_tuple(py::type::of<GamePosition>(), py::make_tuple(self.game, text(self)));
      });
}

py::list game_names() {
  py::list names;
  for (const CatalogEntry& entry : catalog()) {
    names.append(entry.name);
  }
  return names;
}

}  // namespace

void bind_games(py::module_& module) {
  GameClass game(module, "Game", "A board and its rules. Immutable, hashable and picklable.",
                 py::is_final());
  PositionClass position(module, "Position",
                         "A position of one game. Immutable, hashable and picklable.\n\n"
                         "str() gives its OBX, and a notebook draws it. It needs no database.",
                         py::is_final());
  // A pickle names a class by its module, which should be the public one.
  game.attr("__module__") = "bagh";
  position.attr("__module__") = "bagh";
  define_game(game);
  define_position(position);
  module.def("games", &game_names, "The names of the built-in games, the default first.");
}

}  // namespace bagh::python
