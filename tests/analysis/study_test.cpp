// Puzzles, openings, the explorer's logic and diagrams.

#include <algorithm>
#include <set>

#include "analysis/diagrams/diagram.hpp"
#include "analysis/explorer/explorer.hpp"
#include "analysis/explorer/openings.hpp"
#include "analysis/puzzles/puzzles.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/notation.hpp"
#include "engine/records/record_reader.hpp"
#include "engine/rules/moves.hpp"
#include "support/catch.hpp"
#include "support/generators.hpp"
#include "support/property.hpp"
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

/// Knows every position as a draw, where only the counting of positions matters.
class DrawnEverywhere final : public Oracle {
 public:
  explicit DrawnEverywhere(Game game) : game_(std::move(game)) {}
  const Game& game() const override { return game_; }
  Value value(const Position& /*position*/) const override { return Value::draw(); }

 private:
  Game game_;
};

int occurrences_in(const std::string& text, const std::string& part) {
  int count = 0;
  for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) {
    ++count;
  }
  return count;
}

TEST_CASE("Each of 100 puzzles has one first move that reaches its goal, and a perfect solution") {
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
    CHECK(moves[1].value.winner != goal);
    Position position = puzzle.position;
    for (const Move move : puzzle.solution) {
      const std::vector<RatedMove> rated = rate_moves(oracle, position);
      const auto found = std::ranges::find(rated, move, &RatedMove::move);
      REQUIRE(found != rated.end());
      CHECK(found->value == rated.front().value);
      position = found->position;
    }
    CHECK(ending_of(game, position).has_value() == (puzzle.goal == Goal::win));
    different.insert(canonical(game.board(), puzzle.position));
    kinds.emplace(solver, puzzle.goal);
  }
  CHECK(different.size() == 100);
  CHECK(kinds.size() >= 3);
}

TEST_CASE("A seed repeats its puzzles, and filters are kept to") {
  CHECK(small_puzzles(5).back().position == hundred_puzzles()[4].position);
  for (const Puzzle& puzzle : small_puzzles(3, {Side::goats, Goal::win, Difficulty::medium})) {
    CHECK(puzzle.position.to_move == Side::goats);
    CHECK(puzzle.goal == Goal::win);
    CHECK((puzzle.depth >= 3 && puzzle.depth <= 5));
  }
}

TEST_CASE("The hunt ends in a game that has no such puzzle") {
  const DrawnEverywhere oracle(built_in_game("len-choa").with({1, 1, 1}));
  CHECK_FALSE(PuzzleFinder(oracle, 1, {.goal = Goal::win}).next().has_value());
}

TEST_CASE("A try at a puzzle accepts every equally good move and no other") {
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

TEST_CASE("Four goats can be set up in 5,985 ways, of which 799 differ") {
  const std::vector<Opening> openings =
      list_openings(DrawnEverywhere(built_in_game("bagh-bakri")), 4);
  int images = 0;
  for (const Opening& opening : openings) {
    images += opening.images;
  }
  CHECK(openings.size() == 799);
  CHECK(images == 21 * 20 * 19 * 18 / 24);
}

TEST_CASE("Openings come with their moves and values, best first") {
  const Game& game = small_oracle().game();
  const std::vector<Opening> openings = list_openings(small_oracle(), game.opening_goats());
  CHECK(openings.front().value.earlier(game.opening_goats()) == small_oracle().value(game.start()));
  for (const Opening& opening : openings) {
    const Record record(game, game.start(), opening.moves);
    CHECK(values_along(small_oracle(), record.moves, record.moves.end_of_line()).back() ==
          opening.value);
  }
}

TEST_CASE("Of the drawing moves, those with most losing replies come first") {
  int traps = 0;
  check_property(500, gen::positions(small_oracle().game()), [&](const Situation& at) {
    const Position& position = at.position;
    double share = 1;
    for (const ExploredMove& move : explore_moves(small_oracle(), position)) {
      if (move.value.winner == Winner::draw) {
        const std::vector<RatedMove> replies = rate_moves(small_oracle(), move.position);
        const auto losing = std::ranges::count_if(
            replies, [](const RatedMove& reply) { return reply.value.winner != Winner::draw; });
        ENSURE(move.replies == std::ssize(replies));
        ENSURE(move.losing_replies == losing);
        const double earlier_share = std::exchange(share, 1.0 * move.losing_replies / move.replies);
        ENSURE(share <= earlier_share);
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

TEST_CASE("A diagram shows each piece, point and move, and users' text stays text") {
  for (const CatalogEntry& entry : catalog()) {
    const Game game = built_in_game(entry.name);
    const Position position = after(game, game.start(), legal_moves(game, game.start()).front());
    const std::vector<RatedMove> moves = rate_moves(DrawnEverywhere(game), position);
    const std::string svg = draw_diagram(game, position, moves, "<b>&\x01\xff");
    CHECK(occurrences_in(svg, "\"#tiger\"") == game.tigers());
    CHECK(occurrences_in(svg, "\"#goat\"") == 1);
    CHECK(occurrences_in(svg, ">=<") == std::ssize(moves));
    for (const Point point : game.board().points()) {
      CHECK(occurrences_in(svg, ">" + game.board().name(point) + "<") == 1);
    }
    CHECK_THAT(svg, has(R"(>&#60;b&#62;&#38;\x01\xff<)"));
  }
}

}  // namespace
}  // namespace bagh
