#include "analysis/puzzles/puzzles.hpp"

#include <algorithm>
#include <set>

#include "analysis/puzzles/puzzle_finder.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/notation.hpp"
#include "engine/rules/moves.hpp"
#include "support/catch.hpp"
#include "support/drawn_everywhere.hpp"
#include "support/small_oracle.hpp"

namespace bagh {
namespace {

std::vector<Puzzle> small_puzzles(std::size_t count, const PuzzleFilter& filter = {}) {
  PuzzleFinder finder(small_oracle(), 1, filter);
  std::vector<Puzzle> puzzles;
  while (puzzles.size() < count) {
    puzzles.push_back(finder.next().value());
  }
  return puzzles;
}

const std::vector<Puzzle>& hundred_puzzles() {
  static const std::vector<Puzzle> puzzles = small_puzzles(100);
  return puzzles;
}

TEST_CASE("Each of 100 puzzles has one first move that reaches its goal, and a perfect solution",
          "[long]") {
  const Oracle& oracle = small_oracle();
  const Game& game = oracle.game();
  std::set<Position> different;
  std::set<std::pair<Side, Goal>> kinds;
  for (const Puzzle& puzzle : hundred_puzzles()) {
    const Side solver = puzzle.position.to_move;
    const Winner goal = puzzle.goal == Goal::win ? as_winner(solver) : Winner::draw;
    const std::vector<RatedMove> moves = rate_moves(oracle, puzzle.position);
    REQUIRE(moves.size() > 1);
    CHECK(moves[0].move == puzzle.solution.front());
    CHECK(moves[0].value.winner == goal);
    CHECK((puzzle.goal == Goal::kill ? kills_conceded(moves[0].value, moves[1].value) > 0
                                     : moves[1].value.winner != goal));
    CHECK(is_sound(oracle, puzzle));
    Position position = puzzle.position;
    for (const Move move : puzzle.solution) {
      const std::vector<RatedMove> rated = rate_moves(oracle, position);
      const auto found = std::ranges::find(rated, move, &RatedMove::move);
      REQUIRE(found != rated.end());
      CHECK((found->value == rated.front().value ||
             (puzzle.goal == Goal::kill && position.to_move != solver)));
      position = found->position;
    }
    CHECK(ending_of(game, position).has_value() == (puzzle.goal == Goal::win));
    different.insert(canonical(game, puzzle.position));
    kinds.emplace(solver, puzzle.goal);
  }
  CHECK(different.size() == 100);
  CHECK(kinds.size() >= 4);
  CHECK(std::ranges::count_if(hundred_puzzles(),
                              [](const Puzzle& each) { return each.position.shed > 0; }) > 50);
}

TEST_CASE("A phase and a theme are kept to", "[long]") {
  for (const Puzzle& puzzle :
       small_puzzles(3, {.phase = GamePhase::sliding, .theme = Theme::kill_let_go})) {
    CHECK(puzzle.position.shed == 0);
    CHECK(puzzle.position.to_move == Side::tigers);
    CHECK(puzzle.theme == Theme::kill_let_go);
  }
}

TEST_CASE("A game's mistakes become puzzles, which take any right move and not the one played") {
  const Game& game = small_oracle().game();
  std::mt19937_64 random(3);
  int with_others = 0;
  for (int i = 0; i < 100; ++i) {
    const Position position = random_position(game, random);
    const std::vector<RatedMove> all = rate_moves(small_oracle(), position);
    if (all.empty()) {
      continue;
    }
    for (const Puzzle& puzzle :
         puzzles_from(small_oracle(), Record(game, position, std::vector{all.back().move}))) {
      CHECK(is_sound(small_oracle(), puzzle));
      CHECK_FALSE(PuzzleAttempt(small_oracle(), puzzle).play(all.back().move).right);
      for (const RatedMove& each : all) {
        const bool is_listed = each.move == puzzle.solution.front() ||
                               std::ranges::count(puzzle.also_right, each.move) > 0;
        CHECK(PuzzleAttempt(small_oracle(), puzzle).play(each.move).right == is_listed);
      }
      with_others += puzzle.also_right.empty() ? 0 : 1;
    }
  }
  CHECK(with_others > 0);
}

TEST_CASE("A seed repeats its puzzles, and filters are kept to", "[long]") {
  CHECK(small_puzzles(5).back().position == hundred_puzzles()[4].position);
  for (const Puzzle& puzzle : small_puzzles(3, {Side::goats, {Goal::win}, Difficulty::medium})) {
    CHECK(puzzle.position.to_move == Side::goats);
    CHECK(puzzle.goal == Goal::win);
    CHECK((puzzle.depth >= 3 && puzzle.depth <= 5));
  }
}

TEST_CASE("The hunt ends in a game that has no such puzzle", "[long]") {
  const DrawnEverywhere oracle(built_in_game("len-choa").with({1, 1, 1}));
  CHECK_FALSE(PuzzleFinder(oracle, 1, {.goals = {Goal::win}}).next().has_value());
}

TEST_CASE("A puzzle is forced just if a try with no oracle judges every move as one with it",
          "[long]") {
  std::set<bool> kinds;
  for (const Puzzle& puzzle : hundred_puzzles()) {
    PuzzleAttempt attempt(small_oracle(), puzzle);
    PuzzleAttempt alone(small_oracle().game(), puzzle);
    bool agrees = true;
    while (!attempt.solved()) {
      for (const RatedMove& each : rate_moves(small_oracle(), attempt.position())) {
        agrees &= PuzzleAttempt(attempt).play(each.move).right ==
                  PuzzleAttempt(alone).play(each.move).right;
      }
      alone.play(attempt.right_move());
      attempt.play(attempt.right_move());
    }
    CHECK(alone.solved());
    CHECK(is_forced(small_oracle(), puzzle) == agrees);
    kinds.insert(agrees);
  }
  CHECK(kinds.size() == 2);
}

TEST_CASE("A try at a puzzle accepts every equally good move and no other", "[long]") {
  int departures = 0;
  for (const Puzzle& puzzle : hundred_puzzles()) {
    PuzzleAttempt attempt(small_oracle(), puzzle);
    while (!attempt.solved()) {
      // From the worst move up, so that the last of the best is the one that is played.
      const std::vector<RatedMove> moves = rate_moves(small_oracle(), attempt.position());
      auto move = moves.rbegin();
      for (; move->value != moves.front().value; ++move) {
        REQUIRE_FALSE(attempt.play(move->move).right);
      }
      REQUIRE(attempt.play(move->move).right);
    }
    departures += attempt.played() == puzzle.solution ? 0 : 1;
    CHECK(ending_of(small_oracle().game(), attempt.position()).has_value() ==
          (puzzle.goal == Goal::win));
  }
  CHECK(departures > 0);
}

TEST_CASE("A puzzle's name is shared by its mirror images alone") {
  const Game game = built_in_game("bagh-chal");
  const auto id = [](const Game& rules, std::string_view text) {
    return puzzle_id(rules, parse_position(rules, text));
  };
  const std::string name = id(game, "TGXXT/5/5/5/TXXXT t @19");
  CHECK(id(game, "TXXXT/5/5/4G/TXXXT t @19") == name);
  CHECK(id(game, "TGXXT/5/5/5/TXXXT g @19") != name);
  CHECK(id(game, "TXGXT/5/5/5/TXXXT t @19") != name);
  CHECK(id(game.with({.captures_to_win = 4}), "TGXXT/5/5/5/TXXXT t @19") != name);
}

}  // namespace
}  // namespace bagh
