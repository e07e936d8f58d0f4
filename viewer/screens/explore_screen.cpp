// The explorer, and in it the review of a game.

#include "engine/notation/catalog.hpp"
#include "engine/notation/notation.hpp"
#include "engine/rules/moves.hpp"
#include "io/text.hpp"
#include "viewer/app/unlock.hpp"
#include "viewer/board/board_view.hpp"
#include "viewer/explorer/explorer_tools.hpp"
#include "viewer/explorer/move_values.hpp"
#include "viewer/explorer/review_panel.hpp"
#include "viewer/explorer/tree_view.hpp"
#include "viewer/explorer/value_graph.hpp"
#include "viewer/screens/board_screen_layout.hpp"
#include "viewer/screens/screens.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

class ExploreScreen final : public Screen {
 public:
  ExploreScreen(App& app, Record record, ExploreTab tab)
      : app_(app), board_view_(record.game), study_(app.workers, std::move(record)), tab_(tab) {
    if (tab == ExploreTab::review) {
      study_.ask_for_review(true);
    }
  }

  void draw(Ui& ui) override {
    BoardScreenLayout screen(ui);
    const SharedOracle oracle = app_.database.oracle_for(study_.game());
    demonstrate(ui);
    study_.update(oracle);
    draw_record_tools(app_, ui, screen.bar, study_);
    draw_tree_tools(app_, ui, screen.column.take_bottom(button_height, gap), study_);
    Rect line = card(ui, screen.column.take_bottom(screen.column.h * 0.3, gap)).inset(-6, -2);
    draw_value_graph(ui, line.take_bottom(52, 6), study_);
    tree_.draw(ui, line, study_);
    // Again, so that the rest of the frame shows where the buttons have led.
    study_.update(oracle);

    const BoardViewLayout layout = draw_verdict(ui, screen);
    draw_tabs(ui, screen.column.take_top(34, 8));
    const MovePointing pointing = draw_panel(ui, screen.column);
    draw_board_view(ui, layout, pointing);
    screen.finish_bar(ui, app_.navigator, "Back", title_of(study_.game()),
                      format_position(study_.game(), study_.node().position));
    if (study_.is_working()) {
      ui.await_work();
    }
  }

 private:
  void demonstrate(Ui& ui) {
    constexpr double seconds_a_move = 0.8;
    if (!study_.is_demonstrating()) {
      next_step_.reset();
      return;
    }
    if (!next_step_ || ui.now() >= *next_step_) {
      study_.step_demonstration();
      next_step_ = ui.now() + seconds_a_move;
    }
    ui.wake_at(*next_step_);
  }

  BoardViewLayout draw_verdict(Ui& ui, BoardScreenLayout& screen) const {
    const Position& position = study_.node().position;
    Rect inside = card(ui, screen.column.take_top(104, gap)).inset(0, -4);
    const Rect mouth = inside.take_right(inside.h * pen_shape, 6);
    const Rect shed = inside.take_right(inside.h * pen_shape, 6);
    std::string heading = capitalised(name_of(position.to_move)) + " to move";
    std::string detail = "The value is not known.";
    if (const std::optional<Ending> ending = ending_of(study_.game(), position)) {
      heading = capitalised(name_of(winner_of(*ending))) + " have won";
      detail = sentence(describe(study_.game(), *ending));
    } else if (const std::optional<Value> value = study_.value()) {
      const bool lacks_distance = value->winner != Winner::draw && !value->plies;
      detail = heading + (lacks_distance ? ". The database has outcomes only." : "");
      heading = describe(*value);
    }
    message(ui, inside, "", heading, detail);
    return {screen.board, shed, mouth};
  }

  void draw_tabs(Ui& ui, Rect row) {
    if (option(ui, row.column(0, 2, 6), "Moves", tab_ == ExploreTab::moves)) {
      tab_ = ExploreTab::moves;
    }
    if (option(ui, row.column(1, 2, 6), "Review", tab_ == ExploreTab::review)) {
      tab_ = ExploreTab::review;
      study_.ask_for_review(false);
    }
  }

  MovePointing draw_panel(Ui& ui, Rect box) {
    if (is_locked(app_, study_.game())) {
      unlock_card(app_, ui, box, study_.game(),
                  "The value of each move, and the review of a game, come from the solved game. "
                  "Until then you can still move the pieces, set up a position and play from it.");
      return {};
    }
    Rect inside = card(ui, box);
    if (tab_ == ExploreTab::moves) {
      ui.text(inside.take_bottom(14, 9),
              "T 9, G 9: who wins in 9 plies.   = 3: a draw; 3 replies lose.",
              {Font::small, colours::faint, Align::centre});
      const bool is_new = std::exchange(listed_, study_.node().position) != study_.node().position;
      return draw_move_list(ui, inside.inset(-10, -3), study_, is_new);
    }
    if (!study_.review()) {
      ui.text(inside, study_.is_working() ? "Reviewing" : "Click Review to judge the main line.",
              {Font::body, colours::faint, Align::centre});
    } else if (const ReviewedMove* const retry = draw_review_panel(ui, inside, study_)) {
      app_.navigator.push(retry_screen(app_, study_.game(), *retry));
    }
    return {};
  }

  void draw_board_view(Ui& ui, const BoardViewLayout& layout, const MovePointing& pointing) {
    const MoveTree::Node& node = study_.node();
    Scene scene{node.position, node.ply > 0 ? std::optional(node.move) : std::nullopt};
    if (const std::optional<Ending> ending = ending_of(study_.game(), node.position)) {
      scene.locked = "the game is over: " + describe(study_.game(), *ending);
    }
    scene.preview = pointing.hovered ? pointing.hovered : hovered_badge_;
    std::optional<Move> move = pointing.clicked;
    if (tab_ == ExploreTab::moves && !board_view_.is_moving()) {
      scene.overlay = [&](const BoardLayout& board) {
        hovered_badge_ = draw_move_badges(ui, board, study_, board_view_.held());
      };
    }
    const std::optional<Move> hovered_before = std::exchange(hovered_badge_, std::nullopt);
    if (const std::optional<Move> made = board_view_.draw(ui, layout, scene)) {
      move = made;
    } else if (hovered_badge_ && ui.pointer_pressed()) {
      move = hovered_badge_;
    }
    if (move) {
      hovered_badge_.reset();
      study_.play(*move);
    } else if (hovered_badge_ != hovered_before) {
      ui.animate();
    }
  }

  App& app_;
  BoardView board_view_;
  Study study_;
  TreeView tree_;
  ExploreTab tab_;
  std::optional<Position> listed_;
  std::optional<Move> hovered_badge_;
  std::optional<double> next_step_;
};

}  // namespace

ScreenPtr explore_screen(App& app, Record record, ExploreTab tab) {
  return std::make_unique<ExploreScreen>(app, std::move(record), tab);
}

}  // namespace bagh::viewer
