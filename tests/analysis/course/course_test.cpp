// The figures and the right moves need the full board, so scripts/check-full-board holds those.
#include "analysis/course/course.hpp"

#include <algorithm>

#include "engine/notation/notation.hpp"
#include "engine/rules/moves.hpp"
#include "io/errors.hpp"
#include "support/catch.hpp"
#include "support/words.hpp"

namespace bagh {
namespace {

TEST_CASE("Each lesson's rule does better than none, and solves the lesson's exercises") {
  const Course& course = the_course();
  CHECK(course.of(Side::goats).size() == 10);
  CHECK(course.of(Side::tigers).size() == 10);
  for (const CourseLesson& lesson : course.lessons) {
    CAPTURE(lesson.id);
    CHECK(lesson.claim.right > lesson.claim.otherwise);
    CHECK(lesson.claim.positions > 100);
    CHECK(said(lesson.text()).size() > said(lesson.title()).size());
    REQUIRE(lesson.exercises.size() == 3);
    for (LessonAttempt attempt(lesson);; attempt.next()) {
      const Position& position = attempt.exercise().position;
      const std::vector<Move> known =
          follow(course.game, position, lesson.given, legal_moves(course.game, position));
      const std::vector<Move> ruled = follow(course.game, position, lesson.rules, known);
      const auto is_right = [&](Move move) {
        LessonAttempt tried = attempt;
        tried.play(move);
        CHECK_FALSE(said(tried.detail()).empty());
        return tried.answer().has_value();
      };
      CHECK(std::ranges::all_of(ruled, is_right));
      CHECK_FALSE(std::ranges::all_of(known, is_right));
      if (attempt.is_last()) {
        break;
      }
    }
  }
}

TEST_CASE("A rule keeps the moves that it says, in its own part of the game") {
  const Game& game = the_course().game;
  const auto left_by = [&](std::string_view rule, std::string_view text) {
    const Position position = parse_position(game, text);
    return format_moves(
        game, follow(game, position, std::vector{Rule(rule)}, legal_moves(game, position)));
  };
  const std::string_view threatened = "XTGXT/XXXXX/XXXXX/XXXXX/TXXXT g @19 c0";
  CHECK(left_by("least threats", threatened) == "D1");
  CHECK(left_by("placing least lines-across", threatened) == "A1");
  CHECK(left_by("sliding least threats", threatened).size() > 50);
  CHECK(left_by("most kills", "TGXXT/XXXXX/XXXXX/XXXXX/TXXXT t @19 c0") == "A1C1(B1)");
  CHECK_THROWS_AS(Rule(GENERATE("", "least", "fewest threats", "soon least threats", "least luck")),
                  InputError);
}

TEST_CASE("A claim counts only the positions in which its rule makes a difference") {
  const Game& game = the_course().game;
  const auto crossroads = [&](std::string_view text, std::string_view right) {
    Crossroads made{parse_position(game, text)};
    for (const Move move : legal_moves(game, made.position)) {
      made.moves.push_back({move, {}, Value::draw(format_move(game, move) == right ? 2 : 1)});
    }
    std::ranges::stable_sort(made.moves, std::greater(),
                             [](const RatedMove& each) { return each.value.forced_kills; });
    return made;
  };
  // The first has a kill and eleven steps; the second has no kill.
  const std::vector sample{crossroads("TGXXT/XXXXX/XXXXX/XXXXX/TXXXT t @19 c0", "A1C1(B1)"),
                           crossroads("TXGXT/XXXXX/XXXXX/XXXXX/TXXXT t @19 c0", "A1B1")};
  CHECK(claim_of(game, Side::tigers, {}, std::vector{Rule("most kills")}, sample) ==
        Claim{1, 100, 8});
}

}  // namespace
}  // namespace bagh
