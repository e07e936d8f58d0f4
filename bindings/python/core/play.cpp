// The class LiveGame, and the computer's levels, on which ../bagh/_player.py builds Player.

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "analysis/diagrams/diagram.hpp"
#include "arguments.hpp"
#include "db/probe/tablebase.hpp"
#include "engine/notation/notation.hpp"
#include "engine/play/live_game.hpp"
#include "engine/players/player_kind.hpp"
#include "engine/records/record.hpp"
#include "gil.hpp"
#include "io/text.hpp"
#include "module.hpp"
#include "positions.hpp"

namespace bagh::python {
namespace {

void play_text(LiveGame& live, const py::str& move) {
  live.play(live.read_move(std::string(move)));
}

LiveGame make_live_game(const GamePosition& start, const py::iterable& played,
                        const py::str& repetition) {
  if (py::isinstance<py::str>(played)) {
    throw InputError({"text-for-moves", "the moves that were played are a list, not one text"});
  }
  LiveGame live(*start.game, start.position, repetition_named(repetition));
  for (const py::handle move : list_of(played)) {
    play_text(live, py::str(move));
  }
  return live;
}

GamePosition in_game_of(const LiveGame& live, const Position& position) {
  return {std::make_shared<Game>(live.game()), position};
}

void define_live_game(py::class_<LiveGame>& live) {
  using Self = const LiveGame&;
  const auto start = [](Self self) { return in_game_of(self, self.start()); };
  const auto played = [](Self self) { return move_texts(self.game(), self.moves()); };
  const auto repetition = [](Self self) { return name_of(self.repetition()); };
  live.def(py::init(&make_live_game), py::arg("start"), py::arg("played") = py::tuple(),
           py::arg("repetition") = "draw",
           "A game from this position, in which these moves are played already.\n\nA third "
           "repetition draws it, or with repetition='ban' no position may stand twice.")
      .def_property_readonly("repetition", repetition, "'draw' or 'ban'.")
      .def_property_readonly("start", start, "The position in which it began.")
      .def_property_readonly(
          "position", [](Self self) { return in_game_of(self, self.position()); },
          "The position now.")
      .def_property_readonly("played", played, "The moves so far.")
      .def_property_readonly("is_over", &LiveGame::is_over,
                             "Whether it is won, or drawn by repetition.")
      .def_property_readonly(
          "winner",
          [](Self self) {
            return self.is_over() ? py::cast(name_of(self.result()->winner)) : py::none();
          },
          "'tigers', 'goats' or 'draw'; None while it goes on.")
      .def_property_readonly(
          "ending",
          [](Self self) {
            return self.is_over() ? py::cast(describe_cause(self.game(), *self.result()))
                                  : py::none();
          },
          "Why it is over, such as 'the tigers are trapped'; None while it goes on.")
      .def(
          "moves",
          [](Self self) {
            return move_texts(self.game(),
                              self.is_over() ? std::vector<Move>() : self.allowed_moves());
          },
          "The moves that can be played now: none once it is over, and none that is banned.")
      .def("play", &play_text, py::arg("move"),
           "Plays a move. An illegal one raises InputError, with the reason, and changes nothing.")
      .def("undo", &LiveGame::undo, "Takes back one ply, and returns whether there was one.")
      .def(
          "record", [](Self self) { return format_record(self.to_record()); },
          "Its record, which the command and the window can read.")
      .def("__repr__",
           [](Self self) {
             return fmt::format("<LiveGame {} after {}>",
                                format_position(self.game(), self.position()),
                                count_plies(static_cast<int>(self.moves().size())));
           })
      .def("_repr_svg_", [](Self self) { return draw_diagram(self.game(), self.position()); })
      .def("__reduce__", [=](Self self) {
        return py::make_tuple(py::type::of<LiveGame>(),
                              py::make_tuple(start(self), played(self), repetition(self)));
      });
}

class Computer {
 public:
  /// Only a player that consults it needs the tablebase, which must outlive it.
  Computer(const py::str& level, const Tablebase* tablebase, const py::object& seed)
      : level_(player_named(level)),
        tablebase_(needs_oracle(level_) ? tablebase : nullptr),
        seed_(seed.is_none() ? fresh_seed() : seed_from(seed)),
        player_(make_player(level_, {seed_, tablebase_})) {
    if (tablebase_ != nullptr) {
      tablebase_->expect_complete();
    }
  }

  std::string_view level() const { return name_of(level_); }
  std::uint64_t seed() const { return seed_; }

  std::string choose(const LiveGame& shared) const {
    if (tablebase_ != nullptr) {
      expect_game(tablebase_->game(), shared.game());
    }
    // Another thread may play on while this one thinks.
    const auto live = std::make_unique<const LiveGame>(shared);
    const WithoutGil no_gil;
    return format_move(live->game(), player_->choose(*live, {}));
  }

 private:
  PlayerKind level_;
  const Tablebase* tablebase_;
  std::uint64_t seed_;
  std::unique_ptr<Player> player_;
};

py::list levels() {
  py::list names;
  for (const Level level : all_levels) {
    names.append(name_of(level));
  }
  return names;
}

}  // namespace

void bind_play(py::module_& module) {
  py::class_<LiveGame> live(
      module, "LiveGame",
      "A game in progress: a position with its history, so it knows of repetition.",
      py::is_final());
  live.attr("__module__") = "bagh";
  define_live_game(live);

  module.def("levels", &levels, "The names of the computer's levels, the weakest first.");
  module.def(
      "needs_database", [](const py::str& level) { return needs_oracle(player_named(level)); },
      py::arg("level"));
  py::class_<Computer>(module, "Computer", py::is_final())
      .def(py::init<const py::str&, const Tablebase*, const py::object&>(), py::arg("level"),
           py::arg("tablebase"), py::arg("seed"), py::keep_alive<1, 3>())
      .def_property_readonly("level", &Computer::level)
      .def_property_readonly("seed", &Computer::seed)
      .def("choose", &Computer::choose, py::arg("live"));
}

}  // namespace bagh::python
