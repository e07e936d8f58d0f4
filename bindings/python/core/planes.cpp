#include "planes.hpp"

#include <algorithm>
#include <cstdint>
#include <span>

#include "analysis/agents/game_batch.hpp"
#include "bytes.hpp"
#include "engine/rules/referee.hpp"
#include "gil.hpp"
#include "positions.hpp"

namespace bagh::python {
namespace {

enum Plane : std::uint8_t {
  tiger_plane,
  goat_plane,
  turn_plane,
  shed_plane,
  kill_plane,
  plane_count
};

template <typename Byte>
std::span<Byte> plane_of(std::span<Byte> planes, Plane plane) {
  const std::size_t points = planes.size() / plane_count;
  return planes.subspan(plane * points, points);
}

int number_in_plane(std::span<const std::uint8_t> planes, Plane plane) {
  const std::span<const std::uint8_t> bytes = plane_of(planes, plane);
  if (std::ranges::count(bytes, bytes.front()) != std::ssize(bytes)) {
    throw InputError({"plane-not-constant", "plane {plane} must be the same at every point"},
                     int{plane});
  }
  return bytes.front();
}

std::uint32_t as_bit(int number, Plane plane) {
  if (number > 1) {
    throw InputError({"plane-not-binary", "plane {plane} holds only 0 and 1, not {number}"},
                     int{plane}, number);
  }
  return number;
}

PointSet points_in_plane(std::span<const std::uint8_t> planes, Plane plane) {
  const std::span<const std::uint8_t> bytes = plane_of(planes, plane);
  std::uint32_t bits = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    bits |= as_bit(bytes[i], plane) << i;
  }
  return PointSet(bits);
}

void read_heights(std::span<const std::uint8_t> planes, Position& position) {
  const std::span<const std::uint8_t> heights = plane_of(planes, goat_plane);
  for (std::size_t i = 0; i < heights.size(); ++i) {
    if (heights[i] > Piles::max_height) {
      throw InputError({"plane-too-high", "plane {plane} holds 0 to {most} goats, not {number}"},
                       int{goat_plane}, Piles::max_height, int{heights[i]});
    }
    if (heights[i] > 0) {
      position.set_height(point_at(static_cast<int>(i)), heights[i]);
    }
  }
}

Position read_planes(const Game& game, std::span<const std::uint8_t> planes) {
  const bool tigers_move = as_bit(number_in_plane(planes, turn_plane), turn_plane) == 1;
  Position position{points_in_plane(planes, tiger_plane), PointSet(),
                    tigers_move ? Side::tigers : Side::goats, number_in_plane(planes, shed_plane),
                    number_in_plane(planes, kill_plane)};
  if (game.has_piles()) {
    read_heights(planes, position);
  } else {
    position.goats = points_in_plane(planes, goat_plane);
  }
  check_position(game, position);
  return position;
}

/// The buffer is flat, and of bytes.
std::vector<Position> positions_from_planes(const Game& game, const py::buffer& planes) {
  const py::buffer_info buffer = planes.request();
  const std::size_t each = bytes_of_planes(game);
  if (buffer.strides != std::vector<py::ssize_t>{1} || buffer.size % each != 0) {
    throw InputError(
        {"planes-not-flat", "the planes are not a flat run of bytes, {each} to a position"}, each);
  }
  const auto* const bytes = static_cast<const std::uint8_t*>(buffer.ptr);
  const WithoutGil no_gil;
  std::vector<Position> positions(buffer.size / each);
  for (std::size_t i = 0; i < positions.size(); ++i) {
    try {
      positions[i] = read_planes(game, {bytes + i * each, each});
    } catch (const InputError& error) {
      throw in_batch(i, error);
    }
  }
  return positions;
}

py::bytearray to_planes(const Game& game, const py::iterable& given) {
  const std::vector<Position> positions = positions_from(game, given);
  const std::size_t each = bytes_of_planes(game);
  const NewBytes planes(positions.size() * each);
  {
    const WithoutGil no_gil;
    for (std::size_t i = 0; i < positions.size(); ++i) {
      write_planes(positions[i], planes.item(i, each));
    }
  }
  return planes.array();
}

py::list from_planes(const std::shared_ptr<Game>& game, const py::buffer& planes) {
  py::list positions;
  for (const Position& position : positions_from_planes(*game, planes)) {
    positions.append(GamePosition{game, position});
  }
  return positions;
}

}  // namespace

std::size_t bytes_of_planes(const Game& game) {
  return std::size_t{plane_count} * game.board().size();
}

void write_planes(const Position& position, std::span<std::uint8_t> planes) {
  const auto fill = [&](Plane plane, int number) {
    std::ranges::fill(plane_of(planes, plane), static_cast<std::uint8_t>(number));
  };
  const auto mark = [&](Plane plane, PointSet points) {
    spread_bits(std::array{std::uint64_t{points.bits()}}, plane_of(planes, plane));
  };
  mark(tiger_plane, position.tigers);
  mark(goat_plane, position.goats);
  for (const Point point : position.piles.points()) {
    plane_of(planes, goat_plane)[index_of(point)] =
        static_cast<std::uint8_t>(position.height(point));
  }
  fill(turn_plane, position.to_move == Side::tigers ? 1 : 0);
  fill(shed_plane, position.shed);
  fill(kill_plane, position.killed);
}

std::vector<Position> positions_of_batch(const Game& game, const py::object& given) {
  return py::isinstance<py::memoryview>(given) ? positions_from_planes(game, given)
                                               : positions_from(game, given);
}

void bind_planes(py::module_& module) {
  module.attr("plane_count") = int{plane_count};
  module.def("to_planes", &to_planes, py::arg("game"), py::arg("positions"));
  module.def("from_planes", &from_planes, py::arg("game").none(false), py::arg("planes"));
}

}  // namespace bagh::python
