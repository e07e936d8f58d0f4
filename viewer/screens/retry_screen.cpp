// "Try again": the position before a blunder, with the answer hidden.

#include <fmt/format.h>

#include "engine/notation/catalog.hpp"
#include "engine/notation/notation.hpp"
#include "engine/rules/moves.hpp"
#include "io/text.hpp"
#include "viewer/app/unlock.hpp"
#include "viewer/board/board_view.hpp"
#include "viewer/screens/board_screen_layout.hpp"
#include "viewer/screens/screens.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

class RetryScreen final : public Screen {
 public:
  RetryScreen(App& app, const Game& game, ReviewedMove reviewed)
      : app_(app), game_(game), reviewed_(std::move(reviewed)), board_view_(game) {}

  void draw(Ui& ui) override {
    BoardScreenLayout screen(ui);
    const SharedOracle oracle = app_.database.oracle_for(game_);
    draw_task(ui, screen.column.take_top(140, gap));
    const Rect foot = screen.column.take_bottom(132, gap);
    if (is_locked(app_, game_)) {
      unlock_card(app_, ui, foot, game_, "Your move can be judged only by the solved game.");
    } else {
      draw_choices(ui, foot);
    }
    Scene scene{reviewed_.before};
    if (found_) {
      scene = {after(game_, reviewed_.before, *found_), found_, "you have found it"};
    } else if (!oracle) {
      scene.locked = "there is no database to judge a move by";
    } else if (is_revealed_) {
      scene.advice = reviewed_.better.front();
    }
    const BoardViewLayout layout = screen.take_pens(ui, game_, scene.position, screen.column.h);
    if (const std::optional<Move> move = board_view_.draw(ui, layout, scene)) {
      (would_hold(*oracle, reviewed_, *move) ? found_ : missed_) = move;
    }
    screen.finish_bar(ui, app_.navigator, "Back", "Try again", title_of(game_));
  }

 private:
  void draw_task(Ui& ui, Rect box) const {
    const std::string_view aim =
        reviewed_.best.winner == Winner::draw ? "holds the draw" : "keeps the win";
    std::string heading = capitalised(name_of(reviewed_.side())) + " to move";
    std::string detail = fmt::format("The game went {}. Find a move that {}.",
                                     format_move(game_, reviewed_.move), aim);
    std::optional<Colour> edge;
    if (found_) {
      heading = "That is it";
      detail = fmt::format("{} {}.", format_move(game_, *found_), aim);
      edge = colours::good;
    } else if (missed_) {
      heading = "Not " + format_move(game_, *missed_);
      detail = fmt::format("Look again for a move that {}.", aim);
      edge = colours::bad;
    }
    message(ui, card(ui, box, edge), svg_of(reviewed_.side()), heading, detail);
  }

  void draw_choices(Ui& ui, Rect box) {
    const Answer answer = prompt(
        ui, box, std::nullopt,
        found_ || is_revealed_ ? "What holds: " + format_moves(game_, reviewed_.better)
                               : "The values of the moves are hidden. Make your move on the board.",
        {"Back to the review", Icon::none, found_ ? Look::primary : Look::plain},
        {"Show the answer", Icon::bulb, Look::plain, !found_ && !reviewed_.better.empty()});
    is_revealed_ = is_revealed_ || answer == Answer::second;
    if (answer == Answer::first) {
      app_.navigator.back();
    }
  }

  App& app_;
  Game game_;
  ReviewedMove reviewed_;
  BoardView board_view_;
  std::optional<Move> found_;
  std::optional<Move> missed_;
  bool is_revealed_ = false;
};

}  // namespace

ScreenPtr retry_screen(App& app, const Game& game, const ReviewedMove& reviewed) {
  return std::make_unique<RetryScreen>(app, game, reviewed);
}

}  // namespace bagh::viewer
