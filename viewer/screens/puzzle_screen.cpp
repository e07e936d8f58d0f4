// Puzzles, found by side, difficulty and theme, or from a file.

#include "analysis/puzzles/puzzle_file.hpp"
#include "analysis/review/story_words.hpp"
#include "analysis/words/game_words.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/notation.hpp"
#include "engine/rules/moves.hpp"
#include "io/text.hpp"
#include "viewer/board/board_view.hpp"
#include "viewer/dialogs/dialogs.hpp"
#include "viewer/dialogs/unlock.hpp"
#include "viewer/panels/board_screen_layout.hpp"
#include "viewer/screens/screens.hpp"
#include "viewer/screens/training_screens.hpp"
#include "viewer/screens/transfers.hpp"
#include "viewer/sessions/puzzle_run.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

class PuzzleScreen final : public Screen {
 public:
  /// With none listed, it finds its own.
  PuzzleScreen(App& app, const Game& game, std::vector<Puzzle> listed)
      : app_(app), game_(game), listed_(std::move(listed)), board_view_(game) {}

  void draw(Ui& ui) override {
    update(ui);
    BoardScreenLayout screen(ui);
    const Rect task = screen.column.take_top(160, gap);
    constexpr double foot_height = 4 * button_height + 3 * gap;
    Rect foot = ui.is_tall() ? screen.column.take_top(foot_height)
                             : screen.column.take_bottom(foot_height, gap);
    if (is_locked(app_, game_)) {
      unlock_card(app_, ui, foot, game_, say("puzzle.needs-solve"));
    } else if (!listed_.empty()) {
      draw_buttons(ui, foot.take_bottom(button_height, gap));
      draw_place_in_file(ui, foot.take_bottom(button_height));
    } else {
      draw_filter(ui, foot.take_top(button_height, gap), &Settings::puzzle_side,
                  say("puzzle.any-side"), std::array{Side::tigers, Side::goats});
      draw_filter(ui, foot.take_top(button_height, gap), &Settings::puzzle_difficulty,
                  say("puzzle.any-level"), all_difficulties);
      draw_theme(ui, foot.take_top(button_height, gap));
      draw_buttons(ui, foot);
    }
    draw_task(ui, task);
    const Scene shown = scene();
    const BoardViewLayout layout = screen.take_pens(ui, game_, shown.position, screen.column.h);
    if (const std::optional<Move> move = board_view_.draw(ui, layout, shown)) {
      run_->play(*move);
    }
    if (button_from_right(ui, screen.bar,
                          {say("button.open"), Icon::folder, Look::plain, true, control(Key::o),
                           say("puzzle.open-tip")})) {
      ask_to_open(app_, game_, [this](Record record) { explore(app_, std::move(record)); });
    }
    screen.finish_bar(
        ui, app_.navigator, say("button.menu"),
        with_ban_caveat(say("worksheet.puzzles", {{"game", title_of(game_)}}), app_.repetition()),
        run_ && listed_.empty() ? say("puzzle.count", {{"count", run_->solved_count()}})
                                : Message());
  }

 private:
  const PuzzleAttempt* attempt() const {
    return run_ && run_->attempt() ? &*run_->attempt() : nullptr;
  }

  void update(Ui& ui) {
    const SharedOracle oracle = app_.database.oracle_for(game_);
    if (!oracle) {
      run_.reset();
    } else if (!run_ || (run_->oracle() != oracle && attempt() == nullptr)) {
      shown_plies_ = 0;
      if (listed_.empty()) {
        run_.emplace(app_, oracle);
      } else {
        run_.emplace(app_, oracle, listed_[index_]);
      }
    }
    if (run_ && run_->is_searching()) {
      shown_plies_ = 0;
      ui.await_work();
      run_->update();
    }
    // A move and the reply to it are shown one after the other.
    if (attempt() != nullptr && shown_plies_ < attempt()->played().size()) {
      const bool is_solvers_move = shown_plies_ % 2 == 0;
      shown_plies_ += is_solvers_move || !board_view_.is_moving() ? 1 : 0;
      ui.animate();
    }
  }

  Scene scene() const {
    if (attempt() == nullptr) {
      return {game_.start(), std::nullopt, say("puzzle.none")};
    }
    Scene scene{attempt()->puzzle().position};
    for (std::size_t i = 0; i < shown_plies_; ++i) {
      scene.last_move = attempt()->played()[i];
      scene.position = after(game_, scene.position, *scene.last_move);
    }
    if (attempt()->solved()) {
      scene.locked = say("puzzle.is-solved");
    } else if (shown_plies_ < attempt()->played().size()) {
      scene.locked = say("puzzle.wait");
    }
    scene.advice = attempt()->hint();
    return scene;
  }

