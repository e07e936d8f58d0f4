#include "analysis/sounds/sounds.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

#include "support/catch.hpp"

namespace bagh {
namespace {

TEST_CASE("Each sound is its own, is short and quiet, and starts and ends without a click") {
  std::set<std::vector<std::int16_t>> all;
  for (const Sound sound : all_sounds) {
    const std::vector<std::int16_t> samples = samples_of(sound);
    const auto [least, most] = std::ranges::minmax(samples);
    CHECK(samples.size() <= samples_a_second);
    CHECK(most > 1000);
    CHECK(most < 8192);
    CHECK(least > -8192);
    CHECK(samples.front() == 0);
    CHECK(std::abs(samples.back()) < 10);
    all.insert(samples);
  }
  CHECK(all.size() == all_sounds.size());
}

}  // namespace
}  // namespace bagh
