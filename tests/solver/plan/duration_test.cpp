#include "solver/plan/duration.hpp"

#include "engine/notation/catalog.hpp"
#include "support/catch.hpp"

namespace bagh {

TEST_CASE("A solve's estimate grows with the game, and falls with the machine's speed and cores") {
  const Game large = built_in_game("bagh-chal");
  const double seconds = estimate_seconds(large, {1e10, 2});
  CHECK(estimate_seconds(built_in_game("square-4x4"), {1e10, 2}) < seconds / 100);
  CHECK(estimate_seconds(large, {2e10, 2}) < seconds);
  CHECK(estimate_seconds(large, {1e10, 8}) < seconds);
  CHECK(estimate_seconds(large, {1e10, 8}) > seconds / 4);
}

TEST_CASE("An estimate is put in round words") {
  CHECK(roughly(0.3) == "a few seconds");
  CHECK(roughly(27) == "about 30 seconds");
  CHECK(roughly(58) == "about 1 minute");
  CHECK(roughly(110) == "about 2 minutes");
  CHECK(roughly(1390) == "about 25 minutes");
  CHECK(roughly(7000) == "about 2 hours");
}

}  // namespace bagh
