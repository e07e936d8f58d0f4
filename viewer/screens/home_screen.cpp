// The first screen.

#include <fmt/format.h>

#include "engine/notation/catalog.hpp"
#include "io/text.hpp"
#include "viewer/app/transfers.hpp"
#include "viewer/app/unlock.hpp"
#include "viewer/board/scenery.hpp"
#include "viewer/dialogs/dialogs.hpp"
#include "viewer/screens/screens.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

class HomeScreen final : public Screen {
 public:
  explicit HomeScreen(App& app) : app_(app) {}

  void appear() override {
    unfinished_.reset();
    constexpr std::size_t windows_at_most = 4;
    KeptGames kept_games = app_.library.latest(windows_at_most);
    for (KeptGame& kept : kept_games.games) {
      if (!kept.in_use) {
        unfinished_ = kept.record.result ? std::nullopt : std::optional(std::move(kept));
        break;
      }
    }
  }

  void draw(Ui& ui) override {
    Rect page = ui.canvas().centred(900, 716);
    ui.text(page.take_top(96), "Bagh", {Font::title, colours::saffron, Align::centre});
    ui.text(page.take_top(34, 22), "Tigers hunt. Goats surround.",
            {Font::heading, colours::even, Align::centre});
    draw_modes(ui, page.take_top(262, 20));
    draw_choices(ui, page.take_top(44, 12));
    draw_places(ui, page.take_top(44, 20));
    draw_news(ui, page.take_top(128));
    if (ui.pressed(control(Key::v))) {
      paste(app_, ui.clipboard(), app_.game(),
            [this](Record record) { explore(app_, std::move(record)); });
    }
  }

 private:
  void draw_modes(Ui& ui, Rect row) {
    const Game& game = app_.game();
    draw_mode(ui, row.column(0, 3, 20), "Play as tiger",
              fmt::format("Kill {} to win", count_of(game.captures_to_win(), "goat")),
              Side::tigers);
    draw_mode(ui, row.column(1, 3, 20), "Play as Goat",
              game.tigers() == 1 ? "Trap the tiger to win" : "Trap the tigers to win", Side::goats);
    draw_mode(ui, row.column(2, 3, 20), "Two Players Mode", "Take turns at this screen",
              std::nullopt);
  }

  void draw_mode(Ui& ui, Rect box, std::string_view label, std::string_view aim,
                 std::optional<Side> person) {
    const Touch touch = tile(ui, box, label);
    const Vec2 centre = box.at(0.5, 0.36);
    const double zoom = touch.hovered ? 1.05 : 1;
    ui.picture(svg_of(Drawing::glow), Rect::square(centre, 188), colours::saffron.faded(0.14));
    if (person) {
      paint_piece(ui, *person, Rect::square(centre, 150), zoom);
    } else {
      paint_piece(ui, Side::tigers, Rect::square(centre - Vec2{56, 0}, 120), zoom);
      paint_piece(ui, Side::goats, Rect::square(centre + Vec2{58, 0}, 120), zoom);
    }
    Rect words = box.inset(8, 18);
    ui.text(words.take_bottom(24), aim, {Font::body, colours::faint, Align::centre});
    ui.text(words.take_bottom(34), label, {Font::heading, colours::text, Align::centre});
    if (touch.clicked) {
      app_.navigator.push(
          play_screen(app_, LiveGame(app_.game()), {person, app_.settings().level}));
    }
  }

  void draw_choices(Ui& ui, Rect row) {
    if (chooser(ui, row.column(0, 3, 20), "Game", title_of(app_.game()))) {
      app_.navigator.open_dialog(games_dialog(app_));
    }
    const Level level = app_.settings().level;
    const bool waits = needs_oracle(level) && is_locked(app_, app_.game());
    if (chooser(ui, row.column(1, 3, 20), "Level",
                std::string(name_of(level)) + (waits ? " (locked)" : ""))) {
      ask_for_level();
    }
    if (button(ui, row.column(2, 3, 20), {"How to play", Icon::question})) {
      app_.navigator.open_dialog(rules_dialog(app_, app_.game()));
    }
  }

  void ask_for_level() {
    std::vector<Choice> choices;
    for (const Level level : all_levels) {
      const bool waits = needs_oracle(level) && is_locked(app_, app_.game());
      choices.push_back(
          {std::string(name_of(level)),
           waits ? fmt::format("Locked: {} plays until it is unlocked", name_of(stand_in_level))
                 : capitalised(describe(level)),
           [this, level] {
             app_.change_settings([&](Settings& settings) { settings.level = level; });
           },
           level == app_.settings().level});
    }
    app_.navigator.open_dialog(list_dialog(app_, "The computer's level", std::move(choices)));
  }

  void draw_places(Ui& ui, Rect row) {
    row = row.centred(640, row.h);
    if (button(ui, row.column(0, 4, gap),
               {"Explore", Icon::lens, Look::quiet, true, control(Key::e)})) {
      explore(app_, Record(app_.game()));
    }
    if (button(ui, row.column(1, 4, gap), {"Puzzles", Icon::star, Look::quiet})) {
      app_.navigator.push(puzzle_screen(app_));
    }
    if (button(ui, row.column(2, 4, gap), {"Your games", Icon::clock, Look::quiet})) {
      app_.navigator.push(library_screen(app_));
    }
    if (button(ui, row.column(3, 4, gap),
               {"Open", Icon::folder, Look::quiet, true, control(Key::o)})) {
      ask_to_open(app_, app_.game(),
                  [this](Record record) { continue_or_explore(app_, std::move(record)); });
    }
  }

  void draw_news(Ui& ui, Rect row) {
    const bool locked = is_locked(app_, app_.game());
    const bool both = locked && unfinished_;
    const Rect alone = row.centred(480, row.h);
    if (locked) {
      unlock_card(
          app_, ui, both ? row.column(1, 2, 20) : alone, app_.game(),
          fmt::format("Until this game is solved on your computer, {} plays in place of the "
                      "top level.",
                      name_of(stand_in_level)));
    }
    if (unfinished_) {
      draw_unfinished(ui, both ? row.column(0, 2, 20) : alone);
    }
  }

  void draw_unfinished(Ui& ui, Rect box) {
    const Record& record = unfinished_->record;
    Rect inside = card(ui, box);
    paint_miniature(ui, BoardLayout(record.game.board(), inside.take_left(inside.h, 16)),
                    record.moves[record.moves.end_of_line()].position);
    if (button(ui, inside.take_bottom(button_height, 6),
               {"Continue your game", Icon::play, Look::primary})) {
      continue_kept_game(app_, unfinished_->file);
    }
    ui.text(inside.take_top(28), title_of(record.game), {Font::strong});
    ui.text(inside.take_top(22), describe(seating_of(record).value_or(Seating())),
            {Font::body, colours::faint});
  }

  App& app_;
  std::optional<KeptGame> unfinished_;
};

}  // namespace

ScreenPtr home_screen(App& app) {
  return std::make_unique<HomeScreen>(app);
}

}  // namespace bagh::viewer
