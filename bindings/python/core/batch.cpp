// The class GameBatch, on which ../bagh/_batch.py builds Batch, and the symmetries of its arrays.

#include <algorithm>
#include <cstdint>
#include <mutex>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "analysis/agents/game_batch.hpp"
#include "arguments.hpp"
#include "bytes.hpp"
#include "gil.hpp"
#include "module.hpp"
#include "planes.hpp"
#include "positions.hpp"

namespace bagh::python {
namespace {

/// The package hands over only flat arrays of the right type.
template <typename Item>
std::span<const Item> items_of(const py::buffer_info& buffer) {
  if (buffer.strides != std::vector<py::ssize_t>{sizeof(Item)}) {
    throw InputError({"array-not-flat", "the array is not a flat run of {size:byte} an item"},
                     sizeof(Item));
  }
  return {static_cast<const Item*>(buffer.ptr), static_cast<std::size_t>(buffer.size)};
}

/// Threads that share one take turns, and none of them holds the GIL meanwhile.
class SharedBatch {
 public:
  SharedBatch(const Game& game, const py::object& starts, const py::str& repetition)
      : games_(game, starts_from(game, starts), repetition_named(repetition)) {}

  std::size_t size() const { return games_.size(); }

  void step(const py::buffer& actions) {
    const py::buffer_info buffer = actions.request();
    const Turn turn(mutex_);
    games_.step(items_of<std::int64_t>(buffer));
  }

  void reset(const py::buffer& which) {
    const py::buffer_info buffer = which.request();
    const std::span<const char> marks = items_of<char>(buffer);
    // Few are marked, and the library finds them a vector at a time.
    const std::string_view all(marks.data(), std::min(marks.size(), size()));
    const Turn turn(mutex_);
    for (std::size_t i = all.find(1); i < all.size(); i = all.find(1, i + 1)) {
      games_.reset(i);
    }
  }

  py::bytearray planes() const {
    return for_each_game(bytes_of_planes(games_.game()), [&](std::size_t i, Bytes bytes) {
      write_planes(games_.positions()[i], bytes);
    });
  }

  py::bytearray masks() const {
    return for_each_game(games_.actions().size(), [&](std::size_t i, Bytes bytes) {
      spread_bits(games_.allowed(i), bytes);
    });
  }

  py::bytearray is_over() const {
    return for_each_winner([](std::optional<Winner> winner) { return winner.has_value(); });
  }

  py::bytearray winners() const {
    return for_each_winner(
        [](std::optional<Winner> winner) { return sign_of(winner.value_or(Winner::draw)); });
  }

 private:
  using Bytes = std::span<std::uint8_t>;

  struct Turn {
    explicit Turn(std::mutex& mutex) : lock(mutex) {}

    WithoutGil no_gil;
    std::scoped_lock<std::mutex> lock;
  };

  static std::vector<Position> starts_from(const Game& game, const py::object& starts) {
    constexpr int most_games = 10'000'000;
    return py::isinstance<py::iterable>(starts)
               ? positions_of_batch(game, starts)
               : std::vector(whole_number("a batch's size", starts, 1, most_games), game.start());
  }

  template <typename Write>
  py::bytearray for_each_game(std::size_t each, const Write& write) const {
    const NewBytes bytes(size() * each);
    {
      const Turn turn(mutex_);
      for (std::size_t i = 0, end = size(); i < end; ++i) {
        write(i, bytes.item(i, each));
      }
    }
    return bytes.array();
  }

  template <typename ByteOf>
  py::bytearray for_each_winner(const ByteOf& byte_of) const {
    const NewBytes bytes(size());
    {
      const Turn turn(mutex_);
      std::ranges::transform(games_.winners(), bytes.item(0, size()).begin(), byte_of);
    }
    return bytes.array();
  }

  GameBatch games_;
  mutable std::mutex mutex_;
};

/// For each, where it takes every point and every action.
py::list symmetry_images(const Game& game) {
  const Actions actions(game.board());
  py::list all;
  for (const Symmetry& symmetry : symmetries_for_training(game)) {
    py::list points;
    for (const Point point : game.board().points()) {
      points.append(index_of(symmetry(point)));
    }
    py::list numbers;
    for (const Move move : actions.moves()) {
      numbers.append(actions.number_of(symmetry(move)));
    }
    all.append(py::make_tuple(points, numbers));
  }
  return all;
}

}  // namespace

void bind_batch(py::module_& module) {
  module.def("symmetry_images", &symmetry_images, py::arg("game"));
  py::class_<SharedBatch>(module, "GameBatch", py::is_final())
      .def(py::init<const Game&, const py::object&, const py::str&>(), py::arg("game"),
           py::arg("starts"), py::arg("repetition"))
      .def("__len__", &SharedBatch::size)
      .def("step", &SharedBatch::step, py::arg("actions"))
      .def("reset", &SharedBatch::reset, py::arg("which"))
      .def("planes", &SharedBatch::planes)
      .def("masks", &SharedBatch::masks)
      .def("is_over", &SharedBatch::is_over)
      .def("winners", &SharedBatch::winners);
}

}  // namespace bagh::python
