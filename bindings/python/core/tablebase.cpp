// The class Tablebase, on which ../bagh/_database.py builds Database. No lookup holds the GIL.

#include "db/probe/tablebase.hpp"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "analysis/agents/labels.hpp"
#include "analysis/answers/json.hpp"
#include "analysis/review/review.hpp"
#include "arguments.hpp"
#include "bytes.hpp"
#include "db/probe/batch.hpp"
#include "db/store/open.hpp"
#include "engine/notation/notation.hpp"
#include "engine/records/record_reader.hpp"
#include "module.hpp"
#include "planes.hpp"
#include "positions.hpp"
#include "signal_watch.hpp"

namespace bagh::python {
namespace {

template <typename Work>
auto without_gil(const Work& work) {
  const WithoutGil no_gil;
  return work();
}

struct CloseTablebase {
  /// Closing takes the locks of its cache.
  void operator()(const Tablebase* tablebase) const {
    if (!was_forked_amid_work()) {
      delete tablebase;
    }
  }
};

py::tuple value_pair(Value value) {
  return py::make_tuple(name_of(value.winner), value.plies ? py::cast(*value.plies) : py::none());
}

Tablebase open_at(const Game& game, const py::object& path) {
  const std::filesystem::path root = database_path(path);
  return without_gil([&] { return open_tablebase(game, root); });
}

Game game_at(const py::object& path) {
  return GameChoice(game_of_pack(database_path(path))).game();
}

py::tuple value_of(const Tablebase& self, const py::object& given) {
  const Position position = position_from(self.game(), given);
  return value_pair(without_gil([&] { return self.value(position); }));
}

py::dict move_values(const Tablebase& self, const py::object& given) {
  const Position position = position_from(self.game(), given);
  py::dict values;
  for (const RatedMove& rated : without_gil([&] { return rate_moves(self, position); })) {
    values[py::str(format_move(self.game(), rated.move))] = value_pair(rated.value);
  }
  return values;
}

py::list best_line_from(const Tablebase& self, const py::object& given) {
  const Position position = position_from(self.game(), given);
  return move_texts(self.game(), without_gil([&] { return best_line(self, position); }));
}

template <typename Work>
auto on_threads(py::handle threads, const Work& work) {
  const int count = thread_count(threads);
  const WithoutGil no_gil;
  SignalWatch signals(no_gil);
  return work(signals.crew(count));
}

py::tuple label(const Tablebase& self, const py::object& batch, const py::object& threads) {
  const std::vector<Position> positions = positions_of_batch(self.game(), batch);
  const std::vector<Value> values =
      on_threads(threads, [&](const Crew& crew) { return batch_values(self, positions, crew); });
  std::vector<std::int8_t> winners(values.size());
  std::vector<std::int16_t> plies(values.size());
  std::vector<std::int8_t> kills(values.size());
  for (std::size_t i = 0; i < values.size(); ++i) {
    winners[i] = sign_of(values[i].winner);
    plies[i] = static_cast<std::int16_t>(values[i].plies.value_or(-1));
    kills[i] = static_cast<std::int8_t>(values[i].forced_kills.value_or(-1));
  }
  return py::make_tuple(as_bytearray(winners), as_bytearray(plies), as_bytearray(kills));
}

py::bytearray best_moves(const Tablebase& self, const py::object& batch,
                         const py::object& threads) {
  const std::vector<Position> positions = positions_of_batch(self.game(), batch);
  return as_bytearray(
      on_threads(threads, [&](const Crew& crew) { return best_actions(self, positions, crew); }));
}

py::bytearray regrets_in(const Tablebase& self, const LiveGame& shared) {
  expect_game(self.game(), shared.game());
  // Another thread may play on meanwhile.
  const auto live = std::make_unique<const LiveGame>(shared);
  return as_bytearray(without_gil([&] { return regrets(self, *live); }));
}

/// The line of JSON for each record.
py::list review_records(const Tablebase& self, TextInput input) {
  RecordReader reader(std::move(input), GameChoice::assuming(self.game()));
  py::list lines;
  while (const std::optional<RecordEntry> entry = without_gil([&] { return reader.next(); })) {
    for (const InputError& note : entry->notes) {
      warn(InputError(in_record, entry->number, note));
    }
    if (entry->error) {
      entry->error->raise();
    }
    const Record& record = *entry->record;
    try {
      expect_game(self.game(), record.game);
    } catch (const InputError& error) {
      throw InputError({"record-of-another-game", "record {number}: {cause}"}, entry->number,
                       error);
    }
    const Review review = without_gil([&] { return review_game(self, record); });
    lines.append(json_of(ReviewAnswer{entry->number, record, review}).line());
    handle_signals();
  }
  return lines;
}

}  // namespace

void bind_tablebase(py::module_& module) {
  using Self = const Tablebase&;
  module.def(
      "database_path", [](const py::object& path) { return decoded(database_path(path)); },
      py::arg("path"));
  module.def("game_at", &game_at, py::arg("path"));
  py::class_<Tablebase, std::unique_ptr<Tablebase, CloseTablebase>>(module, "Tablebase",
                                                                    py::is_final())
      .def(py::init(&open_at), py::arg("game"), py::arg("path"))
      .def_property_readonly("has_distances", &Tablebase::has_distances)
      .def_property_readonly("has_forced_kills", &Tablebase::has_kills)
      .def_property_readonly("digest", &Tablebase::digest)
      .def("value", &value_of, py::arg("position"))
      .def("move_values", &move_values, py::arg("position"))
      .def("best_line", &best_line_from, py::arg("position"))
      .def("label", &label, py::arg("positions"), py::arg("threads"))
      .def("best_moves", &best_moves, py::arg("positions"), py::arg("threads"))
      .def("regrets", &regrets_in, py::arg("live"))
      .def(
          "review_text",
          [](Self self, const py::str& text) {
            return review_records(self, TextInput::from_bytes(text));
          },
          py::arg("text"))
      .def(
          "review_file",
          [](Self self, const py::object& path) {
            return review_records(
                self, without_gil([file = path_bytes(path)] { return TextInput(file); }));
          },
          py::arg("path"));
}

}  // namespace bagh::python
