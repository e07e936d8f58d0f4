// "How to play": the rules in four pictures, drawn on the board of the game itself.

#include "analysis/words/game_words.hpp"
#include "analysis/words/rules_words.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/play/lessons.hpp"
#include "io/text.hpp"
#include "viewer/board/scenery.hpp"
#include "viewer/dialogs/dialogs.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

class RulesDialog final : public Screen {
 public:
  RulesDialog(App& app, const Game& game, Repetition repetition)
      : app_(app), game_(game), rules_(rules_in_words(game, repetition, Hand::pointer)) {}

  void draw(Ui& ui) override {
    const bool is_tall = ui.is_tall();
    Rect inside = dialog_sheet(ui, is_tall ? Vec2{736, 1156} : Vec2{1140, 736},
                               say("rules.title", {{"game", title_of(game_)}}));
    Rect foot = inside.take_bottom(button_height, gap);
    const int across = is_tall ? 2 : 4;
    Rect row;
    for (int i = 0; i < 4; ++i) {
      row = i % across == 0 ? inside.take_top(is_tall ? 330 : 386, gap) : row;
      draw_lesson(ui, row.column(i % across, across, 22), rules_.at(i));
    }
    for (int i = 0; i < 3; ++i) {
      draw_note(ui, is_tall ? inside.take_top(106, 4) : inside.column(i, 3, 22), rules_.at(4 + i));
    }
    if (button_from_right(
            ui, foot,
            {say("button.close"), Icon::none, Look::primary, true, KeyPress{Key::escape}})) {
      app_.navigator.close_dialog();
    }
  }

 private:
  static void draw_note(Ui& ui, Rect box, const RuleInWords& rule) {
    ui.text(box.take_top(28, 2), rule.heading, {Font::strong, colours::saffron});
    ui.paragraph(box, rule.text, {Font::body, colours::even});
  }

  void draw_lesson(Ui& ui, Rect box, const RuleInWords& rule) const {
    const BoardLayout layout(game_.board(), box.take_top(box.h - 132, gap));
    paint_miniature(ui, layout, rule.picture->position);
    for (const Move move : rule.picture->moves) {
      paint_move(ui, layout, move, colours::advice);
    }
    draw_note(ui, box, rule);
  }

  App& app_;
  Game game_;
  std::vector<RuleInWords> rules_;
};

}  // namespace

ScreenPtr rules_dialog(App& app, const Game& game, Repetition repetition) {
  return std::make_unique<RulesDialog>(app, game, repetition);
}

}  // namespace bagh::viewer
