#include "analysis/course/course.hpp"

#include <algorithm>
#include <array>
#include <unordered_set>

#include <nlohmann/json.hpp>

#include "analysis/coach/advice.hpp"
#include "analysis/words/game_words.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/notation.hpp"
#include "engine/players/search/forced_kills.hpp"
#include "engine/rules/moves.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

using namespace std::string_view_literals;

using CourseFile = nlohmann::ordered_json;

CourseFile course_file() {
  constexpr auto files = std::to_array<std::pair<std::string_view, std::string_view>>({
#include "course_file.inc"
  });
  return CourseFile::parse(files.front().second);
}

std::vector<Rule> rules_in(const CourseFile& list) {
  const auto texts = list.get<std::vector<std::string>>();
  return {texts.begin(), texts.end()};
}

CourseLesson lesson_in(const Game& game, const CourseFile& entry) {
  CourseLesson lesson{
      entry.at("id"),
      entry.at("side").get<std::string>() == name_of(Side::goats) ? Side::goats : Side::tigers,
      rules_in(entry.at("given")),
      rules_in(entry.at("rules")),
      {entry.at("positions"), entry.at("right"), entry.at("otherwise")}};
  for (const auto& [position, right] : entry.at("exercises").items()) {
    Exercise& exercise = lesson.exercises.emplace_back(Exercise{parse_position(game, position)});
    for (const std::string_view move : split_words(right.get_ref<const std::string&>())) {
      exercise.right.push_back(parse_move(game, exercise.position, move));
    }
  }
  return lesson;
}

/// Positions in which all that the rule leaves is right, as little else as may be, and what the
/// learner knew before is not enough. They come from all over the sample, the emptiest first.
std::vector<Exercise> choose_exercises(const Game& game, const CourseLesson& lesson,
                                       std::span<const Crossroads> sample,
                                       std::unordered_set<Position>& used) {
  std::vector<std::pair<std::size_t, Exercise>> found;
  for (const Crossroads& each : sample) {
    if (each.position.to_move != lesson.side || used.contains(each.position)) {
      continue;
    }
    const auto is_right = [&](Move move) { return each.is_right(move); };
    const std::vector<Move> before =
        follow(game, each.position, lesson.given, legal_moves(game, each.position));
    const std::vector<Move> left = follow(game, each.position, lesson.rules, before);
    if (std::ranges::all_of(left, is_right) && !std::ranges::all_of(before, is_right)) {
      std::vector<Move> right = each.right_moves();
      std::ranges::stable_partition(right,
                                    [&](Move move) { return std::ranges::count(left, move) > 0; });
      found.emplace_back(2 * right.size() - left.size(), Exercise{each.position, right});
    }
  }
  constexpr std::size_t wanted = 3;
  constexpr std::size_t clearest = 30;
  std::ranges::stable_sort(found, {}, [](const auto& each) { return each.first; });
  found.resize(std::min(found.size(), clearest));
  std::ranges::stable_sort(found, {},
                           [](const auto& each) { return each.second.position.goats.size(); });
  std::vector<Exercise> chosen;
  for (std::size_t i = 0; i < wanted && found.size() >= wanted; ++i) {
    used.insert(chosen.emplace_back(found[i * found.size() / wanted].second).position);
  }
  return chosen;
}

}  // namespace

Message CourseLesson::title() const {
  return say("course." + id);
}

Message CourseLesson::text() const {
  return say("course." + id + "-text");
}

Message CourseLesson::evidence() const {
  return say(
      "course.evidence",
      {{"right", claim.right}, {"otherwise", claim.otherwise}, {"positions", claim.positions}});
}

std::vector<const CourseLesson*> Course::of(Side side) const {
  std::vector<const CourseLesson*> found;
  for (const CourseLesson& lesson : lessons) {
    if (lesson.side == side) {
      found.push_back(&lesson);
    }
  }
  return found;
}

const Course& the_course() {
  static const Course course = [] {
    const CourseFile file = course_file();
    Course read{built_in_game(file.at("game").get<std::string>())};
    for (const CourseFile& entry : file.at("lessons")) {
      read.lessons.push_back(lesson_in(read.game, entry));
    }
    return read;
  }();
  return course;
}

std::string measure_course(const Oracle& oracle) {
  const Game& game = oracle.game();
  CourseFile file = course_file();
  const std::vector<Crossroads> sample =
      crossroads_from_play(oracle, file.at("seed"), file.at("games"));
  std::unordered_set<Position> used;
  for (CourseFile& entry : file.at("lessons")) {
    const CourseLesson lesson = lesson_in(game, entry);
    const Claim claim = claim_of(game, lesson.side, lesson.given, lesson.rules, sample);
    entry["positions"] = claim.positions;
    entry["right"] = claim.right;
    entry["otherwise"] = claim.otherwise;
    CourseFile& exercises = entry["exercises"] = CourseFile::object();
    for (const Exercise& exercise : choose_exercises(game, lesson, sample, used)) {
      exercises[format_position(game, exercise.position)] = format_moves(game, exercise.right);
    }
  }
  return file.dump(2) + "\n";
}

void LessonAttempt::play(Move move) {
  const bool is_right = std::ranges::count(exercise().right, move) > 0;
  answer_ = is_right ? std::optional(move) : std::nullopt;
  miss_ = is_right ? std::nullopt : std::optional(move);
  shown_.reset();
}

Message LessonAttempt::heading() const {
  if (miss_) {
    return say("try.not", {{"move", format_move(the_course().game, *miss_)}});
  }
  return answer_ ? say("try.right")
                 : say("course.exercise",
                       {{"number", index_ + 1}, {"count", lesson_->exercises.size()}});
}

Message LessonAttempt::detail() const {
  const Game& game = the_course().game;
  const Position& position = exercise().position;
  if (answer_) {
    const bool is_rules =
        std::ranges::count(
            follow(game, position, lesson_->rules,
                   follow(game, position, lesson_->given, legal_moves(game, position))),
            *answer_) > 0;
    return sentences({say(is_rules ? "course.right" : "course.also-right",
                          {{"move", format_move(game, exercise().right.front())}}),
                      purpose_of(game, position, *answer_)});
  }
  if (!miss_) {
    return say("course.task", {{"side", name_of(lesson_->side)}});
  }
  const Position next = after(game, position, *miss_);
  constexpr int plies_in_sight = 5;
  const bool is_punished =
      lesson_->side == Side::goats && can_force_kills(game, next, 1, plies_in_sight);
  return is_punished
             ? say("course.punished",
                   {{"line", format_moves(game, forcing_line(game, next, 1, plies_in_sight))}})
             : say("course.wrong");
}

}  // namespace bagh
