// The course for the 25-point board. Its lessons are in course.json, and their words in the
// catalogues, as `course.<id>` and `course.<id>-text`. `bagh course --measure` prints that file
// afresh: the ids, sides and rules as they are, and the figures and exercises from the database.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "analysis/course/rules.hpp"
#include "analysis/words/message.hpp"

namespace bagh {

/// A position in which a lesson's rule finds a right move.
struct Exercise {
  Position position;
  std::vector<Move> right;  ///< All that give up nothing. The rule's come first.
};

struct CourseLesson {
  std::string id;
  Side side = Side::goats;
  std::vector<Rule> given;  ///< What the learner is taken to know.
  std::vector<Rule> rules;
  Claim claim;
  std::vector<Exercise> exercises;

  Message title() const;
  Message text() const;
  /// "Right 87% of the time, against 73% without it, in 816 positions from play."
  Message evidence() const;
};

struct Course {
  Game game;
  std::vector<CourseLesson> lessons;

  /// In the order in which to take them. The last is the side's whole plan.
  std::vector<const CourseLesson*> of(Side side) const;
};

/// It needs no database.
const Course& the_course();

/// The text of course.json, as the oracle for the course's game bears it out. It plays some
/// hundreds of games.
std::string measure_course(const Oracle& oracle);

/// Someone's way through a lesson's exercises.
class LessonAttempt {
 public:
  explicit LessonAttempt(const CourseLesson& lesson) : lesson_(&lesson) {}

  const CourseLesson& lesson() const { return *lesson_; }
  const Exercise& exercise() const { return lesson_->exercises.at(index_); }
  /// The right move, once it has been made.
  std::optional<Move> answer() const { return answer_; }
  /// The right move, if it was asked for.
  std::optional<Move> shown() const { return shown_; }
  bool has_missed() const { return miss_.has_value(); }
  bool is_last() const { return index_ + 1 == lesson_->exercises.size(); }

  /// A legal move, until there is an answer. A wrong one is not played.
  void play(Move move);
  void show_answer() { shown_ = exercise().right.front(); }
  /// Not after the last.
  void next() { *this = {*lesson_, index_ + 1}; }

  /// "Exercise 1 of 3", "That is it", "Not C3"; and what to do, or why.
  Message heading() const;
  Message detail() const;

 private:
  LessonAttempt(const CourseLesson& lesson, std::size_t index) : lesson_(&lesson), index_(index) {}

  const CourseLesson* lesson_;
  std::size_t index_ = 0;
  std::optional<Move> answer_;
  std::optional<Move> miss_;
  std::optional<Move> shown_;
};

}  // namespace bagh
