// The opening book, held to counts made plainly from the values of moves.

#include "analysis/explorer/book.hpp"

#include <algorithm>
#include <utility>

#include "engine/notation/catalog.hpp"
#include "engine/notation/notation.hpp"
#include "engine/rules/moves.hpp"
#include "engine/rules/symmetry.hpp"
#include "support/catch.hpp"
#include "support/small_oracle.hpp"

namespace bagh {
namespace {

Odds draws_among_moves(const Position& position) {
  const std::vector<RatedMove> moves = rate_moves(small_oracle(), position);
  return {static_cast<int>(std::ranges::count(
              moves, Winner::draw, [](const RatedMove& each) { return each.value.winner; })),
          static_cast<int>(moves.size())};
}

}  // namespace

TEST_CASE("The book lists each legal move once, by itself or as a mirror image") {
  const Game& game = small_oracle().game();
  const std::vector<BookMove> book = book_moves(small_oracle(), game.start());
  std::vector<Move> listed;
  for (const BookMove& move : book) {
    listed.push_back(move.move);
    for (const Move mirror : move.mirrors) {
      listed.push_back(mirror);
      CHECK(canonical(game, after(game, game.start(), mirror)) == canonical(game, move.position));
    }
  }
  CHECK(std::ranges::is_permutation(listed, legal_moves(game, game.start())));
  CHECK(book.size() < listed.size());
}

TEST_CASE("Draws of equal kills are ranked by the room that the most testing reply leaves") {
  std::mt19937_64 random(3);
  int ranked = 0;
  for (int i = 0; i < 400; ++i) {
    const Position position = random_position(small_oracle().game(), random);
    double above = 1;
    Value value;
    for (const BookMove& move : book_moves(small_oracle(), position)) {
      REQUIRE(move.room.has_value() == (move.value.winner == Winner::draw));
      if (!move.room) {
        continue;
      }
      above = std::exchange(value, move.value) == move.value ? above : 1;
      double least = 1;
      for (const RatedMove& reply : rate_moves(small_oracle(), move.position)) {
        if (reply.value.winner == Winner::draw) {
          least = std::min(least, draws_among_moves(reply.position).fraction());
        }
      }
      const Odds sound = draws_among_moves(move.position);
      CHECK(move.traps == Odds{sound.whole - sound.part, sound.whole});
      CHECK(move.room->fraction() == least);
      CHECK(least <= above);
      ranked += least < above ? 1 : 0;
      above = least;
    }
  }
  CHECK(ranked > 10);
}

TEST_CASE("Moves that leave no way to go wrong at once are told apart by the turn after") {
  // The goats lose if their third goat goes down while one stands on B4.
  struct ThirdGoatLoses final : Oracle {
    Game played = built_in_game("len-choa").with({.captures_to_win = 6});
    Move risky = parse_move(played, played.start(), "B4");
    const Game& game() const override { return played; }
    Value value(const Position& position) const override {
      const bool is_third = position.shed == played.goats() - 3;
      return is_third && position.goats.contains(risky.to) ? Value{Winner::tigers} : Value::draw();
    }
  } const oracle;
  const std::vector<BookMove> book = book_moves(oracle, oracle.played.start());
  CHECK(book.back().move == oracle.risky);
  CHECK(book.back().room.value().fraction() == 1);
  CHECK(book.back().later == 0);
  CHECK(book.front().later > 0.5);
}

TEST_CASE("An opening goat's room is the ways to place the others that hold the draw") {
  // Nothing but a goat on the last point loses.
  struct LastPointLoses final : Oracle {
    Game played = small_grid_game().with({.opening_goats = 3});
    Point last = std::ranges::max(played.board().points() - played.tiger_starts());
    const Game& game() const override { return played; }
    Value value(const Position& position) const override {
      return position.goats.contains(last) ? Value{Winner::tigers} : Value::draw();
    }
  } const oracle;
  const BookMove best = book_moves(oracle, oracle.played.start()).front();
  // Two of the 9 points that are left, and two of the 8 safe ones.
  CHECK(best.room == Odds{28, 36});
  CHECK_FALSE(best.traps);
}

}  // namespace bagh
