#include "analysis/course/course.hpp"

#include <algorithm>

#include "engine/notation/notation.hpp"
#include "engine/rules/moves.hpp"
#include "support/catch.hpp"
#include "viewer/desk.hpp"
#include "viewer/state/puzzle_progress.hpp"

namespace bagh::viewer {
namespace {

TEST_CASE("The whole course can be taken with no database, and what is solved is remembered",
          "[long]") {
  const Course& course = the_course();
  const Desk desk;
  Robot robot = desk.open(course.game);
  robot.click("course.title");
  for (const CourseLesson& lesson : course.lessons) {
    CAPTURE(lesson.id);
    robot.click("course." + lesson.id);
    for (const Exercise& exercise : lesson.exercises) {
      std::vector<Move> wrong = legal_moves(course.game, exercise.position);
      std::erase_if(wrong, [&](Move move) { return std::ranges::count(exercise.right, move) > 0; });
      robot.play(format_move(course.game, wrong.front()));
      CHECK_THAT(robot.text(), has("Not " + format_move(course.game, wrong.front())));
      robot.play(format_move(course.game, exercise.right.front()));
      CHECK_THAT(robot.text(), has("That is it") && has("% of the time"));
      CHECK_THAT(robot.flaws(), Catch::Equals(""));
      robot.click(&exercise == &lesson.exercises.back() ? "button.done" : "course.next");
    }
  }
  CHECK(solved_puzzles(robot.window().app().puzzle_file()).size() == 60);
}

}  // namespace
}  // namespace bagh::viewer
