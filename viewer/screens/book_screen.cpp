// The opening book: the moves of a position, the best first.

#include "analysis/explorer/book.hpp"
#include "analysis/words/game_words.hpp"
#include "analysis/words/play_words.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/notation.hpp"
#include "engine/rules/moves.hpp"
#include "io/text.hpp"
#include "viewer/board/board_view.hpp"
#include "viewer/dialogs/unlock.hpp"
#include "viewer/explorer/move_values.hpp"
#include "viewer/panels/board_screen_layout.hpp"
#include "viewer/panels/recent_moves.hpp"
#include "viewer/screens/training_screens.hpp"
#include "viewer/screens/transfers.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

class BookScreen final : public Screen {
 public:
  BookScreen(App& app, const Game& game, const Position& position)
      : app_(app), live_(game, position), board_view_(game) {}

  void draw(Ui& ui) override {
    update(ui);
    BoardScreenLayout screen(ui);
    const BoardViewLayout layout = screen.take_pens(ui, game(), live_.position(), 140);
    const Rect foot = screen.column.take_bottom(ui.is_tall() ? 100 : 132, gap);
    pointed_.reset();
    std::optional<Move> chosen = draw_book(ui, card(ui, screen.column));
    if (is_locked(app_, game())) {
      unlock_card(app_, ui, foot, game(), say("book.needs-solve"));
    } else {
      ui.paragraph(card(ui, foot), lesson(), {Font::small, colours::even});
    }
    if (const std::optional<Move> move = board_view_.draw(ui, layout, scene())) {
      chosen = move;
    }
    if (chosen) {
      live_.play(*chosen);
      forget_book();
    }
    draw_tools(ui, screen.bar);
    screen.finish_bar(
        ui, app_.navigator, say("button.back"),
        with_ban_caveat(say("book.title", {{"game", title_of(game())}}), app_.repetition()),
        recent_moves(live_, 8));
    if (!book_ && app_.database.oracle_for(game())) {
      ui.await_work();
    }
  }

 private:
  const Game& game() const { return live_.game(); }

  void update(Ui& ui) {
    const SharedOracle oracle = app_.database.oracle_for(game());
    if (!oracle) {
      forget_book();
    } else if (!book_ && !ranking_.pending()) {
      ranking_ = app_.workers.start([oracle, position = live_.position()](const StopFlag& stop) {
        return book_moves(*oracle, position, stop);
      });
    } else if (!book_) {
      book_ = ranking_.take();
      ui.await_work();
    }
  }

  void forget_book() {
    book_.reset();
    pointed_.reset();
    ranking_ = {};
  }

  Scene scene() const {
    Scene scene{live_.position(), live_.last_move()};
    if (const std::optional<GameResult> result = live_.result()) {
      scene.locked = game_over(game(), *result);
    } else if (pointed_) {
      scene.preview = book_->at(*pointed_).move;
    }
    return scene;
  }

  Message lesson() const {
    if (const std::optional<GameResult> result = live_.result()) {
      return words_for(game(), *result);
    }
    return on_lines({say("book.legend"), say("explore.legend")});
  }

  std::optional<Move> draw_book(Ui& ui, Rect box) {
    ui.text(box.take_top(26, 2).inset(12, 0),
            book_ && !book_->empty()
                ? turn_and_spare(game(), live_.position(), book_->front().value)
                : to_move(live_.to_move()),
            {Font::strong, colours::faint});
    if (!book_ || live_.is_over()) {
      ui.text(box, ranking_.pending() ? say("book.ranking") : Message(),
              {Font::body, colours::faint, Align::centre});
      return std::nullopt;
    }
    std::optional<Move> chosen;
    list(ui, "book", box, book_->size(), 50, [&](std::size_t i, Rect row) {
      const BookMove& move = book_->at(i);
      const Touch touch = list_row(ui, row, format_move(game(), move.move));
      pointed_ = touch.hovered ? i : pointed_;
      chosen = touch.clicked ? move.move : chosen;
      draw_move(ui, row, move);
    });
    return chosen;
  }

  void draw_move(Ui& ui, Rect row, const BookMove& move) const {
    row = row.inset(12, 4);
    Rect names = row.take_left(120, 6);
    draw_label(ui, row, label_of(live_.to_move(), move.value, book_->front().value));
    if (!move.mirrors.empty()) {
      const Message mirrors = say("book.or", {{"moves", format_moves(game(), move.mirrors)}});
      ui.text(names.take_bottom(18),
              ui.width_of(mirrors, Font::small) <= names.w
                  ? mirrors
                  : say("book.or-mirrors", {{"count", move.mirrors.size()}}),
              {Font::small, colours::faint});
    }
    ui.text(names, format_move(game(), move.move), {Font::strong});
  }

  void draw_tools(Ui& ui, Rect& bar) {
    if (button_from_right(ui, bar,
                          {say("home.explore"), Icon::lens, Look::plain, true, control(Key::e)})) {
      explore(app_, live_.to_record());
    }
    if (button_from_right(ui, bar,
                          {say("home.practice"), Icon::target, Look::plain, !live_.is_over()})) {
      start_practice(app_, game(), live_.position());
    }
    if (button_from_right(
            ui, bar,
            {say("play.redo"), Icon::redo, Look::plain, live_.can_redo(), control(Key::y)})) {
      live_.redo();
      forget_book();
    }
    if (button_from_right(
            ui, bar,
            {say("play.undo"), Icon::undo, Look::plain, live_.can_undo(), control(Key::z)})) {
      live_.undo();
      forget_book();
    }
  }

  App& app_;
  LiveGame live_;
  BoardView board_view_;
  Job<std::vector<BookMove>> ranking_;
  std::optional<std::vector<BookMove>> book_;
  std::optional<std::size_t> pointed_;  ///< The row under the pointer.
};

}  // namespace

ScreenPtr book_screen(App& app, const Game& game, const Position& position) {
  return std::make_unique<BookScreen>(app, game, position);
}

}  // namespace bagh::viewer
