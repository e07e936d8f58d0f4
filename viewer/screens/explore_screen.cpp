// The explorer, and in it the review of a game.

#include "analysis/words/game_words.hpp"
#include "analysis/words/play_words.hpp"
#include "engine/notation/notation.hpp"
#include "engine/rules/moves.hpp"
#include "io/text.hpp"
#include "viewer/board/board_view.hpp"
#include "viewer/dialogs/unlock.hpp"
#include "viewer/explorer/move_values.hpp"
#include "viewer/explorer/notes_panel.hpp"
#include "viewer/explorer/tree_view.hpp"
#include "viewer/explorer/value_graph.hpp"
#include "viewer/panels/board_screen_layout.hpp"
#include "viewer/screens/explorer_screens.hpp"
#include "viewer/screens/explorer_tools.hpp"
#include "viewer/screens/review_panel.hpp"
#include "viewer/screens/screens.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

class ExploreScreen final : public Screen {
 public:
  ExploreScreen(App& app, Record record, ExploreTab tab, std::optional<Claim> claim)
      : app_(app),
        board_view_(record.game),
        session_(app, std::move(record), std::move(claim), tab) {
    if (session_.tab == ExploreTab::review) {
      session_.review.start(!session_.reopened_at);
    }
  }

  void appear() override {
    session_.drop_set_up();
    session_.end_typing();
  }

  void draw(Ui& ui) override {
    BoardScreenLayout screen(ui);
    session_.step_demonstration(ui);
    session_.update();
    draw_record_tools(app_, ui, screen.bar, session_);
    draw_tree_tools(app_, ui, screen.column.take_bottom(button_height, 8), session_);
    if (ui.pressed(control(Key::m))) {
      ask_for_comment(app_, session_);
    }
    // Again, so that the rest of the frame shows where the buttons have led.
    session_.update();

    draw_line(ui, screen.take_aside(196));
    const BoardViewLayout layout = draw_verdict(ui, screen);
    draw_tabs(ui, screen.column.take_top(32, 6));
    const MovePointing pointing = draw_panel(ui, screen.column);
    draw_board_view(ui, layout, pointing);
    session_.keep_soon(ui);
    const std::string name = names_of(study().record()).title;
    screen.finish_bar(ui, app_.navigator, say("button.back"),
                      name.empty() ? title_of(study().game(), repetition()) : name,
                      format_position(study().game(), study().node().position));
    if (session_.is_working()) {
      ui.await_work();
    }
  }

 private:
  const Study& study() const { return session_.study; }
  Repetition repetition() const { return study().record().repetition; }

  std::optional<GameResult> ending() const {
    return result_at(study().record(), study().current());
  }

  void draw_line(Ui& ui, Rect box) {
    Rect inside = card(ui, box).inset(-6, -4);
    if (!is_locked(app_, study().game())) {
      draw_value_graph(ui, inside.take_bottom(value_graph_height, 4), session_);
    } else if (session_.tab == ExploreTab::review && !app_.solve && !app_.database.problem() &&
               button(ui, inside.take_bottom(36, 6), {unlock_label(repetition()), Icon::lock})) {
      app_.attempt(
          {}, [&] { offer_solve(app_, study().game(), room_for_database(app_, study().game())); });
    }
    tree_.draw(ui, inside, session_);
  }

  BoardViewLayout draw_verdict(Ui& ui, BoardScreenLayout& screen) const {
    const Position& position = study().node().position;
    Rect inside = card(ui, screen.column.take_top(84, 8)).inset(0, -7);
    const Rect mouth = inside.take_right(inside.h * pen_shape, 6);
    const Rect shed = inside.take_right(inside.h * pen_shape, 6);
    Message title = to_move(position.to_move);
    Message detail = say("explore.no-value");
    if (const std::optional<GameResult> end = ending()) {
      title = say("explore.have-won", {{"side", name_of(end->winner)}});
      detail = sentence(cause_of(study().game(), *end));
    } else if (const std::optional<Value> value = session_.values.value()) {
      const bool lacks_distance = value->winner != Winner::draw && !value->plies;
      detail = with_ban_caveat(lacks_distance ? say("explore.no-distance", {{"turn", title}})
                                              : turn_and_spare(study().game(), position, *value),
                               repetition());
      title = heading(words_for(*value));
    }
    message(ui, inside, "", title, detail);
    return {screen.board, shed, mouth};
  }

  void draw_tabs(Ui& ui, Rect row) {
    if (option(ui, row.column(0, 3, 6), say("explore.moves"), session_.tab == ExploreTab::moves)) {
      session_.tab = ExploreTab::moves;
    }
    if (option(ui, row.column(1, 3, 6), say("review.title"), session_.tab == ExploreTab::review)) {
      session_.tab = ExploreTab::review;
      session_.review.start(false);
    }
    if (option(ui, row.column(2, 3, 6), say("explore.notes"), session_.tab == ExploreTab::notes)) {
      session_.tab = ExploreTab::notes;
    }
  }

  MovePointing draw_panel(Ui& ui, Rect box) {
    if (session_.tab == ExploreTab::notes) {
      draw_notes_panel(app_, ui, card(ui, box), session_);
    } else if (session_.tab == ExploreTab::review) {
      draw_review_panel(app_, ui, card(ui, box), session_);
    } else if (is_locked(app_, study().game())) {
      unlock_card(app_, ui, box, study().game(), say("explore.needs-solve"), repetition());
    } else {
      const bool is_new =
          std::exchange(listed_, study().node().position) != study().node().position;
      return draw_move_list(ui, card(ui, box).inset(-10, -5), session_, is_new);
    }
    return {};
  }

  void draw_board_view(Ui& ui, const BoardViewLayout& layout, const MovePointing& pointing) {
    const MoveTree::Node& node = study().node();
    Scene scene{node.position, node.ply > 0 ? std::optional(node.move) : std::nullopt};
    if (const auto end = ending()) {
      scene.locked = game_over(study().game(), *end);
    }
    scene.is_banned = [this](Move move) {
      return is_banned(study().record(), study().current(), move);
    };
    scene.preview = pointing.hovered ? pointing.hovered : hovered_badge_;
    std::optional<Move> move = pointing.clicked;
    if (session_.tab == ExploreTab::moves && !board_view_.is_moving()) {
      scene.overlay = [&](const BoardLayout& board) {
        hovered_badge_ = draw_move_badges(ui, board, session_, board_view_.held());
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
      session_.study.play(*move);
    } else if (hovered_badge_ != hovered_before) {
      ui.animate();
    }
  }

  App& app_;
  BoardView board_view_;
  StudySession session_;
  TreeView tree_;
  std::optional<Position> listed_;
  std::optional<Move> hovered_badge_;
};

}  // namespace

ScreenPtr explore_screen(App& app, Record record, ExploreTab tab) {
  return std::make_unique<ExploreScreen>(app, std::move(record), tab, std::nullopt);
}

void explore_study(App& app, Record record, std::optional<Claim> claim) {
  const ExploreTab tab = record.result ? ExploreTab::review : ExploreTab::moves;
  app.navigator.push(
      std::make_unique<ExploreScreen>(app, std::move(record), tab, std::move(claim)));
}

}  // namespace bagh::viewer
