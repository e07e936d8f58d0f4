#include "analysis/explorer/explorer.hpp"

#include <algorithm>
#include <utility>

#include "engine/notation/catalog.hpp"
#include "engine/records/record_reader.hpp"
#include "engine/rules/moves.hpp"
#include "support/catch.hpp"
#include "support/generators.hpp"
#include "support/property.hpp"
#include "support/small_oracle.hpp"
#include "support/words.hpp"

namespace bagh {
namespace {

TEST_CASE("A move that gives up a goat is marked so in words and signs, and not by colour alone") {
  const MoveLabel best = label_of(Side::goats, Value::draw(2), Value::draw(2));
  const MoveLabel worse = label_of(Side::goats, Value::draw(4), Value::draw(2));
  CHECK(said(best.badge) == "=2");
  CHECK(best.cost.empty());
  CHECK(said(worse.badge) == "=4?");
  CHECK(said(worse.cost) == "costs 2 goats");
  CHECK(said(label_of(Side::tigers, Value::draw(1), Value::draw(2)).cost) == "lets a goat go");
  CHECK(said(label_of(Side::goats, Value::draw(), Value::draw()).badge) == "=");
  const Game game = built_in_game("bagh-chal");
  CHECK(said(turn_and_spare(game, game.start(), Value::draw(3))) ==
        "Goats to move, 1 goat to spare");
}

TEST_CASE("A record turns clockwise and mirrors left to right, with its variations") {
  const Record record = parse_record("B1 {edge} (C3) A1C1");
  const auto turned = [&](const std::optional<Symmetry>& symmetry) {
    return format_record(turn_record(record, symmetry.value()).record);
  };
  CHECK_THAT(turned(rotation_of(record.game)), has("1. E2 {edge} (1. C3) 1... E1E3(E2)"));
  CHECK_THAT(turned(mirror_of(record.game)), has("1. D1 {edge} (1. C3) 1... E1C1(D1)"));
  const TurnedRecord image =
      turn_record(record, *mirror_of(record.game), record.moves.end_of_line());
  CHECK(image.current == image.record.moves.end_of_line());

  const Game triangle = built_in_game("len-choa");
  CHECK_FALSE(rotation_of(triangle).has_value());
  CHECK(mirror_of(triangle).value()(*triangle.board().find("A3")) == triangle.board().find("C3"));
}

}  // namespace
}  // namespace bagh
