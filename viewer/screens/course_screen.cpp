// The course: its lessons for each side, and one lesson with its exercises.
#include <algorithm>
#include <set>

#include "analysis/course/course.hpp"
#include "analysis/puzzles/puzzles.hpp"
#include "analysis/words/game_words.hpp"
#include "engine/rules/moves.hpp"
#include "viewer/app/app.hpp"
#include "viewer/board/board_view.hpp"
#include "viewer/panels/board_screen_layout.hpp"
#include "viewer/screens/screens.hpp"
#include "viewer/screens/transfers.hpp"
#include "viewer/state/puzzle_progress.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

class LessonScreen final : public Screen {
 public:
  LessonScreen(App& app, const CourseLesson& lesson)
      : app_(app), attempt_(lesson), board_view_(game()) {}

  void draw(Ui& ui) override {
    BoardScreenLayout screen(ui);
    const CourseLesson& lesson = attempt_.lesson();
    Scene scene{attempt_.exercise().position, attempt_.answer()};
    scene.advice = attempt_.shown();
    if (const std::optional<Move> answer = attempt_.answer()) {
      scene.position = after(game(), scene.position, *answer);
      scene.locked = say("try.found");
    }
    const BoardViewLayout layout = screen.take_pens(ui, game(), scene.position, 96);
    const Rect row = screen.column.take_bottom(button_height, gap);
    draw_task(ui, screen.column.take_bottom(120, gap));
    draw_text(ui, card(ui, screen.column));
    if (const std::optional<Move> move = board_view_.draw(ui, layout, scene)) {
      play(*move);
    }
    draw_buttons(ui, row);
    screen.finish_bar(ui, app_.navigator, say("button.back"), lesson.title(),
                      say("course.for", {{"side", name_of(lesson.side)}}));
  }

 private:
  static const Game& game() { return the_course().game; }

  void play(Move move) {
    attempt_.play(move);
    if (attempt_.answer()) {
      app_.attempt(say("failed.progress"), [&] {
        record_solved_puzzle(app_.puzzle_file(), puzzle_id(game(), attempt_.exercise().position));
      });
    }
  }

  void draw_text(Ui& ui, Rect box) const {
    const Message evidence = attempt_.lesson().evidence();
    ui.paragraph(box.take_bottom(ui.height_of(evidence, Font::small, box.w) + 1, 6), evidence,
                 {Font::small, colours::saffron});
    scrolled_paragraph(ui, "lesson", box, attempt_.lesson().text());
  }

  void draw_task(Ui& ui, Rect box) const {
    std::optional<Colour> edge;
    if (attempt_.answer() || attempt_.has_missed()) {
      edge = attempt_.answer() ? colours::good : colours::bad;
    }
    message(ui, card(ui, box, edge), svg_of(attempt_.lesson().side), attempt_.heading(),
            attempt_.detail());
  }

  void draw_buttons(Ui& ui, Rect row) {
    const bool is_answered = attempt_.answer().has_value();
    if (button(ui, row.column(0, 3, 6),
               {say("play.hint"), Icon::bulb, Look::plain, !is_answered, control(Key::h)})) {
      attempt_.show_answer();
    }
    if (button(ui, row.column(1, 3, 6),
               {say("home.explore"), Icon::lens, Look::plain, true, control(Key::e)})) {
      explore(app_, Record(game(), attempt_.exercise().position, {}));
    }
    if (!button(ui, row.column(2, 3, 6),
                {attempt_.is_last() ? say("button.done") : say("course.next"), Icon::none,
                 is_answered ? Look::primary : Look::plain, true, control(Key::n)})) {
      return;
    }
    if (attempt_.is_last()) {
      app_.navigator.back();
    } else {
      attempt_.next();
    }
  }

  App& app_;
  LessonAttempt attempt_;
  BoardView board_view_;
};

class CourseScreen final : public Screen {
 public:
  explicit CourseScreen(App& app) : app_(app) {}

  void appear() override {
    app_.attempt({}, [&] { solved_ = solved_puzzles(app_.puzzle_file()); });
  }

  void draw(Ui& ui) override {
    BoardScreenLayout screen(ui);
    const double left = std::min(screen.board.x, screen.column.x);
    const double top = std::min(screen.board.y, screen.column.y);
    const Rect all{left, top, screen.column.right() - left, screen.column.bottom() - top};
    draw_side(ui, card(ui, all.column(0, 2, gap)), Side::goats);
    draw_side(ui, card(ui, all.column(1, 2, gap)), Side::tigers);
    screen.finish_bar(ui, app_.navigator, say("button.menu"), say("course.title"),
                      say("course.about"));
  }

 private:
  bool is_done(const CourseLesson& lesson) const {
    return std::ranges::all_of(lesson.exercises, [&](const Exercise& exercise) {
      return solved_.contains(puzzle_id(the_course().game, exercise.position));
    });
  }

  void draw_side(Ui& ui, Rect box, Side side) {
    Rect head = box.take_top(48, 6);
    ui.picture(svg_of(side), head.take_left(48, 12));
    ui.text(head, say("course.for", {{"side", name_of(side)}}), {Font::heading});
    const std::vector<const CourseLesson*> lessons = the_course().of(side);
    const auto next =
        std::ranges::find_if(lessons, [&](const CourseLesson* each) { return !is_done(*each); });
    list(ui, side == Side::goats ? "goats" : "tigers", box, lessons.size(), 52,
         [&](std::size_t i, Rect row) {
           const CourseLesson& lesson = *lessons[i];
           if (list_row(ui, row, lesson.title(), next != lessons.end() && *next == &lesson)
                   .clicked) {
             app_.navigator.push(std::make_unique<LessonScreen>(app_, lesson));
           }
           row = row.inset(12, 0);
           ui.text(row.take_left(34), std::to_string(i + 1), {Font::strong, colours::faint});
           if (const Rect mark = row.take_right(28); is_done(lesson)) {
             ui.icon(Icon::tick, mark.centre(), 22, colours::good);
           }
           ui.text(row, lesson.title(), {Font::strong});
         });
  }

  App& app_;
  std::set<std::string> solved_;
};

}  // namespace

ScreenPtr course_screen(App& app) {
  return std::make_unique<CourseScreen>(app);
}

}  // namespace bagh::viewer
