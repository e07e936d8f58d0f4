// Chooses the game: a built-in one by its picture, any with its rules changed, or a user's file.

#include "analysis/words/game_words.hpp"
#include "engine/notation/catalog.hpp"
#include "io/text.hpp"
#include "viewer/board/scenery.hpp"
#include "viewer/dialogs/dialogs.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

/// What sets the game apart, beside its pieces.
Message trait_of(const Game& game) {
  return game.opening_goats() > 1 ? say("catalog.opening", {{"count", game.opening_goats()}})
                                  : say("catalog.kills", {{"count", game.captures_to_win()}});
}

class GamesDialog final : public Screen {
 public:
  explicit GamesDialog(App& app) : app_(app) {
    std::vector<Game> games;
    for (const CatalogEntry& entry : catalog()) {
      games.push_back(built_in_game(entry.name));
    }
    costing_ = app.find_costs(games);
  }

  void draw(Ui& ui) override {
    if (costing_.pending()) {
      ui.await_work();
      app_.attempt({}, [&] { costs_ = costing_.take().value_or(costs_); });
    }
    const int across = ui.is_tall() ? 2 : 3;
    Rect inside =
        dialog_sheet(ui, ui.is_tall() ? Vec2{736, 1040} : Vec2{1140, 736}, say("catalog.title"));
    const Rect foot = inside.take_bottom(button_height, gap);
    const int count = static_cast<int>(catalog().size());
    list(ui, "games", inside.inset(-4, 0), (count + across - 1) / across, 146,
         [&](std::size_t row, Rect box) {
           const int first = static_cast<int>(row) * across;
           for (int i = first; i < std::min(first + across, count); ++i) {
             draw_game(ui, box.inset(4, 5).column(i - first, across, 12), i);
           }
         });
    draw_buttons(ui, foot);
  }

 private:
  void draw_buttons(Ui& ui, Rect foot) {
    if (button_from_left(ui, foot, {say("catalog.change-rules"), Icon::pencil})) {
      app_.navigator.open_dialog(variation_dialog(app_, app_.game()));
    }
    if (button_from_left(ui, foot, {say("catalog.open-file"), Icon::folder})) {
      app_.navigator.close_dialog();
      app_.navigator.open_dialog(
          file_dialog(app_, say("catalog.open-file"), std::nullopt,
                      [&app = app_](const auto& file) { app.choose_game(file.string()); }));
    }
    if (button_from_right(ui, foot,
                          {.label = say("button.cancel"), .shortcut = KeyPress{Key::escape}})) {
      app_.navigator.close_dialog();
    }
    if (app_.repetition() == Repetition::ban) {
      ui.text(foot, say("catalog.banned"), {Font::body, colours::faint, Align::centre});
    }
  }

  void draw_game(Ui& ui, Rect box, std::size_t index) {
    const CatalogEntry& entry = catalog()[index];
    const Game game = built_in_game(entry.name);
    const Message title = title_of(game);
    const Message change = say("catalog.change", {{"game", title}});
    if (button(ui, box.take_right(32, 2),
               {.label = change, .icon = Icon::pencil, .look = Look::icon_only})) {
      app_.navigator.open_dialog(variation_dialog(app_, game));
    }
    if (tile(ui, box, title, game == app_.game()).clicked) {
      app_.navigator.close_dialog();
      app_.choose_game(std::string(entry.name));
    }
    Rect inside = box.inset(8);
    paint_miniature(ui, BoardLayout(game.board(), inside.take_left(inside.h, 10)), game.start());
    inside.take_top(12);
    const TextStyle faint{Font::small, colours::faint};
    ui.text(inside.take_top(24), title, {Font::strong});
    ui.text(inside.take_top(19), say("region." + game.name()), faint);
    ui.text(inside.take_top(19),
            say("catalog.pieces", {{"tigers", game.tigers()}, {"goats", game.goats()}}), faint);
    ui.text(inside.take_top(19), trait_of(game), faint);
    if (index < costs_.size()) {
      ui.text(inside.take_top(19), in_brief(costs_[index]),
              {Font::small, costs_[index].is_solved ? colours::good : colours::brass});
    }
  }

  App& app_;
  Job<std::vector<SolveCost>> costing_;
  std::vector<SolveCost> costs_;
};

}  // namespace

ScreenPtr games_dialog(App& app) {
  return std::make_unique<GamesDialog>(app);
}

}  // namespace bagh::viewer
