#include "analysis/review/narrowing.hpp"

#include <vector>

#include "support/catch.hpp"

namespace bagh {
namespace {

/// The goats have so many safe moves of 20 at each turn, and the tigers always have all of theirs.
std::vector<ReviewedMove> turns_with(const std::vector<int>& safe_moves) {
  std::vector<ReviewedMove> moves;
  for (const int safe : safe_moves) {
    moves.emplace_back().room = {20, safe};
    moves.emplace_back().room = {10, 10};
    moves.back().before.to_move = Side::tigers;
  }
  return moves;
}

std::vector<std::size_t> narrowing_plies(std::vector<ReviewedMove> moves) {
  mark_narrowing_moves(moves);
  std::vector<std::size_t> plies;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (moves[i].narrowed_to) {
      plies.push_back(i);
    }
  }
  return plies;
}

TEST_CASE("The three moves after which the room shrank most, and stayed small, are pointed out") {
  CHECK(narrowing_plies(turns_with({20, 19, 4, 5, 4})) == std::vector<std::size_t>{2});
  CHECK(narrowing_plies(turns_with({20, 1, 19, 18})).empty());
  CHECK(narrowing_plies(turns_with({20, 1, 1, 12, 5, 5, 20, 2, 2, 20, 3, 3})) ==
        std::vector<std::size_t>{0, 12, 18});
}

TEST_CASE("A move that gave up a goat is pointed out for any room that it cost") {
  std::vector<ReviewedMove> moves = turns_with({10, 9, 9});
  CHECK(narrowing_plies(moves).empty());
  moves[0].saving_move = Move::placement(point_at(0));
  CHECK(narrowing_plies(moves) == std::vector<std::size_t>{0});
}

TEST_CASE("Room is not compared across a blunder, as it is then room for another result") {
  std::vector<ReviewedMove> moves = turns_with({20, 1, 1});
  moves[1].verdict = Verdict::blunder;
  CHECK(narrowing_plies(moves).empty());
}

}  // namespace
}  // namespace bagh
