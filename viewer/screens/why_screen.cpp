// "Show why": a mistake's cause on the board, and its line beside the line after a better move.

#include "analysis/words/game_words.hpp"
#include "engine/notation/catalog.hpp"
#include "viewer/board/board_view.hpp"
#include "viewer/board/scenery.hpp"
#include "viewer/dialogs/unlock.hpp"
#include "viewer/explorer/shown_line.hpp"
#include "viewer/panels/board_screen_layout.hpp"
#include "viewer/screens/explorer_screens.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

class WhyScreen final : public Screen {
 public:
  WhyScreen(App& app, MistakeLesson lesson)
      : app_(app), lesson_(std::move(lesson)), board_view_(record().game) {}

  void draw(Ui& ui) override {
    BoardScreenLayout screen(ui);
    await_explanation(ui);
    Scene scene{lesson_.mistake.before(), std::nullopt, say("why.only-watched")};
    const Rect steps = screen.column.take_bottom(button_height, gap);
    if (explanation_) {
      lines_[shown_].draw_controls(ui, steps);
      scene = lines_[shown_].scene(ui, say("why.only-watched"));
      draw_keep_button(ui, screen.bar);
    }
    const BoardViewLayout layout = screen.take_pens(ui, record().game, scene.position, 96);
    if (explanation_) {
      draw_moral(ui, screen.column);
      draw_line(ui, screen.column.column(0, 2, gap), 0, explanation_->played);
      draw_line(ui, screen.column.column(1, 2, gap), 1, explanation_->better);
    } else if (!has_asked_ && is_locked(app_, record().game)) {
      unlock_card(app_, ui, screen.column.take_top(132), record().game, say("why.needs-solve"));
    } else {
      ui.paragraph(card(ui, screen.column.take_top(132)), explaining_.pending() || !has_asked_
                                                              ? say("why.working")
                                                              : why_no_lines(record()));
    }
    board_view_.draw(ui, layout, scene);
    screen.finish_bar(
        ui, app_.navigator, say("button.back"),
        say("why.title", {{"move", format_numbered_move(record(), lesson_.mistake.node())}}),
        with_ban_caveat(title_of(record().game), record().repetition));
  }

 private:
  const Record& record() const { return lesson_.mistake.record(); }

  void await_explanation(Ui& ui) {
    const SharedOracle oracle = app_.database.oracle_for(record().game);
    if (!has_asked_ && (oracle || !lesson_.mistake.needs_oracle())) {
      has_asked_ = true;
      explaining_ = app_.workers.start([mistake = lesson_.mistake, oracle](const StopFlag&) {
        return mistake.explain(oracle.get());
      });
    }
    if (!explaining_.pending()) {
      return;
    }
    ui.await_work();
    // If the oracle fails, the question is put again to the next one.
    has_asked_ = false;
    explanation_ = explaining_.take().value_or(std::nullopt);
    has_asked_ = true;
    if (explanation_) {
      begin_showing();
    }
  }

  void begin_showing() {
    lesson_.answered();
    for (const ToldLine* const told : {&explanation_->played, &explanation_->better}) {
      lines_.emplace_back(record(), lesson_.mistake.node_before(), *told);
    }
    shown_ = explanation_->starts_with_better ? 1 : 0;
  }

  void draw_keep_button(Ui& ui, Rect& bar) {
    if (button_from_right(ui, bar,
                          {.label = say("why.keep"),
                           .icon = Icon::plus,
                           .enabled = !is_kept_,
                           .tip = say("why.keep-tip")})) {
      lesson_.keep_line(explanation_->played.moves);
      lesson_.keep_line(explanation_->better.moves);
      is_kept_ = true;
      app_.notices.tell(say("why.kept"));
    }
  }

  void draw_moral(Ui& ui, Rect& column) const {
    const double width = column.w - 32;
    const double title = explanation_->title.empty() ? 0 : 28;
    const double moral = ui.height_of(explanation_->moral, Font::body, width);
    const double caveat =
        explanation_->caveat.empty() ? 0 : ui.height_of(explanation_->caveat, Font::small, width);
    Rect inside = card(ui, column.take_top(title + moral + caveat + 30, gap));
    ui.text(inside.take_top(title), explanation_->title, {Font::heading, colours::saffron});
    ui.paragraph(inside.take_top(moral + 1, 3), explanation_->moral);
    ui.paragraph(inside, explanation_->caveat, {Font::small, colours::faint});
  }

  /// A line's moment, in small. A click puts it on the board.
  void draw_line(Ui& ui, Rect box, std::size_t index, const ToldLine& told) {
    if (tile(ui, box, say(index == 0 ? "why.played" : "why.better"), index == shown_).clicked) {
      shown_ = index;
      lines_[index].go(told.plies);
      ui.animate();
    }
    Rect inside = box.inset(12, 8);
    // The tile's tick is at the right of the heading.
    const double width = inside.w - 20;
    Rect head = inside.take_top(ui.height_of(told.heading, Font::strong, width) + 1, 4);
    ui.paragraph(head.take_left(width), told.heading,
                 {Font::strong, index == 0 ? colours::bad : colours::good});
    ui.paragraph(inside.take_bottom(ui.height_of(told.state, Font::small, inside.w) + 1, 4),
                 told.state, {Font::small, colours::even});
    const BoardLayout layout(record().game.board(), inside);
    paint_miniature(ui, layout, told.position);
    paint_marks(ui, layout, told.marks);
  }

  App& app_;
  MistakeLesson lesson_;
  BoardView board_view_;
  bool has_asked_ = false;
  Job<std::optional<Explanation>> explaining_;
  std::optional<Explanation> explanation_;
  /// The mistake's line, and then the other.
  std::vector<ShownLine> lines_;
  std::size_t shown_ = 0;
  bool is_kept_ = false;
};

}  // namespace

ScreenPtr why_screen(App& app, MistakeLesson lesson) {
  return std::make_unique<WhyScreen>(app, std::move(lesson));
}

}  // namespace bagh::viewer
