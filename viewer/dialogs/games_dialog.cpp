// Chooses the game: a built-in one by its picture, or a user's own file.

#include "engine/notation/catalog.hpp"
#include "io/text.hpp"
#include "viewer/board/scenery.hpp"
#include "viewer/dialogs/dialogs.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

class GamesDialog final : public Screen {
 public:
  explicit GamesDialog(App& app) : app_(app) {}

  void draw(Ui& ui) override {
    const int across = ui.is_tall() ? 3 : 4;
    constexpr double tile_height = 256;
    Rect inside = dialog_sheet(ui, {980, ui.is_tall() ? 960.0 : 690.0}, "Choose a game");
    Rect foot = inside.take_bottom(button_height, gap);
    const int count = static_cast<int>(catalog().size());
    list(ui, "games", inside, (count + across - 1) / across, tile_height + 12,
         [&](std::size_t row, Rect box) {
           const int first = static_cast<int>(row) * across;
           for (int i = first; i < std::min(first + across, count); ++i) {
             draw_game(ui, box.inset(4, 6).column(i - first, across, 12), catalog()[i]);
           }
         });
    if (button_from_left(ui, foot, {"Open a game file", Icon::folder})) {
      app_.navigator.close_dialog();
      app_.navigator.open_dialog(
          file_dialog(app_, "Open a game file", std::nullopt,
                      [&app = app_](const auto& file) { app.choose_game(file.string()); }));
    }
    if (button_from_right(ui, foot, {.label = "Cancel", .shortcut = KeyPress{Key::escape}})) {
      app_.navigator.close_dialog();
    }
  }

 private:
  void draw_game(Ui& ui, Rect box, const CatalogEntry& entry) {
    const Game game = built_in_game(entry.name);
    if (tile(ui, box, entry.title, game == app_.game()).clicked) {
      app_.navigator.close_dialog();
      app_.choose_game(std::string(entry.name));
    }
    Rect inside = box.inset(8, 14);
    paint_miniature(ui, BoardLayout(game.board(), inside.take_top(140, 8)), game.start());
    const TextStyle faint{Font::small, colours::faint, Align::centre};
    ui.text(inside.take_top(24), entry.title, {Font::strong, colours::text, Align::centre});
    ui.text(inside.take_top(19), entry.region == "-" ? "A practice board" : entry.region, faint);
    ui.text(inside.take_top(19),
            count_of(game.tigers(), "tiger") + ", " + count_of(game.goats(), "goat"), faint);
    const std::string kills = count_of(game.captures_to_win(), "kill") + " to win";
    ui.text(inside.take_top(19),
            game.opening_goats() > 1 ? count_of(game.opening_goats(), "goat") + " go first" : kills,
            faint);
  }

  App& app_;
};

}  // namespace

ScreenPtr games_dialog(App& app) {
  return std::make_unique<GamesDialog>(app);
}

}  // namespace bagh::viewer
