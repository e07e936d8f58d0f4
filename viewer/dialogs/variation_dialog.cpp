// Changes any rule of a game, and says what is wrong with the rules, or what their solve will cost.

#include <array>
#include <utility>

#include "analysis/words/game_words.hpp"
#include "engine/notation/catalog.hpp"
#include "viewer/board/piece_setter.hpp"
#include "viewer/dialogs/dialogs.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

/// Writes the rule's name, and returns the room for its controls.
Rect take_rule_row(Ui& ui, Rect& column, const Message& name) {
  Rect row = column.take_top(button_height, ui.is_tall() ? 8 : 24);
  const Rect controls = row.take_right(300, gap);
  ui.text(row, name);
  return controls;
}

/// `fixed` is a number that other rules have settled.
void draw_number_rule(Ui& ui, Rect row, const Message& what, int& number,
                      std::optional<int> fixed = std::nullopt) {
  if (button(ui, row.take_left(70),
             {say("button.fewer", {{"things", what}}), Icon::minus, Look::icon_only,
              !fixed && number > 1})) {
    --number;
  }
  if (button(ui, row.take_right(70),
             {say("button.more-of", {{"things", what}}), Icon::plus, Look::icon_only,
              !fixed && number < max_points})) {
    ++number;
  }
  ui.landmark(key_of(what), row);
  ui.text(row, std::to_string(fixed.value_or(number)),
          {Font::heading, colours::text, Align::centre});
}

template <typename Rule>
void draw_either_rule(Ui& ui, Rect row, Rule& rule,
                      const std::array<std::pair<Message, Rule>, 2>& choices) {
  for (int column = 0; const auto& [label, value] : choices) {
    if (option(ui, row.column(column++, 2, 6), label, rule == value)) {
      rule = value;
    }
  }
}

class VariationDialog final : public Screen {
 public:
  VariationDialog(App& app, const Game& game)
      : app_(app),
        usual_(usual_form_of(game)),
        draft_(game.rules()),
        repetition_(app.repetition()),
        game_(game) {}

  void draw(Ui& ui) override {
    Rect inside = dialog_sheet(ui, ui.is_tall() ? Vec2{736, 1156} : Vec2{1140, 736},
                               say("vary.title", {{"game", title_of(usual_)}}));
    const Rect foot = inside.take_bottom(button_height, gap);
    draw_start(ui, ui.is_tall() ? inside.take_top(540, 16) : inside.take_left(480, 28));
    draw_rules(ui, inside);
    follow_draft(ui);
    draw_verdict(ui, inside.take_bottom(std::min(inside.h, 200.0)));
    draw_buttons(ui, foot);
  }

 private:
  static Game usual_form_of(const Game& game) {
    const std::optional<Game> built_in = find_built_in_game(game.name());
    const bool is_varied =
        built_in && built_in->name() == game.name() && built_in->board() == game.board();
    return is_varied ? *built_in : game;
  }

  /// With piles there is no shed, so the board says how many goats there are.
  std::optional<int> goats_in_piled_game() const {
    const GoatStarts& starts = draft_.goat_starts;
    return starts.piles.empty() ? std::nullopt : std::optional(starts.count());
  }

  void draw_start(Ui& ui, Rect box) {
    ui.text(box.take_top(20, 4), say("vary.start"), {Font::small, colours::faint, Align::centre});
    setter_.draw_brushes(ui, box.take_bottom(78, gap).centred(480, 78));
    Position start{.tigers = draft_.tiger_starts,
                   .goats = draft_.goat_starts.points,
                   .piles = draft_.goat_starts.piles};
    setter_.draw_board(ui, BoardLayout(usual_.board(), box), start);
    draft_.tiger_starts = start.tigers;
    draft_.goat_starts = {start.goats, start.piles};
  }

  void draw_rules(Ui& ui, Rect& column) {
    const std::optional<int> piled = goats_in_piled_game();
    draw_number_rule(ui,
                     take_rule_row(ui, column, piled ? say("vary.piled-goats") : say("vary.goats")),
                     say("things.goats"), draft_.goats, piled);
    draw_number_rule(ui, take_rule_row(ui, column, say("vary.kills")), say("things.kills"),
                     draft_.captures_to_win);
    draw_number_rule(ui, take_rule_row(ui, column, say("vary.opening")), say("things.opening"),
                     draft_.opening_goats);
    draw_either_rule(
        ui, take_rule_row(ui, column, say("vary.first")), draft_.first,
        {{{say("vary.goats-first"), Side::goats}, {say("vary.tigers-first"), Side::tigers}}});
    draw_either_rule(ui, take_rule_row(ui, column, say("vary.kill-is")), draft_.kills_compulsory,
                     {{{say("vary.optional"), false}, {say("vary.compulsory"), true}}});
    draw_either_rule(
        ui, take_rule_row(ui, column, say("vary.repeated")), repetition_,
        {{{say("vary.third-time"), Repetition::draw}, {say("repetition.ban"), Repetition::ban}}});
  }

  void follow_draft(Ui& ui) {
    Rules rules = draft_;
    rules.goats = goats_in_piled_game().value_or(rules.goats);
    try {
      game_ = usual_.with_rules(rules);
    } catch (const InputError& error) {
      game_.reset();
      fault_ = sentence(words_for(error));
    }
    // One at a time, however fast the rules change.
    if (game_ && game_ != costed_ && !costing_.pending()) {
      costed_ = game_;
      costing_ = app_.find_costs({*game_});
    }
    if (costing_.pending()) {
      ui.await_work();
      take_cost();
    }
  }

  void take_cost() {
    try {
      const std::optional<std::vector<SolveCost>> costs = costing_.take();
      cost_ = costs ? in_full(costs->front()) : Message();
    } catch (const std::runtime_error& error) {
      cost_ = sentences({say("cost.unknown"), sentence(words_for(error))});
    }
  }

  void draw_verdict(Ui& ui, Rect box) const {
    Rect inside = card(ui, box, game_ ? colours::good : colours::bad);
    ui.text(inside.take_top(26, 2), game_ ? say("cost.title") : say("vary.unfit"),
            {Font::strong, game_ ? colours::good : colours::bad});
    Message text = fault_;
    if (game_) {
      text = game_ == costed_ && !cost_.empty() ? cost_ : say("cost.working");
      text = on_lines({text, repetition_ == Repetition::ban ? say("cost.ban") : Message()});
    }
    ui.paragraph(inside, text, {Font::body, colours::even});
  }

  void draw_buttons(Ui& ui, Rect foot) {
    if (button_from_left(ui, foot, {say("vary.usual"), Icon::undo})) {
      draft_ = usual_.rules();
      repetition_ = Repetition::draw;
      ui.animate();
    }
    if (button_from_right(ui, foot,
                          {say("vary.accept"), Icon::none, Look::primary, game_.has_value()})) {
      app_.navigator.close_dialogs();
      app_.choose_rules(*game_, repetition_);
    }
    if (button_from_right(ui, foot,
                          {.label = say("button.cancel"), .shortcut = KeyPress{Key::escape}})) {
      app_.navigator.close_dialog();
    }
  }

  App& app_;
  Game usual_;
  Rules draft_;
  Repetition repetition_;
  PieceSetter setter_{true};
  std::optional<Game> game_;  ///< Of the draft, if that fits.
  Message fault_;             ///< Why it does not.
  std::optional<Game> costed_;
  Job<std::vector<SolveCost>> costing_;
  Message cost_;
};

}  // namespace

ScreenPtr variation_dialog(App& app, const Game& game) {
  return std::make_unique<VariationDialog>(app, game);
}

}  // namespace bagh::viewer
