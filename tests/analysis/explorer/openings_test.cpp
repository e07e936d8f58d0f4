#include "analysis/explorer/openings.hpp"

#include "analysis/explorer/explorer.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/records/record.hpp"
#include "support/catch.hpp"
#include "support/drawn_everywhere.hpp"
#include "support/small_oracle.hpp"

namespace bagh {
namespace {

TEST_CASE("Four goats can be set up in 5,985 ways, of which 799 differ") {
  const std::vector<Opening> openings =
      list_openings(DrawnEverywhere(built_in_game("bagh-bakri")), 4);
  int images = 0;
  for (const Opening& opening : openings) {
    images += opening.images;
  }
  CHECK(openings.size() == 799);
  CHECK(images == 21 * 20 * 19 * 18 / 24);
}

TEST_CASE("Openings come with their moves and values, best first") {
  const Game& game = small_oracle().game();
  const std::vector<Opening> openings = list_openings(small_oracle(), game.opening_goats());
  CHECK(openings.front().value.earlier(game.opening_goats()) == small_oracle().value(game.start()));
  for (const Opening& opening : openings) {
    const Record record(game, game.start(), opening.moves);
    CHECK(values_along(small_oracle(), record.moves, record.moves.end_of_line()).back() ==
          opening.value);
  }
}

}  // namespace
}  // namespace bagh
