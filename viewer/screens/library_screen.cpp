// "Your games": the games to continue or to review, the studies, and the score.

#include <array>

#include "analysis/studies/study_tags.hpp"
#include "analysis/words/game_words.hpp"
#include "viewer/dialogs/dialogs.hpp"
#include "viewer/panels/board_screen_layout.hpp"
#include "viewer/panels/score_panel.hpp"
#include "viewer/screens/screens.hpp"
#include "viewer/screens/study_list.hpp"
#include "viewer/screens/transfers.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

class LibraryScreen final : public Screen {
 public:
  explicit LibraryScreen(App& app) : app_(app), studies_(app) {}

  void appear() override {
    constexpr std::size_t most_listed = 500;
    kept_ = app_.library.latest(most_listed);
    studies_.refresh();
    app_.training.refresh();
  }

  void draw(Ui& ui) override {
    BoardScreenLayout screen(ui);
    const Rect inside = card(
        ui, {screen.bar.x, screen.board.y, screen.bar.w, screen.column.bottom() - screen.board.y});
    draw_tabs(ui, screen.bar.take_right(ui.is_tall() ? screen.bar.w : 420, gap));
    if (tab_ == Tab::games) {
      draw_games(ui, inside);
    } else if (tab_ == Tab::studies) {
      studies_.draw(ui, inside);
    } else {
      draw_score(app_, ui, inside);
    }
    screen.finish_bar(ui, app_.navigator, say("button.menu"), say("home.games"));
  }

 private:
  enum class Tab : std::uint8_t { games, studies, score };

  void draw_tabs(Ui& ui, Rect row) {
    const std::array names{say("games.tab"), say("studies.tab"), say("score.tab")};
    for (std::size_t i = 0; i < names.size(); ++i) {
      const auto tab = static_cast<Tab>(i);
      if (option(ui, row.column(static_cast<int>(i), names.size(), 6), names.at(i), tab == tab_)) {
        tab_ = tab;
        ui.animate();
      }
    }
  }

  void draw_games(Ui& ui, Rect inside) {
    if (kept_.trouble) {
      Rect row = inside.take_top(button_height + 8, gap);
      if (Rect strip = row.take_right(140).centred(140, button_height);
          button_from_right(ui, strip, {say("play.retry")})) {
        app_.navigator.replace(library_screen(app_));
      }
      ui.paragraph(row, sentences({say("games.some-missing"), sentence(words_for(*kept_.trouble))}),
                   {Font::body, colours::bad});
    } else if (kept_.games.empty()) {
      ui.text(inside, say("games.empty"), {Font::body, colours::faint, Align::centre});
    }
    list(ui, "kept", inside, kept_.games.size(), ui.is_tall() ? 136 : 108,
         [&](std::size_t i, Rect row) { draw_game(ui, row.inset(4, 8), kept_.games[i]); });
  }

  void draw_game(Ui& ui, Rect row, const KeptGame& kept) {
    const Record& record = kept.record;
    paint_miniature(ui, BoardLayout(record.game.board(), row.take_left(row.h, 18)),
                    record.moves[record.moves.end_of_line()].position);
    Rect buttons = ui.is_tall() ? row.take_bottom(button_height)
                                : row.take_right(320).centred(320, button_height);
    if (button_from_right(ui, buttons,
                          {say("button.delete"), Icon::bin, Look::icon_only, !kept.in_use})) {
      ask_to_delete(kept.file);
    }
    if (button_from_right(ui, buttons, {say("review.title"), Icon::lens})) {
      app_.navigator.push(explore_screen(app_, record, ExploreTab::review));
    }
    if (!record.result && !kept.in_use &&
        button_from_right(ui, buttons, {say("button.continue"), Icon::play, Look::primary})) {
      continue_kept_game(app_, kept.file);
    }
    row.take_top(ui.is_tall() ? 0 : 10);
    ui.text(row.take_top(26),
            say("join.cause",
                {{"what", title_of(record.game, record.repetition)}, {"why", progress_of(record)}}),
            {Font::strong});
    const Message players = players_of(record);
    ui.text(row.take_top(24),
            players.empty() ? words_for(seating_of(record).value_or(Seating()), record.repetition)
                            : players,
            {Font::body, colours::even});
    ui.text(row.take_top(22), kept.in_use ? say("games.in-use") : record.tag("Date").value_or(""),
            {Font::small, colours::faint});
  }

  void ask_to_delete(const std::filesystem::path& file) {
    const auto remove = [this, file] {
      app_.attempt({}, [&] { app_.library.remove(file); });
      appear();
    };
    app_.navigator.open_dialog(question_dialog(app_, say("games.delete-title"),
                                               say("games.for-good"),
                                               {{say("games.delete-yes"), {}, remove}}));
  }

  App& app_;
  Tab tab_ = Tab::games;
  KeptGames kept_;
  StudyList studies_;
};

}  // namespace

ScreenPtr library_screen(App& app) {
  return std::make_unique<LibraryScreen>(app);
}

}  // namespace bagh::viewer
