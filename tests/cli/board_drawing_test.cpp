#include "cli/printing/board_drawing.hpp"

#include <cmath>
#include <memory>
#include <vector>

#include "analysis/diagrams/diagram.hpp"
#include "analysis/explorer/explorer.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/notation.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace bagh {
namespace {

template <typename Change>
Game redrawn(const Game& game, const Change& change) {
  std::vector<Place> places;
  for (const Point point : game.board().points()) {
    change(places.emplace_back(game.board().place(point)));
  }
  return {game.name(), std::make_shared<const Board>(places, game.board().lines()), game.rules()};
}

}  // namespace

TEST_CASE("A board is drawn and turned alike at any scale") {
  const Game game = built_in_game(GENERATE("len-choa", "square-4x4"));
  const int exponent = GENERATE(-1065, -600, -40, 15);
  const Game scaled = redrawn(game, [&](Place& place) {
    place.x = std::ldexp(place.x, exponent);
    place.y = std::ldexp(place.y, exponent);
  });
  const Console console;
  CHECK(draw_board(console, scaled, game.start()) == draw_board(console, game, game.start()));
  CHECK(draw_diagram(scaled, game.start()) == draw_diagram(game, game.start()));
  CHECK(rotation_of(scaled) == rotation_of(game));
  CHECK(mirror_of(scaled) == mirror_of(game));
}

TEST_CASE("A grid whose rows run together on the page has each point named") {
  const Game game = redrawn(built_in_game("square-4x4"), [](Place& place) {
    place.y = place.name.ends_with('4') ? 1e6 : place.y;
  });
  CHECK_THAT(draw_board(Console(), game, game.start()),
             has("[T a1]") && has(" b2 ") && has(" b3 "));
}

TEST_CASE("A pile is drawn as its height, and the columns stay in line") {
  Rules rules = small_piles_game().rules();
  rules.goats = 15;
  rules.goat_starts.piles = rules.goat_starts.piles.with(point_at(3), 11);
  const Game game = small_piles_game().with_rules(rules);
  const Position position = parse_position(game, "XTX/[12]XX/XX[2]/XXG t @0 c0");
  CHECK(draw_board(Console::plain(), game, position) == R"(    A   B   C
 1  +---T---+
    | \ | / |
 2(12)--+---+
    | / | \ |
 3  +---+--(2)
    |   |   |
 4  +---+---G
)");
  const Game unruly = redrawn(game, [](Place& place) { place.x += place.y / 4; });
  CHECK_THAT(draw_board(Console::plain(), unruly, position),
             has("(12 a2)") && has("(2 c3)") && has("(G c4)"));
}

}  // namespace bagh
