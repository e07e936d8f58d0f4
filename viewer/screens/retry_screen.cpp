// "Try again": the position before a mistake, with the answer hidden. A wrong try is refuted on the
// board.

#include "analysis/words/game_words.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/notation.hpp"
#include "io/text.hpp"
#include "viewer/board/board_view.hpp"
#include "viewer/dialogs/unlock.hpp"
#include "viewer/explorer/shown_line.hpp"
#include "viewer/panels/board_screen_layout.hpp"
#include "viewer/screens/explorer_screens.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

class RetryScreen final : public Screen {
 public:
  RetryScreen(App& app, MistakeLesson lesson)
      : app_(app), lesson_(std::move(lesson)), board_view_(game()) {}

  void draw(Ui& ui) override {
    BoardScreenLayout screen(ui);
    const SharedOracle oracle = app_.database.oracle_for(game());
    take_trial();
    draw_task(ui, screen.column.take_top(160, gap));
    const Rect foot = screen.column.take_bottom(132, gap);
    const Rect steps = screen.column.take_bottom(button_height, gap);
    if (mistake().needs_oracle() && is_locked(app_, game())) {
      unlock_card(app_, ui, foot, game(), say("try.needs-solve"));
    } else {
      draw_choices(ui, foot);
    }
    if (trial_ && !trial_->holds) {
      line_->draw_controls(ui, steps);
    }
    const Scene scene = scene_for(ui, oracle);
    const BoardViewLayout layout = screen.take_pens(ui, game(), scene.position, screen.column.h);
    if (const std::optional<Move> move = board_view_.draw(ui, layout, scene)) {
      line_.emplace(mistake().record(), mistake().node_before(), std::vector{*move});
      judging_ = app_.workers.start([mistake = mistake(), oracle, tried = *move](const StopFlag&) {
        return mistake.try_instead(oracle.get(), tried);
      });
    }
    screen.finish_bar(ui, app_.navigator, say("button.back"), say("review.try-again"),
                      with_ban_caveat(title_of(game()), mistake().record().repetition));
    if (judging_.pending()) {
      ui.await_work();
    }
  }

 private:
  const Mistake& mistake() const { return lesson_.mistake; }
  const Game& game() const { return mistake().record().game; }
  bool is_found() const { return trial_ && trial_->holds; }

  void take_trial() {
    if (std::optional<Trial> trial = judging_.take()) {
      trial_ = std::move(trial);
      line_.emplace(mistake().record(), mistake().node_before(), trial_->line);
      if (trial_->holds) {
        lesson_.answered();
      }
    } else if (!trial_ && !judging_.pending()) {
      line_.reset();
    }
  }

  Scene scene_for(Ui& ui, const SharedOracle& oracle) const {
    if (line_) {
      return line_->scene(ui, is_found() ? say("try.found") : say("try.locked"));
    }
    Scene scene{mistake().before()};
    scene.is_banned = [this](Move move) {
      return is_banned(mistake().record(), mistake().node_before(), move);
    };
    if (mistake().needs_oracle() && !oracle) {
      scene.locked = say("practice.no-judge");
    } else if (is_revealed_) {
      scene.advice = mistake().better_moves().front();
    }
    return scene;
  }

  void draw_task(Ui& ui, Rect box) const {
    const Side side = mistake().before().to_move;
    Message heading = to_move(side);
    Message detail = mistake().task();
    std::optional<Colour> edge;
    if (trial_) {
      heading = is_found()
                    ? say("try.right")
                    : say("try.not", {{"move", format_move(game(), trial_->line.moves.front())}});
      detail = trial_->words;
      edge = is_found() ? colours::good : colours::bad;
    }
    message(ui, card(ui, box, edge), svg_of(side), heading, detail);
  }

  void draw_choices(Ui& ui, Rect box) {
    const std::vector<Move> better = mistake().better_moves();
    const bool is_answered = is_found() || is_revealed_;
    const bool is_refuted = trial_ && !is_found();
    Message text = is_refuted ? say("try.refuted") : say("try.hidden");
    if (is_answered) {
      text = mistake().answer();
    }
    const Button way_on =
        is_refuted ? Button{say("review.try-another"), Icon::undo, Look::primary, true,
                            KeyPress{Key::enter}}
                   : Button{say("try.back"), Icon::none, is_found() ? Look::primary : Look::plain};
    const Answer answer = prompt(
        ui, box, std::nullopt, text, way_on,
        is_answered ? Button{say("review.show-why"), Icon::play}
                    : Button{say("review.show-answer"), Icon::bulb, Look::plain, !better.empty()});
    if (answer == Answer::first && is_refuted) {
      start_afresh();
    } else if (answer == Answer::first) {
      app_.navigator.back();
    } else if (answer == Answer::second && is_answered) {
      app_.navigator.replace(why_screen(app_, lesson_));
    } else if (answer == Answer::second) {
      is_revealed_ = true;
      lesson_.answered();
      start_afresh();
    }
  }

  void start_afresh() {
    judging_ = {};
    trial_.reset();
    line_.reset();
  }

  App& app_;
  MistakeLesson lesson_;
  BoardView board_view_;
  Job<Trial> judging_;
  std::optional<Trial> trial_;
  /// From the moment that a move is tried.
  std::optional<ShownLine> line_;
  bool is_revealed_ = false;
};

}  // namespace

ScreenPtr retry_screen(App& app, MistakeLesson lesson) {
  return std::make_unique<RetryScreen>(app, std::move(lesson));
}

}  // namespace bagh::viewer
