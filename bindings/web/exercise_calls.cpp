// The calls of the course, the puzzles and practice. Each replays all that the person has done in
// the exercise, and answers with a `Card` of protocol.ts.
#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "analysis/coach/advice.hpp"
#include "analysis/course/course.hpp"
#include "analysis/puzzles/puzzle_file.hpp"
#include "analysis/training/drill_keeper.hpp"
#include "analysis/training/training_log.hpp"
#include "bindings/web/calls.hpp"
#include "bindings/web/json_forms.hpp"
#include "engine/players/player.hpp"
#include "engine/rules/moves.hpp"
#include "engine/rules/referee.hpp"

namespace bagh::web {
namespace {

struct Card {
  Record line;
  /// "going", "missed", "replying", "solved" or "failed".
  std::string_view state;
  Message heading;
  Message detail;
  std::optional<Move> advice;
  /// The position whose id is now among those that the person has solved.
  std::optional<Position> solved;
  /// If it has changed.
  std::optional<TrainingLog> log;
};

Json json_of_card(const Card& card) {
  const Game& game = card.line.game;
  const Position& end = card.line.moves[card.line.moves.end_of_line()].position;
  return JsonObject()
      .add("record", format_record(card.line))
      .add("line", json_of_main_line(card.line))
      .add("legal", on_board(game, legal_moves(game, end)))
      .add("state", card.state)
      .add("heading", json_of(card.heading))
      .add("detail", json_of(card.detail))
      .add("advice", card.advice ? on_board(game, *card.advice) : Json())
      .add("solved", card.solved ? Json(puzzle_id(game, *card.solved)) : Json())
      .add("log", card.log ? Json(card.log->text()) : Json());
}

bool is_hint(const Request& deed) {
  return deed.text("kind") == "hint";
}

Move move_of(const Request& deed, const Game& game, const Position& position) {
  const auto [from, to] = deed.proposal(game.board());
  return move_between(game, position, from, to);
}

std::string_view state_of(bool is_solved, bool has_missed) {
  if (is_solved) {
    return "solved";
  }
  return has_missed ? "missed" : "going";
}

/// Once an exercise is over, nothing more can have been done in it.
void expect_going(bool is_going) {
  if (!is_going) {
    throw InputError(bad_request, "deeds");
  }
}

LessonAttempt lesson_asked_for(const Request& request) {
  const std::vector<CourseLesson>& lessons = the_course().lessons;
  const auto lesson = std::ranges::find(lessons, request.text("lesson"), &CourseLesson::id);
  if (lesson == lessons.end()) {
    throw InputError(bad_request, "lesson");
  }
  LessonAttempt attempt(*lesson);
  for (auto left = request.number("exercise", lesson->exercises.size() - 1); left > 0; --left) {
    attempt.next();
  }
  return attempt;
}

PuzzleFile puzzle_asked_for(const Request& request) {
  std::optional<PuzzleFile> file = read_puzzles(request.text("puzzle"), the_course().game);
  if (!file) {
    throw InputError(bad_request, "puzzle");
  }
  return *std::move(file);
}

/// A drill travels as a log that has nothing else.
std::optional<Drill> drill_asked_for(const Request& request, const Game& game) {
  const std::vector<Drill> drills =
      TrainingLog(game, request.optional_text("drill").value_or("")).drills();
  return drills.empty() ? std::nullopt : std::optional(drills.front());
}

Practice practice_asked_for(const Request& request, const Oracle& oracle,
                            const std::optional<Drill>& drill) {
  if (drill) {
    return {oracle, *drill};
  }
  const Position start = request.moment().position();
  return {oracle, start,
          request.has("side") ? request.side("side") : side_to_practise(oracle, start)};
}

std::string_view state_of(const Practice& practice) {
  if (practice.state() == Practice::State::going) {
    return practice.is_computers_turn() ? "replying" : "going";
  }
  return practice.state() == Practice::State::succeeded ? "solved" : "failed";
}

/// Returns what it means for the drills.
std::optional<DrillChange> replay(const Request& deed, Practice& practice, DrillKeeper& keeper,
                                  WallTime now) {
  if (deed.text("kind") == "back") {
    expect_going(practice.state() == Practice::State::failed);
    practice.take_back();
    return std::nullopt;
  }
  expect_going(practice.state() == Practice::State::going);
  if (is_hint(deed)) {
    return keeper.after_hint(now);
  }
  practice.play(move_of(deed, practice.live().game(), practice.live().position()));
  return keeper.after_move(practice, now);
}

}  // namespace

Json course_call(const Request& /*request*/, OpenPacks& /*packs*/) {
  const Course& course = the_course();
  const auto id_of = [&](const Exercise& each) { return puzzle_id(course.game, each.position); };
  return Json::list(course.lessons, [&](const CourseLesson& lesson) {
    return JsonObject()
        .add("id", lesson.id)
        .add("side", name_of(lesson.side))
        .add("title", json_of(lesson.title()))
        .add("text", json_of(lesson.text()))
        .add("evidence", json_of(lesson.evidence()))
        .add("exercises", Json::list(lesson.exercises, id_of));
  });
}

Json exercise_call(const Request& request, OpenPacks& /*packs*/) {
  const Game& game = the_course().game;
  LessonAttempt attempt = lesson_asked_for(request);
  const Position& start = attempt.exercise().position;
  for (const Request& deed : request.parts("deeds")) {
    expect_going(!attempt.answer());
    if (is_hint(deed)) {
      attempt.show_answer();
    } else {
      attempt.play(move_of(deed, game, start));
    }
  }
  const std::optional<Move> answer = attempt.answer();
  return json_of_card({Record(game, start, answer ? std::vector{*answer} : std::vector<Move>()),
                       state_of(answer.has_value(), attempt.has_missed()), attempt.heading(),
                       attempt.detail(), answer ? std::nullopt : attempt.shown(),
                       answer ? std::optional(start) : std::nullopt});
}

Json puzzle_call(const Request& request, OpenPacks& packs) {
  const auto [game, puzzles] = puzzle_asked_for(request);
  const Puzzle& puzzle = puzzles.front();
  PuzzleAttempt attempt(game, puzzle);
  bool has_just_missed = false;
  for (const Request& deed : request.parts("deeds")) {
    expect_going(!attempt.solved());
    if (is_hint(deed)) {
      attempt.ask_for_hint();
    }
    has_just_missed =
        !is_hint(deed) && !attempt.play(move_of(deed, game, attempt.position())).right;
  }
  std::optional<TrainingLog> log;
  if (!request.flag("explains")) {
    if (has_just_missed) {
      log.emplace(game, request.text("log")).set(drill_of(puzzle, request.now()));
    }
  } else if (const Oracle* const oracle = packs.oracle_for(game)) {
    attempt.explain_miss(*oracle);
  }
  const bool counts = attempt.solved() && !attempt.was_helped();
  return json_of_card({Record(game, puzzle.position, attempt.played()),
                       state_of(attempt.solved(), attempt.miss().has_value()), attempt.heading(),
                       attempt.detail(), attempt.hint(),
                       counts ? std::optional(puzzle.position) : std::nullopt, std::move(log)});
}

Json is_forced_call(const Request& request, OpenPacks& packs) {
  const auto [game, puzzles] = puzzle_asked_for(request);
  return is_forced(packs.needed_oracle_for(game), puzzles.front());
}

Json practice_call(const Request& request, OpenPacks& packs) {
  const Game game = request.record().game;
  const Oracle& oracle = packs.needed_oracle_for(game);
  const std::optional<Drill> drill = drill_asked_for(request, game);
  Practice practice = practice_asked_for(request, oracle, drill);
  DrillKeeper keeper = drill ? DrillKeeper(*drill) : DrillKeeper();

  const std::vector<Request> deeds = request.parts("deeds");
  std::optional<DrillChange> change;
  Message news = drill ? sentences({origin_of(game, *drill), say("drill.first-try")}) : Message();
  for (const Request& deed : deeds) {
    change = replay(deed, practice, keeper, request.now());
    if (change || !drill) {
      news = change ? change->news() : Message();
    }
  }
  if (request.has("seed") && practice.is_computers_turn()) {
    const PlayerOptions options{request.number("seed"), &oracle,
                                effort_within_reach(packs, game, perfect_effort_on_page)};
    practice.play(make_player(Level::perfect, options)->choose(practice.live(), {}));
    change = keeper.after_move(practice, request.now());
    news = change ? change->news() : news;
  }

  Card card{practice.live().to_record(),
            state_of(practice),
            practice.heading(),
            {},
            practice.refutation()};
  Message advice = card.advice ? say("practice.marked") : Message();
  if (!deeds.empty() && is_hint(deeds.back())) {
    const Hint found = hint(practice.live(), &oracle, {},
                            effort_within_reach(packs, game, effort_of(Level::expert)));
    card.advice = found.move;
    advice = words_for(game, found);
  }
  card.detail = sentences({practice.detail(), advice, news});
  if (change) {
    change->write_to(card.log.emplace(game, request.text("log")));
  }
  return json_of_card(card);
}

}  // namespace bagh::web