  void draw_task(Ui& ui, Rect box) const {
    if (attempt() == nullptr && run_ && !listed_.empty()) {
      message(ui, card(ui, box, colours::bad), "", say("puzzle.unsound"),
              say("puzzle.unsound-text"));
      return;
    }
    if (attempt() == nullptr) {
      const bool has_run_out = run_ && !run_->is_searching();
      const Message advice =
          app_.database.is_outcomes_only() ? say("puzzle.outcomes-only") : say("puzzle.try-other");
      const Message heading = run_ ? say("puzzle.finding") : say("home.puzzles");
      message(ui, card(ui, box), "", has_run_out ? say("puzzle.no-more") : heading,
              has_run_out ? advice : say("puzzle.about"));
      return;
    }
    std::optional<Colour> edge;
    if (attempt()->solved() || attempt()->miss()) {
      edge = attempt()->solved() ? colours::good : colours::bad;
    }
    message(ui, card(ui, box, edge), svg_of(attempt()->puzzle().position.to_move),
            attempt()->heading(), attempt()->detail());
  }

  void draw_theme(Ui& ui, Rect row) {
    const auto name = [](std::optional<Theme> theme) {
      return theme ? words_for(*theme) : say("puzzle.any-theme");
    };
    if (!chooser(ui, row, say("puzzle.theme"), name(app_.settings().puzzle_theme))) {
      return;
    }
    std::vector<Choice> choices;
    for (std::size_t i = 0; i <= all_themes.size(); ++i) {
      const std::optional<Theme> theme =
          i == 0 ? std::nullopt : std::optional(all_themes.at(i - 1));
      const auto choose = [this, theme] {
        app_.change_settings([&](Settings& settings) { settings.puzzle_theme = theme; });
        run_.reset();
      };
      choices.push_back({name(theme), {}, choose, theme == app_.settings().puzzle_theme});
    }
    app_.navigator.open_dialog(list_dialog(app_, say("puzzle.theme"), std::move(choices)));
  }

  template <typename Value, std::size_t count>
  void draw_filter(Ui& ui, Rect row, std::optional<Value> Settings::* setting, const Message& any,
                   const std::array<Value, count>& choices) {
    for (std::size_t i = 0; i <= count; ++i) {
      const std::optional<Value> choice = i == 0 ? std::nullopt : std::optional(choices.at(i - 1));
      if (option(ui, row.column(static_cast<int>(i), count + 1, 6),
                 choice ? words_for(*choice) : any, app_.settings().*setting == choice)) {
        app_.change_settings([&](Settings& settings) { settings.*setting = choice; });
        run_.reset();
      }
    }
  }

  void draw_buttons(Ui& ui, Rect row) {
    const bool has_puzzle = attempt() != nullptr;
    const bool is_solved = has_puzzle && attempt()->solved();
    if (button(ui, row.column(0, 3, 6),
               {say("play.hint"), Icon::bulb, Look::plain, has_puzzle && scene().locked.empty(),
                control(Key::h)})) {
      run_->ask_for_hint();
    }
    if (button(ui, row.column(1, 3, 6),
               {say("home.explore"), Icon::lens, Look::plain, has_puzzle, control(Key::e)})) {
      explore(app_, Record(game_, attempt()->puzzle().position, attempt()->played()));
    }
    const bool has_next = listed_.empty() ? has_puzzle : index_ + 1 < listed_.size();
    if (button(ui, row.column(2, 3, 6),
               {say("puzzle.next"), Icon::none, is_solved ? Look::primary : Look::plain, has_next,
                control(Key::n)})) {
      if (listed_.empty()) {
        run_->next();
        ui.await_work();
      } else {
        turn_to(ui, index_ + 1);
      }
    }
  }

  void draw_place_in_file(Ui& ui, Rect row) {
    if (button(ui, row.take_right(row.column(2, 3, 6).w),
               {say("puzzle.previous"), Icon::none, Look::plain, index_ > 0})) {
      turn_to(ui, index_ - 1);
    }
    ui.text(row, say("puzzle.place", {{"number", index_ + 1}, {"count", listed_.size()}}),
            {Font::body, colours::even});
  }

  void turn_to(Ui& ui, std::size_t index) {
    index_ = index;
    run_.reset();
    update(ui);
  }

  App& app_;
  Game game_;
  std::vector<Puzzle> listed_;
  std::size_t index_ = 0;
  BoardView board_view_;
  std::optional<PuzzleRun> run_;
  std::size_t shown_plies_ = 0;
};

}  // namespace

ScreenPtr puzzle_screen(App& app) {
  return std::make_unique<PuzzleScreen>(app, app.game(), std::vector<Puzzle>());
}

bool open_if_puzzles(App& app, const std::string& text, const Game& shown) {
  std::optional<PuzzleFile> file = read_puzzles(text, shown);
  if (file) {
    app.navigator.push(std::make_unique<PuzzleScreen>(app, file->game, std::move(file->puzzles)));
  }
  return file.has_value();
}

}  // namespace bagh::viewer
