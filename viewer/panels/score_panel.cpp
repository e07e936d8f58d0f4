#include "viewer/panels/score_panel.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "analysis/words/game_words.hpp"
#include "engine/notation/catalog.hpp"
#include "io/text.hpp"
#include "viewer/dialogs/unlock.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

Colour colour_of_game(const PlayedGame& game) {
  constexpr std::array by_outcome{colours::good, colours::even, colours::bad, colours::key};
  return by_outcome.at(static_cast<std::size_t>(game.outcome()));
}

/// A bar for each of the latest games that fit, as tall as its mistakes.
void draw_game_bars(Ui& ui, Rect box, std::span<const PlayedGame> games) {
  constexpr double pitch = 20;
  constexpr std::size_t tallest = 10;
  for (const PlayedGame& game :
       games.last(std::min(games.size(), static_cast<std::size_t>(box.w / pitch)))) {
    Rect column = box.take_left(pitch).inset(2, 0);
    const std::size_t mistakes = game.mistakes().value_or(0);
    if (ui.hovers(column)) {
      ui.set_tip(game.day);
    }
    ui.fill(column.take_bottom(6 + 4 * static_cast<double>(std::min(mistakes, tallest))),
            colour_of_game(game), 3);
    if (game.blunders) {
      ui.text(column.take_bottom(18).inset(-2, 0), std::to_string(mistakes),
              {Font::small, colours::faint, Align::centre});
    }
  }
}

void draw_tally(Ui& ui, Rect row, const Message& name, const GameTally& tally) {
  ui.fill(row.take_top(1, 6), colours::white.faded(0.08));
  draw_game_bars(ui, row.take_right(row.w * 0.5, gap).inset(0, 8), tally.games);
  ui.text(row.take_top(26), name, {Font::strong});
  ui.text(row.take_top(24), tally.results(), {Font::body, colours::even});
  ui.text(row.take_top(24), tally.blunder_count(), {Font::body, colours::even});
}

}  // namespace

void draw_score(App& app, Ui& ui, Rect box) {
  const Game& game = app.game();
  const Score score = app.training.follow(game, app.database.oracle_for(game)).score();
  ui.text(box.take_top(34), say("score.title", {{"game", title_of(game)}}), {Font::heading});
  if (const std::optional<Error>& trouble = app.training.trouble()) {
    ui.paragraph(box.take_top(48, 4),
                 sentences({say("score.not-saved"), sentence(words_for(*trouble))}),
                 {Font::body, colours::bad});
  }
  if (is_locked(app, game)) {
    unlock_card(app, ui, box.take_bottom(132, gap).centred(480, 132), game,
                say("score.needs-solve"));
  }
  if (app.training.is_working()) {
    ui.await_work();
  }
  if (score.all.games.empty()) {
    ui.text(box, app.training.is_working() ? say("score.counting") : say("score.empty"),
            {Font::body, colours::faint, Align::centre});
    return;
  }
  ui.paragraph(box.take_top(ui.is_tall() ? 48 : 26, 6), say("score.legend"),
               {Font::body, colours::faint});
  const auto rows = score.rows();
  list(ui, "score", box, rows.size(), 90,
       [&](std::size_t i, Rect row) { draw_tally(ui, row, rows[i].first, *rows[i].second); });
}

}  // namespace bagh::viewer
