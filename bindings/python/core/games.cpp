// The classes Game and Position.

#include <algorithm>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analysis/diagrams/diagram.hpp"
#include "arguments.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/game_file.hpp"
#include "engine/notation/notation.hpp"
#include "engine/rules/moves.hpp"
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

InputError unknown_rule(std::string_view key) {
  std::vector<std::string_view> keys(changeable_rules().size());
  std::ranges::transform(changeable_rules(), keys.begin(), &RuleField::key);
  return InputError(
      {"unknown-rule-keyword", "{key:quoted} is none of the rules that can be changed: {keys}"},
      key, fmt::format("{}", fmt::join(keys, ", ")));
}

Game make_game(const py::object& source, const py::kwargs& rules) {
  RuleChanges changes;
  for (const auto& [keyword, number] : rules) {
    const std::string key = py::str(keyword);
    const auto rule = std::ranges::find(changeable_rules(), key, &RuleField::key);
    if (rule == changeable_rules().end()) {
      throw unknown_rule(key);
    }
    changes.*rule->change = whole_number(key, number, 0, std::numeric_limits<int>::max());
  }
  if (py::isinstance<py::dict>(source)) {
    return parse_game(
               py::str(py::module_::import("json").attr("dumps")(source)).cast<std::string>())
        .with(changes);
  }
  const std::string name = path_bytes(source);
  return (py::isinstance<py::str>(source) ? load_game(name) : read_game_file(name)).with(changes);
}

py::object game_as_dict(const Game& game) {
  return py::module_::import("json").attr("loads")(format_game_on_one_line(game));
}

std::string game_repr(const Game& game) {
  const std::optional<Game> usual = unchanged_game(game);
  const RuleChanges changes = changes_between(usual.value_or(game).rules(), game.rules());
  std::string words = py::repr(decoded(game.file().empty() ? game.name() : game.file()));
  for (const RuleField& rule : changeable_rules()) {
    if (const std::optional<int> number = changes.*rule.change) {
      words += fmt::format(", {}={}", rule.key, *number);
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
    const std::string key(rule.key);
    if (const auto* const number = std::get_if<int Rules::*>(&rule.member)) {
      game.def_property_readonly(
          key.c_str(), [member = *number](const Game& self) { return self.rules().*member; },
          "The rule of this name in a game file.");
    } else if (std::holds_alternative<PointSet Rules::*>(rule.member)) {
      game.def_property_readonly(
          key.c_str(),
          [member = std::get<PointSet Rules::*>(rule.member)](const Game& self) {
            return point_names(self, self.rules().*member);
          },
          "The points that a game file lists under this name.");
    }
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
          "The points on which goats stand.")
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
