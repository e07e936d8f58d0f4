#include <algorithm>

#include "engine/notation/catalog.hpp"
#include "engine/notation/notation.hpp"
#include "engine/rules/moves.hpp"
#include "engine/rules/referee.hpp"
#include "io/text.hpp"
#include "support/catch.hpp"
#include "support/generators.hpp"
#include "support/property.hpp"

namespace bagh {
namespace {

Position position_after(const Game& game, std::string_view start, std::string_view moves) {
  Position position = parse_position(game, start);
  for (const std::string_view move : split_words(moves)) {
    position = after(game, position, parse_move(game, position, move));
  }
  return position;
}

TEST_CASE("Move sequences number what other programs count") {
  const auto [name, counts] = GENERATE(table<std::string, std::vector<std::uint64_t>>({
      {"bagh-chal", {1, 21, 252, 5052, 68204, 1304788, 18592000}},
      {"bagh-bakri", {1, 21, 420, 7980, 143640, 1674432}},
      {"aadu-puli-aatam", {1, 20, 120, 2286, 19406, 351590}},
  }));
  const Game game = built_in_game(name);
  for (std::size_t depth = 0; depth < counts.size(); ++depth) {
    CHECK(perft(game, game.start(), static_cast<int>(depth)) == counts[depth]);
  }
}

TEST_CASE("Play stops at the last kill") {
  const Game game = built_in_game("bagh-chal");
  const std::string moves = "B1 A1C1 B1 C1A1 B1 A1C1 B1 C1A1 B1 A1C1";
  CHECK(ending_of(game, position_after(game, "start", moves)) == Ending::last_kill);
  CHECK_THAT(refusal([&] { position_after(game, "start", moves + " C3"); }),
             has("the game is over: the tigers have killed 5 goats"));
}

TEST_CASE("A side with no move has lost") {
  const Game game = built_in_game("bagh-chal");
  CHECK(ending_of(game, parse_position(game, "XTGGG/TTGGG/GGGGG/GGGGG/GGGGT g @0 c0")) ==
        Ending::goats_blocked);
  const Position trapped = parse_position(game, "TGGGT/GGXGG/GXGXG/GGXGG/TGGGT t @3 c0");
  CHECK(ending_of(game, trapped) == Ending::tigers_trapped);
  CHECK(trapped_tigers(game, trapped) == game.tiger_starts());
  CHECK(trapped_tigers(game, game.start()).empty());
}

TEST_CASE("The tigers wait for the opening goats") {
  const Game game = built_in_game("bagh-bakri");
  CHECK(position_after(game, "start", "C1 C2 C3").to_move == Side::goats);
  CHECK(position_after(game, "start", "C1 C2 C3 C4").to_move == Side::tigers);
  CHECK_THAT(refusal([&] { position_after(game, "start", "C3 A1B1"); }),
             has("the goats place 4 before the tigers move, and have 3 to go"));
}

TEST_CASE("An illegal move is refused in the game's words") {
  const std::string sliding = "TXGGG/GGGGG/GGGGG/XGGGG/TTXGT g @0 c2";
  const auto [start, moves, reason] = GENERATE_COPY(table<std::string, std::string, std::string>({
      {"start", "B1 A1C2", "A1 and C2 are not on one line"},
      {"start", "C3 A1B1 C4 B1C2", "B1 is not on a diagonal"},
      {"start", "C3 A1B1 C3C4", "goats cannot step while 19 are in the shed"},
      {"start", "A1", "A1 is taken by a tiger"},
      {"start", "C3 C4", "it is the tigers' turn"},
      {"start", "C3 C3C4", "C3 holds a goat"},
      {"start", "C3 B2B3", "there is no tiger on B2"},
      {"start", "C3 A1C1", "there is no goat on B1 to jump"},
      {"start", "C3 A1D1", "D1 is too far from A1"},
      {"start", "C3 A1A1", "must move to another point"},
      {"start", "B1 A1C1(B2)", "A1C1 kills B1, not B2"},
      {"start", "F6", "the board has no point 'F6'"},
      {"start", "B33", "it is the goats' turn"},
      {"TTXXX/XXXXX/XXXXX/XXXXX/TXXXT t @20", "A1C1", "cannot jump over the tiger on B1"},
      {"TGGXT/XXXXX/XXXXX/XXXXX/TXXXT t @18", "A1C1", "C1 is taken by a goat"},
      {sliding, "B1", "the shed is empty"},
      {sliding, "D1B1", "goats never jump"},
  }));
  CHECK_THAT(refusal([&, &from = start, &played = moves] {
               position_after(built_in_game("bagh-chal"), from, played);
             }),
             has(reason));
}

TEST_CASE("The referee accepts exactly the legal moves") {
  check_property(100, gen::positions(gen::games(10)), [](const Situation& at) {
    const Game& game = at.game;
    const Position& position = at.position;
    std::vector<Move> accepted;
    for (const Point to : game.board().points()) {
      refusal([&] { accepted.push_back(move_between(game, position, no_point, to)); });
      for (const Point from : game.board().points()) {
        refusal([&] { accepted.push_back(move_between(game, position, from, to)); });
      }
    }
    return std::ranges::is_permutation(accepted, legal_moves(game, position));
  });
}

TEST_CASE("A symmetry carries a position's moves to its image's") {
  CHECK(built_in_game("bagh-chal").board().symmetries().size() == 8);
  CHECK(built_in_game("adu-huli").board().symmetries().size() == 2);
  check_property(100, gen::positions(gen::games(12)), [](const Situation& at) {
    const Game& game = at.game;
    const Position& position = at.position;
    return game.board().symmetries().front() == Symmetry() &&
           std::ranges::all_of(game.board().symmetries(), [&](const Symmetry& symmetry) {
             std::vector<Move> moves = legal_moves(game, position);
             std::ranges::transform(moves, moves.begin(), symmetry);
             return std::ranges::is_permutation(moves, legal_moves(game, symmetry(position)));
           });
  });
}

}  // namespace
}  // namespace bagh
