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

namespace bagh {
namespace {

TEST_CASE("Of draws with equal kills, those with most losing replies come first") {
  int traps = 0;
  check_property(500, gen::positions(small_oracle().game()), [&](const Situation& at) {
    const Position& position = at.position;
    double share = 1;
    Value value;
    for (const ExploredMove& move : explore_moves(small_oracle(), position)) {
      if (move.value.winner == Winner::draw) {
        const std::vector<RatedMove> replies = rate_moves(small_oracle(), move.position);
        const auto losing = std::ranges::count_if(
            replies, [](const RatedMove& reply) { return reply.value.winner != Winner::draw; });
        ENSURE(move.replies == std::ssize(replies));
        ENSURE(move.losing_replies == losing);
        const double earlier_share = std::exchange(share, 1.0 * move.losing_replies / move.replies);
        ENSURE(std::exchange(value, move.value) != move.value || share <= earlier_share);
        traps += move.losing_replies;
      }
    }
    return explore_moves(small_oracle(), position).size() ==
           legal_moves(small_oracle().game(), position).size();
  });
  CHECK(traps > 0);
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
