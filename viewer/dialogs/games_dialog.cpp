// Chooses the game: a built-in one by its picture, any with its rules changed, or a user's file.

#include "engine/notation/catalog.hpp"
#include "io/text.hpp"
#include "viewer/board/scenery.hpp"
#include "viewer/dialogs/dialogs.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

/// What sets the game apart, beside its pieces.
std::string trait_of(const Game& game) {
  if (game.opening_goats() > 1) {
    return count_of(game.opening_goats(), "goat") + " go first";
  }
  return count_of(game.captures_to_win(), "kill") + " to win";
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
      app_.attempt("", [&] { costs_ = costing_.take().value_or(costs_); });
    }
    const int across = ui.is_tall() ? 2 : 3;
    Rect inside =
        dialog_sheet(ui, ui.is_tall() ? Vec2{736, 1040} : Vec2{1140, 736}, "Choose a game");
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
    if (button_from_left(ui, foot, {"Change the rules", Icon::pencil})) {
      app_.navigator.open_dialog(variation_dialog(app_, app_.game()));
    }
    if (button_from_left(ui, foot, {"Open a game file", Icon::folder})) {
      app_.navigator.close_dialog();
      app_.navigator.open_dialog(
          file_dialog(app_, "Open a game file", std::nullopt,
                      [&app = app_](const auto& file) { app.choose_game(file.string()); }));
    }
    if (button_from_right(ui, foot, {.label = "Cancel", .shortcut = KeyPress{Key::escape}})) {
      app_.navigator.close_dialog();
    }
    if (app_.repetition() == Repetition::ban) {
      ui.text(foot, "Repetition is banned", {Font::body, colours::faint, Align::centre});
    }
  }

  void draw_game(Ui& ui, Rect box, std::size_t index) {
    const CatalogEntry& entry = catalog()[index];
    const Game game = built_in_game(entry.name);
    const std::string change = "Change " + std::string(entry.title);
    if (button(ui, box.take_right(32, 2),
               {.label = change, .icon = Icon::pencil, .look = Look::icon_only})) {
      app_.navigator.open_dialog(variation_dialog(app_, game));
    }
    if (tile(ui, box, entry.title, game == app_.game()).clicked) {
      app_.navigator.close_dialog();
      app_.choose_game(std::string(entry.name));
    }
    Rect inside = box.inset(8);
    paint_miniature(ui, BoardLayout(game.board(), inside.take_left(inside.h, 10)), game.start());
    inside.take_top(12);
    const TextStyle faint{Font::small, colours::faint};
    ui.text(inside.take_top(24), entry.title, {Font::strong});
    ui.text(inside.take_top(19), entry.region == "-" ? "A practice board" : entry.region, faint);
    ui.text(inside.take_top(19),
            count_of(game.tigers(), "tiger") + ", " + count_of(game.goats(), "goat"), faint);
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
