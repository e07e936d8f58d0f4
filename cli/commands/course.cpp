// `bagh course`: the lessons for the 25-point board, and the figures behind them.
#include "analysis/course/course.hpp"

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/printing/board_drawing.hpp"
#include "cli/printing/prose.hpp"
#include "cli/shared_options.hpp"
#include "db/probe/tablebase.hpp"
#include "db/store/open.hpp"
#include "engine/notation/notation.hpp"
#include "engine/players/match.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"
#include "solver/plan/machine.hpp"

namespace bagh {
namespace {

std::string lesson_as_text(const Console& console, const CourseLesson& lesson) {
  const Game& game = the_course().game;
  std::string text =
      fmt::format("{}\n\n{}{}", console.paint(Ink::strong, in_english(lesson.title())),
                  wrapped(in_english(lesson.text())), wrapped(in_english(lesson.evidence())));
  std::string answers;
  for (int number = 1; const Exercise& exercise : lesson.exercises) {
    text += fmt::format("\n{}. {}\n\n{}\n{}\n", number,
                        in_english(say("course.task", {{"side", name_of(lesson.side)}})),
                        draw_board(console, game, exercise.position),
                        format_position(game, exercise.position));
    answers += fmt::format("{}. {}\n", number++, format_moves(game, exercise.right));
  }
  return fmt::format("{}\n{}\n{}", text, console.paint(Ink::strong, "Right moves"), answers);
}

std::string course_contents(const Console& console) {
  std::string text = fmt::format("{:<14}{:<36}{:>6}{:>11}{:>11}\n", "Lesson", "", "Right",
                                 "Otherwise", "Positions");
  for (const Side side : {Side::goats, Side::tigers}) {
    text += console.paint(Ink::strong, capitalised(name_of(side))) + "\n";
    for (const CourseLesson* const lesson : the_course().of(side)) {
      text +=
          fmt::format("{:<14}{:<36}{:>5}%{:>10}%{:>11}\n", lesson->id, in_english(lesson->title()),
                      lesson->claim.right, lesson->claim.otherwise, lesson->claim.positions);
    }
  }
  return text + "\n`bagh course LESSON` gives a lesson, with positions to try.\n";
}

class CourseCommand final : public Command {
 public:
  Help help() const override {
    return {"course", "Learn the 25-point board, by rules of thumb", "bagh course first-goats"};
  }

  void declare(Arguments& arguments) override {
    std::vector<std::string> ids;
    for (const CourseLesson& lesson : the_course().lessons) {
      ids.push_back(lesson.id);
    }
    arguments.choice("LESSON", ids, lesson_, "The lesson to read; with none, they are listed");
    arguments.flag("--measure", measures_,
                   "Print the course's data, measured afresh from the database");
    arguments.number("--games", games_, "Play each side's plan against each level, so many games",
                     1, 100'000);
    arguments.exclusive("--measure", "--games");
    arguments.exclusive("LESSON", "--games");
    arguments.exclusive("LESSON", "--measure");
  }

  ExitCode run(const Context& context) override {
    Console& console = context.console;
    const Course& course = the_course();
    if (lesson_) {
      console.write(
          lesson_as_text(console, *std::ranges::find(course.lessons, *lesson_, &CourseLesson::id)));
    } else if (measures_ || games_) {
      const Tablebase tablebase = open_tablebase(course.game, context.root());
      if (const std::optional<Error> lack = lack_of_kills(tablebase.source())) {
        lack->raise();
      }
      console.write(measures_ ? measure_course(tablebase) : play_plans(tablebase));
    } else {
      console.write(course_contents(console));
    }
    return ExitCode::done;
  }

 private:
  std::string play_plans(const Oracle& oracle) const {
    std::string text =
        fmt::format("{:<8}{:<10}{:>6}{:>7}{:>6}\n", "Plan", "Against", "Won", "Drawn", "Lost");
    for (const Side side : {Side::goats, Side::tigers}) {
      const std::vector<Rule>& rules = the_course().of(side).back()->rules;
      const Entrant follower{[&](std::uint64_t seed) { return rule_player(rules, seed); }, nullptr,
                             false};
      for (const Level level : all_levels) {
        const MatchOptions options{.games = games_.value(),
                                   .seed = 1,
                                   .threads = available_threads(),
                                   .referee = &oracle,
                                   .side_of_first = side};
        const MatchTally tally =
            play_match(oracle.game(), follower, entrant_of(level, &oracle), options).overall();
        text += fmt::format("{:<8}{:<10}{:>6}{:>7}{:>6}\n", name_of(side), name_of(level),
                            tally.wins, tally.draws, tally.losses);
      }
    }
    return text;
  }

  std::optional<std::string> lesson_;
  std::optional<int> games_;
  bool measures_ = false;
};

}  // namespace

std::unique_ptr<Command> course_command() {
  return std::make_unique<CourseCommand>();
}

}  // namespace bagh
