// The exam, for one of our players or for a function, on which ../bagh/_database.py builds.

#include "analysis/agents/exam.hpp"

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "analysis/agents/answer.hpp"
#include "arguments.hpp"
#include "module.hpp"
#include "positions.hpp"
#include "signal_watch.hpp"

namespace bagh::python {
namespace {

/// Only for the thread that gave up the GIL.
class FunctionPlayer final : public Player {
 public:
  FunctionPlayer(py::handle function, std::shared_ptr<Game> game, const WithoutGil& no_gil)
      : function_(function), game_(std::move(game)), no_gil_(no_gil) {}

  Move choose(const LiveGame& live, const StopFlag& /*stop*/) const override {
    const WithGil gil(no_gil_);
    const std::string answer =
        py::str(call_python(function_, py::make_tuple(GamePosition{game_, live.position()})));
    return read_answer(live, answer);
  }

 private:
  py::handle function_;
  std::shared_ptr<Game> game_;
  const WithoutGil& no_gil_;
};

/// Kept, as a run of training sits the same exam again and again.
class Exam {
 public:
  Exam(const Tablebase& tablebase, const py::object& count, const py::object& seed,
       const py::object& threads)
      : tablebase_(tablebase), seed_(seed_from(seed)) {
    const int wanted = whole_number("count", count, 1, most_questions);
    const int crew = thread_count(threads);
    const WithoutGil no_gil;
    SignalWatch signals(no_gil);
    questions_ = set_questions(tablebase, wanted, seed_, signals.crew(crew));
  }

  std::string ask_player(const py::str& name, const py::object& threads) const {
    const PlayerKind kind = player_named(name);
    return ask(std::string(name_of(kind)), thread_count(threads),
               [&](const WithoutGil& /*no_gil*/) { return entrant_of(kind, &tablebase_); });
  }

  std::string ask_function(const py::object& function, const py::str& name) const {
    const auto game = std::make_shared<Game>(tablebase_.game());
    return ask(name, 1, [&](const WithoutGil& no_gil) {
      return Entrant{[&](std::uint64_t /*seed*/) {
        return std::make_unique<FunctionPlayer>(function, game, no_gil);
      }};
    });
  }

 private:
  template <typename MakeEntrant>
  std::string ask(std::string name, int threads, const MakeEntrant& entrant) const {
    ExamAnswer answer{tablebase_.game(), std::move(name), seed_};
    {
      const WithoutGil no_gil;
      SignalWatch signals(no_gil);
      answer.score =
          sit_exam(answer.game, questions_, entrant(no_gil), seed_, signals.crew(threads));
    }
    if (answer.score.first_foul) {
      warn(*answer.score.first_foul);
    }
    return json_of(answer).text();
  }

  const Tablebase& tablebase_;
  std::uint64_t seed_;
  std::vector<Question> questions_;
};

}  // namespace

void bind_exam(py::module_& module) {
  module.attr("default_questions") = default_questions;
  py::class_<Exam>(module, "Exam", py::is_final())
      .def(py::init<const Tablebase&, const py::object&, const py::object&, const py::object&>(),
           py::arg("tablebase"), py::arg("count"), py::arg("seed"), py::arg("threads"),
           py::keep_alive<1, 2>())
      .def("ask_player", &Exam::ask_player, py::arg("name"), py::arg("threads"))
      .def("ask_function", &Exam::ask_function, py::arg("function"), py::arg("name"));
}

}  // namespace bagh::python
