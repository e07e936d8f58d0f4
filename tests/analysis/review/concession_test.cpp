// The kills that a move gives up within a draw.

#include <algorithm>

#include "analysis/review/review.hpp"
#include "analysis/review/review_words.hpp"
#include "engine/rules/moves.hpp"
#include "support/catch.hpp"
#include "support/generators.hpp"
#include "support/property.hpp"
#include "support/small_oracle.hpp"
#include "support/sought_position.hpp"
#include "support/without_kills.hpp"
#include "support/words.hpp"

namespace bagh {
namespace {

/// One move of the side, which is a kill worse than the best.
LiveGame game_with_concession(Side side) {
  const Oracle& oracle = small_oracle();
  const auto concession_in = [&](const Position& position) -> std::optional<Move> {
    const int kills =
        oracle.value(position).forced_kills.value_or(-2) + (side == Side::goats ? 1 : -1);
    const std::vector<RatedMove> moves = rate_moves(oracle, position);
    const auto found = std::ranges::find(moves, Value::draw(kills), &RatedMove::value);
    return found == moves.end() ? std::nullopt : std::optional(found->move);
  };
  LiveGame live(oracle.game(), sought_position(oracle.game(), [&](const Position& position) {
                  return position.to_move == side && oracle.value(position) == Value::draw(1) &&
                         concession_in(position);
                }));
  live.play(concession_in(live.position()).value());
  return live;
}

/// Two moves of each side that come back to where they started, with the value kept.
std::vector<Move> shuffle_from(const Oracle& oracle, const Position& start) {
  const Value value = oracle.value(start);
  for (const RatedMove& first : rate_moves(oracle, start)) {
    for (const RatedMove& second : rate_moves(oracle, first.position)) {
      const Move back = Move::step(first.move.to, first.move.from);
      if (!second.move.is_kill() && first.value == value && second.value == value &&
          !second.position.occupied().contains(back.to) && second.move.from != back.to) {
        return {first.move, second.move, back, Move::step(second.move.to, second.move.from)};
      }
    }
  }
  return {};
}

TEST_CASE("A move concedes the change that it makes in the forced kills, and nothing else does") {
  const Oracle& oracle = small_oracle();
  int concessions = 0;
  check_property(150, gen::histories(gen::positions(oracle.game()), 6), [&](const LiveGame& live) {
    const Review review = review_game(oracle, live.to_record(), ReviewDetail::no_lines);
    int counted = 0;
    for (std::size_t i = 0; i < review.moves.size(); ++i) {
      const ReviewedMove& move = review.moves[i];
      const std::optional<int> before = oracle.value(live.positions()[i]).forced_kills;
      const std::optional<int> now = oracle.value(live.positions()[i + 1]).forced_kills;
      const int rise = before && now ? *now - *before : 0;
      ENSURE(move.conceded == (move.side() == Side::goats ? rise : -rise));
      ENSURE(rise == 0 || (move.verdict == Verdict::best && !move.conceding_nothing.empty()));
      counted += rise != 0 ? 1 : 0;
    }
    concessions += counted;
    return review.goats.concessions.value() + review.tigers.concessions.value() == counted;
  });
  CHECK(concessions >= 10);
}

TEST_CASE("A concession is told in goats, and is never counted or marked as a best move") {
  const auto [side, words] = GENERATE(table<Side, std::string>({
      {Side::goats, "It costs a goat: the tigers get 2, not 1, and there is no goat to spare. "},
      {Side::tigers, "It lets a goat go: the tigers get 0, not 1. "},
  }));
  const LiveGame live = game_with_concession(side);
  const Review review = review_game(small_oracle(), live.to_record());
  CHECK_THAT(said(explain(live.game(), review.moves.at(0))), has(words) && has(" was better."));
  CHECK(mark_of(review.moves.at(0)) == "?");
  CHECK(said(words_for(review.summary(side))) ==
        "1 move: 0 best, 0 slower, 1 concession, 0 blunders");
}

TEST_CASE("With an older solution, what a drawing move concedes is not known") {
  const Review review =
      review_game(WithoutKills(small_oracle()), game_with_concession(Side::goats).to_record());
  CHECK(review.moves.at(0).conceded == std::nullopt);
  CHECK(review.goats.concessions == std::nullopt);
  CHECK(review.tigers.concessions == 0);
}

TEST_CASE("A third repetition by the tigers concedes the kills that they are owed") {
  const Oracle& oracle = small_oracle();
  const Position start = sought_position(oracle.game(), [&](const Position& position) {
    return position.to_move == Side::goats && position.shed == 0 &&
           oracle.value(position) == Value::draw(position.killed + 1) &&
           !shuffle_from(oracle, position).empty();
  });
  LiveGame live(oracle.game(), start);
  for (std::size_t ply = 0; !live.is_over(); ++ply) {
    live.play(shuffle_from(oracle, start).at(ply % 4));
  }
  const Review review = review_game(oracle, live.to_record());
  REQUIRE(review.moves.size() == 8);
  CHECK(review.moves[3].conceded == 0);
  CHECK(review.moves[7].conceded == 1);
  CHECK(review.moves[7].verdict == Verdict::best);
}

}  // namespace
}  // namespace bagh
