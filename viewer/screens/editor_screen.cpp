// Sets up a position, and says what is wrong with one that cannot be.

#include "analysis/studies/undo_history.hpp"
#include "analysis/words/game_words.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/notation.hpp"
#include "engine/rules/referee.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"
#include "viewer/board/piece_setter.hpp"
#include "viewer/panels/board_screen_layout.hpp"
#include "viewer/screens/screens.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

class EditorScreen final : public Screen {
 public:
  EditorScreen(App& app, Game game, const Position& position,
               std::function<void(const Position&)> accept, Message accept_label,
               std::function<void(const Position&)> keep)
      : app_(app),
        game_(std::move(game)),
        position_(position),
        accept_(std::move(accept)),
        accept_label_(std::move(accept_label)),
        keep_(std::move(keep)),
        setter_(game_.has_piles()) {}

  void draw(Ui& ui) override {
    BoardScreenLayout screen(ui);
    const Position shown = position_;
    draw_history(ui, screen.bar);
    const Position before = position_;
    const std::optional<Message> fault = find_fault();
    message(ui, card(ui, screen.column.take_top(128, gap), fault ? colours::bad : colours::good),
            "", fault ? say("edit.impossible") : say("edit.ready"),
            fault ? sentence(*fault) : say("edit.how"));
    draw_actions(ui, screen.column, !fault);
    setter_.draw_brushes(ui, screen.column.take_top(96, gap));
    const Rect turn = screen.column.take_top(button_height, gap);
    for (const Side side : {Side::tigers, Side::goats}) {
      if (option(ui, turn.column(static_cast<int>(side), 2, gap), to_move(side),
                 position_.to_move == side)) {
        position_.to_move = side;
      }
    }
    if (!game_.has_piles()) {
      const Rect counts = screen.column.take_bottom(button_height, 4);
      draw_count(ui, counts.column(0, 2, gap), say("things.in-shed"), position_.shed,
                 game_.goats());
      draw_count(ui, counts.column(1, 2, gap), say("things.killed"), position_.killed,
                 game_.captures_to_win());
    }
    const BoardViewLayout layout = screen.take_pens(ui, game_, position_, screen.column.h);
    paint_shed(ui, layout, game_, position_);
    paint_mouth(ui, layout, position_.killed);
    draw_board(ui, BoardLayout(game_.board(), screen.board));
    if (position_ != before) {
      history_.remember(before);
    }
    if (keep_ && position_ != shown && !find_fault()) {
      keep_(position_);
    }
    screen.finish_bar(ui, app_.navigator, say("button.cancel"), say("edit.title"),
                      fault ? title_of(game_) : format_position(game_, position_));
  }

 private:
  std::optional<Message> find_fault() const {
    try {
      check_position(game_, position_);
      return std::nullopt;
    } catch (const InputError& error) {
      return words_for(error);
    }
  }

  void draw_history(Ui& ui, Rect& bar) {
    if (button_from_right(ui, bar,
                          {say("play.redo"), Icon::redo, Look::plain, history_.can_redo(),
                           control(Key::y), std::string("Ctrl+Y")})) {
      position_ = history_.redo(position_);
    }
    if (button_from_right(ui, bar,
                          {say("play.undo"), Icon::undo, Look::plain, history_.can_undo(),
                           control(Key::z), std::string("Ctrl+Z")})) {
      position_ = history_.undo(position_);
    }
  }

  void draw_actions(Ui& ui, Rect& column, bool is_valid) {
    if (button(ui, column.take_bottom(button_height + 4, gap),
               {accept_label_, Icon::lens, Look::primary, is_valid})) {
      app_.navigator.back();
      accept_(position_);
    }
    const Rect row = column.take_bottom(button_height, gap);
    if (button(ui, row.column(0, 2, gap), {say("edit.start"), Icon::undo})) {
      position_ = game_.start();
    }
    if (button(ui, row.column(1, 2, gap), {say("edit.clear"), Icon::bin})) {
      position_ = {{}, {}, position_.to_move};
      spare_goats() = game_.goats();
    }
  }

  static void draw_count(Ui& ui, Rect box, const Message& what, int& count, int most) {
    const Rect row = box.centred(130, box.h);
    if (button(
            ui, row.column(0, 2, gap),
            {say("button.fewer", {{"things", what}}), Icon::minus, Look::icon_only, count > 0})) {
      --count;
    }
    if (button(ui, row.column(1, 2, gap),
               {say("button.more-of", {{"things", what}}), Icon::plus, Look::icon_only,
                count < most})) {
      ++count;
    }
  }

  /// Goats come from the shed and go back to it, or to the mouth in a game that has no shed.
  int& spare_goats() { return game_.has_piles() ? position_.killed : position_.shed; }

  /// The counts keep adding up.
  void draw_board(Ui& ui, const BoardLayout& layout) {
    const auto total = [&] {
      return position_.goats_on_board() + position_.shed + position_.killed;
    };
    const int before = total();
    setter_.draw_board(ui, layout, position_);
    if (std::abs(total() - game_.goats()) > std::abs(before - game_.goats())) {
      spare_goats() = std::max(spare_goats() + before - total(), 0);
    }
  }

  App& app_;
  Game game_;
  Position position_;
  UndoHistory<Position> history_;
  std::function<void(const Position&)> accept_;
  Message accept_label_;
  std::function<void(const Position&)> keep_;
  PieceSetter setter_;
};

}  // namespace

ScreenPtr editor_screen(App& app, const Game& game, const Position& position,
                        std::function<void(const Position&)> accept, Message accept_label,
                        std::function<void(const Position&)> keep) {
  return std::make_unique<EditorScreen>(app, game, position, std::move(accept),
                                        std::move(accept_label), std::move(keep));
}

}  // namespace bagh::viewer
