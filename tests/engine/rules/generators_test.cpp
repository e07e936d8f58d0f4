#include "support/generators.hpp"

#include <set>

#include "engine/notation/catalog.hpp"
#include "engine/rules/referee.hpp"
#include "support/catch.hpp"
#include "support/property.hpp"

namespace bagh {
namespace {

TEST_CASE("A false property is shown with a smallest position that breaks it") {
  const auto found =
      counterexample(100, gen::positions(built_in_game("bagh-chal")),
                     [](const Situation& at) { return at.position.goats.size() < 2; });
  CHECK_THAT(found.value(), has("bagh-chal"));
  CHECK_THAT(found.value(), has("position: TTTTG/GXXXX/XXXXX/XXXXX/XXXXX g @18 c0"));
}

TEST_CASE("Drawn positions are valid, and drawn games have symmetries and repetitions") {
  std::set<std::size_t> symmetries;
  int repetitions = 0;
  check_property(
      100, gen::histories(gen::positions(gen::games(10)), 60), [&](const LiveGame& live) {
        check_position(live.game(), live.start());
        symmetries.insert(live.game().board().symmetries().size());
        repetitions += live.history().occurrences(live.position()) == repetitions_to_draw ? 1 : 0;
        return true;
      });
  CHECK(symmetries.size() > 3);
  CHECK(repetitions > 0);
}

}  // namespace
}  // namespace bagh
