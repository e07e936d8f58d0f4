#include <cmath>
#include <fstream>
#include <numbers>

#include "engine/players/exponential.hpp"
#include "support/catch.hpp"
#include "support/places.hpp"
#include "support/seeded_games.hpp"

namespace bagh {

TEST_CASE("a seed gives the game that it has always given") {
  std::ifstream file(source_folder() / "tests/fixtures/seeded-games.txt");
  REQUIRE(file.peek() != EOF);
  for (std::string line; std::getline(file, line);) {
    CHECK(replay_seeded_game(line) == line);
  }
}

TEST_CASE("our exponential is the library's, but for the last bit") {
  CHECK(exponential(0) == 1);
  CHECK(exponential(1) == std::numbers::e);
  for (int fiftieths = -30'000; fiftieths <= 30'000; fiftieths += 7) {
    const double x = fiftieths / 50.0;
    REQUIRE(std::nextafter(exponential(x), std::exp(x)) == std::exp(x));
  }
}

}  // namespace bagh
