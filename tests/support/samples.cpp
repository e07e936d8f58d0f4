#include "support/samples.hpp"

#include <algorithm>
#include <numeric>
#include <string>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/notation/game_file.hpp"
#include "support/places.hpp"

namespace bagh {
namespace {

int random_between(std::mt19937_64& random, int least, int most) {
  return least + static_cast<int>(random() % (most - least + 1));
}

PointSet random_points(std::mt19937_64& random, PointSet from, int count) {
  PointSet chosen;
  while (chosen.size() < count) {
    const PointSet rest = from - chosen;
    chosen = chosen.with(*std::next(rest.begin(), random_between(random, 0, rest.size() - 1)));
  }
  return chosen;
}

/// Drops the goats one by one, wherever there is room.
void add_piled_goats(const Game& game, std::mt19937_64& random, Position& position) {
  const int tallest = game.rules().goat_starts.tallest();
  while (position.goats_on_board() + position.killed < game.goats()) {
    PointSet room = game.board().points() - position.occupied();
    for (const Point point : game.pile_points() & position.goats) {
      room = position.height(point) < tallest ? room.with(point) : room;
    }
    if (room.empty()) {  // The tigers stand where piles must.
      position.tigers = game.tiger_starts();
      position.goats = {};
      position.piles = {};
      continue;
    }
    const PointSet piled = room & game.pile_points();
    const Point point =
        *random_points(random, piled.empty() || random() % 2 == 0 ? room : piled, 1).begin();
    position.set_height(point, position.height(point) + 1);
  }
}

}  // namespace

Game small_grid_game() {
  return parse_game(R"({
    "name": "small-grid", "tigers": ["A1", "D3"], "goats": 7, "captures_to_win": 3,
    "opening_goats": 2,
    "points": [
      {"name": "A1", "x": 0, "y": 0}, {"name": "B1", "x": 1, "y": 0},
      {"name": "C1", "x": 2, "y": 0}, {"name": "D1", "x": 3, "y": 0},
      {"name": "A2", "x": 0, "y": 1}, {"name": "B2", "x": 1, "y": 1},
      {"name": "C2", "x": 2, "y": 1}, {"name": "D2", "x": 3, "y": 1},
      {"name": "A3", "x": 0, "y": 2}, {"name": "B3", "x": 1, "y": 2},
      {"name": "C3", "x": 2, "y": 2}, {"name": "D3", "x": 3, "y": 2}],
    "lines": [
      ["A1", "B1", "C1", "D1"], ["A2", "B2", "C2", "D2"], ["A3", "B3", "C3", "D3"],
      ["A1", "A2", "A3"], ["B1", "B2", "B3"], ["C1", "C2", "C3"], ["D1", "D2", "D3"]]})");
}

Game small_piles_game() {
  return read_game_file(source_folder() / "tests/fixtures/small-piles.json");
}

Game piles_game(const std::vector<int>& heights) {
  constexpr int points = 9;
  std::vector<std::string> places(points);
  for (int i = 0; i < points; ++i) {
    places[i] = fmt::format(R"({{"name": "A{}", "x": {}, "y": {}}})", i + 1, i % 3, i / 3);
  }
  std::vector<std::string> piles(heights.size());
  for (std::size_t i = 0; i < heights.size(); ++i) {
    piles[i] = fmt::format(R"("A{}": {})", i + 2, heights[i]);
  }
  return parse_game(fmt::format(
      R"({{"name": "piles", "tigers": ["A1"], "goats": {}, "captures_to_win": 2,
           "goats_start": {{{}}}, "points": [{}],
           "lines": [["A1", "A2", "A3"], ["A4", "A5", "A6"], ["A7", "A8", "A9"],
                     ["A1", "A4", "A7"], ["A2", "A5", "A8"], ["A3", "A6", "A9"]]}})",
      std::reduce(heights.begin(), heights.end()), fmt::join(piles, ", "),
      fmt::join(places, ", ")));
}

Game small_compulsory_game() {
  return read_game_file(source_folder() / "tests/fixtures/small-compulsory.json");
}

Position random_position(const Game& game, std::mt19937_64& random) {
  Position position;
  position.killed = random_between(random, 0, game.captures_to_win() - 1);
  if (game.has_piles()) {
    position.tigers = random_points(random, game.board().points(), game.tigers());
    position.to_move = random() % 2 == 0 ? Side::tigers : Side::goats;
    add_piled_goats(game, random, position);
    return position;
  }
  const int opening = game.opening_goats() > 1 ? game.opening_goats() : 0;
  position.shed = random_between(random, 0, game.goats() - std::max(position.killed, opening));
  position.tigers = random_points(random, game.board().points(), game.tigers());
  position.goats = random_points(random, game.board().points() - position.tigers,
                                 game.goats() - position.killed - position.shed);
  position.to_move = random() % 2 == 0 ? Side::tigers : Side::goats;
  return position;
}

}  // namespace bagh
