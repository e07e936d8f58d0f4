// "How to play": the rules in four pictures, drawn on the board of the game itself.

#include <fmt/format.h>

#include "engine/notation/catalog.hpp"
#include "engine/play/lessons.hpp"
#include "io/text.hpp"
#include "viewer/board/scenery.hpp"
#include "viewer/dialogs/dialogs.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

struct WordedLesson {
  std::string heading;
  std::string text;
  Lesson picture;
};

WordedLesson first_lesson(const Game& game) {
  const Position start = game.start();
  const std::string first = fmt::format("The {} go first", name_of(start.to_move));
  if (start.shed == 0) {
    return {"1. The start",
            fmt::format("{}. The goats, {} in all, start on the board{}.", first, game.goats(),
                        game.has_piles() ? ", and a pile shows how many it holds" : ""),
            {start}};
  }
  std::string supply = start.to_move == Side::goats ? ", with" : ". The goats have";
  if (!start.goats.empty()) {
    supply = fmt::format(". The goats have {} on the board and", start.goats_on_board());
  }
  const std::string opening =
      game.opening_goats() > 1
          ? fmt::format("They place {} before the tigers move, and then one a turn",
                        game.opening_goats())
          : "They place one a turn";
  return {"1. Goats are placed",
          fmt::format("{}{} {} in the shed. {}, on any empty point.", first, supply, start.shed,
                      opening),
          placing_lesson(game)};
}

std::string_view rule_of_goat_steps(const Game& game) {
  if (game.has_piles()) {
    return " The top goat of a pile steps off it, and none steps back on.";
  }
  return game.start().shed > 0 ? " Goats step only once the shed is empty." : "";
}

std::array<WordedLesson, 4> worded_lessons(const Game& game) {
  return {{
      first_lesson(game),
      {"2. Pieces step",
       fmt::format("A piece steps along a line to the next point, if that is empty.{}",
                   rule_of_goat_steps(game)),
       game.has_piles() ? placing_lesson(game) : stepping_lesson(game)},
      {"3. Tigers kill",
       fmt::format("A tiger may jump one goat{}, along a line, onto the empty point behind it.{}{} "
                   "With {} the tigers win.",
                   game.has_piles() ? " or a pile" : "", game.has_piles() ? " One goat dies." : "",
                   game.kills_compulsory() ? " If the tigers can kill, they must." : "",
                   count_of(game.captures_to_win(), "kill")),
       killing_lesson(game)},
      {"4. Goats trap",
       "Goats never jump. They win when no tiger can step or jump, so keep them side by side.",
       trapping_lesson(game)},
  }};
}

using RuleNote = std::pair<std::string_view, std::string_view>;

constexpr RuleNote rule_of_ban{
    "Repetition is banned",
    "No move may lead to a position that has stood before, with the same side to move, and a side "
    "with no move left loses. The database ignores the ban, so its values are not exact, and the "
    "top level can err."};

constexpr auto rule_notes = std::to_array<RuleNote>({
    {"Draws",
     "A game is drawn when the same position, with the same side to move, stands for the third "
     "time. Goats with no move lose. Both rules are our choices where tradition is silent or "
     "divided. The choice of games can ban repetition."},
    {"Counting in plies",
     "A ply is one move by one side, and every count here is in plies. A win in 5 plies is three "
     "moves of the winner's, with two replies between them, when both play their best."},
    {"Moving a piece",
     "Drag it, or click it and then its target. From the keyboard, type the points, such as A1B1, "
     "or use the arrow keys and Enter. Tab reaches every button."},
});

class RulesDialog final : public Screen {
 public:
  RulesDialog(App& app, const Game& game, Repetition repetition)
      : app_(app), game_(game), repetition_(repetition), lessons_(worded_lessons(game)) {}

  void draw(Ui& ui) override {
    const bool is_tall = ui.is_tall();
    Rect inside = dialog_sheet(ui, is_tall ? Vec2{736, 1156} : Vec2{1140, 736},
                               "How to play " + title_of(game_));
    Rect foot = inside.take_bottom(button_height, gap);
    const int across = is_tall ? 2 : 4;
    Rect row;
    for (int i = 0; i < 4; ++i) {
      row = i % across == 0 ? inside.take_top(is_tall ? 330 : 386, gap) : row;
      draw_lesson(ui, row.column(i % across, across, 22), lessons_.at(i));
    }
    for (int i = 0; i < 3; ++i) {
      const auto& [heading, text] =
          i == 0 && repetition_ == Repetition::ban ? rule_of_ban : rule_notes.at(i);
      draw_note(ui, is_tall ? inside.take_top(106, 4) : inside.column(i, 3, 22), heading, text);
    }
    if (button_from_right(ui, foot,
                          {"Close", Icon::none, Look::primary, true, KeyPress{Key::escape}})) {
      app_.navigator.close_dialog();
    }
  }

 private:
  static void draw_note(Ui& ui, Rect box, std::string_view heading, std::string_view text) {
    ui.text(box.take_top(28, 2), heading, {Font::strong, colours::saffron});
    ui.paragraph(box, text, {Font::body, colours::even});
  }

  void draw_lesson(Ui& ui, Rect box, const WordedLesson& lesson) const {
    const BoardLayout layout(game_.board(), box.take_top(box.h - 132, gap));
    paint_miniature(ui, layout, lesson.picture.position);
    for (const Move move : lesson.picture.moves) {
      paint_move(ui, layout, move, colours::advice);
    }
    draw_note(ui, box, lesson.heading, lesson.text);
  }

  App& app_;
  Game game_;
  Repetition repetition_;
  std::array<WordedLesson, 4> lessons_;
};

}  // namespace

ScreenPtr rules_dialog(App& app, const Game& game, Repetition repetition) {
  return std::make_unique<RulesDialog>(app, game, repetition);
}

}  // namespace bagh::viewer
