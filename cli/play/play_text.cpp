#include "cli/play/play_text.hpp"

#include "cli/printing/board_drawing.hpp"
#include "engine/notation/notation.hpp"
#include "engine/rules/moves.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

std::string turn_in_words(const LiveGame& live) {
  if (live.to_move() == Side::tigers) {
    return "Tigers to move";
  }
  if (const int left = opening_goats_left(live.game(), live.position()); left > 0) {
    return fmt::format("Goats to move: place {} before the tigers move", count_of(left, "goat"));
  }
  return live.position().shed > 0 ? "Goats to move: place a goat" : "Goats to move: step a goat";
}

std::string counts_in_words(const Game& game, const Position& position) {
  std::string text = fmt::format("In the shed: {}   Killed: {} of {}", position.shed,
                                 position.killed, game.captures_to_win());
  const PointSet trapped = trapped_tigers(game, position);
  text += trapped.empty() ? "" : "   Trapped:";
  for (const Point tiger : trapped) {
    text += " " + game.board().name(tiger);
  }
  return text;
}

}  // namespace

std::string draw_live_game(const Console& console, const LiveGame& live) {
  const std::optional<GameResult> result = live.result();
  const bool warn = !result && live.would_draw(live.position());
  return fmt::format(
      "\n{}\n{}\n{}{}\n", draw_board(console, live.game(), live.position()),
      counts_in_words(live.game(), live.position()),
      warn ? "This position has stood twice; a third time is a draw.\n" : "",
      console.paint(Ink::strong,
                    (result ? describe(live.game(), *result) : turn_in_words(live)) + "."));
}

std::string play_help(const Game& game) {
  const Point from = *game.tiger_starts().begin();
  const Point to = *game.board().steps(from).begin();
  return fmt::format(
      R"(The goats (G) move first. A goat turn places one on any empty point; only when all {goats} have left
the shed do goats step. The tigers (T) start once {opening} been placed. A piece steps along a
line to the next point, if that is empty. A tiger may instead jump one goat, and kills it.
The tigers win by killing {kills}, and the goats by leaving the tigers no move.
Where tradition is silent or divided, we chose: goats with no move lose, and a position that
stands for the third time is a draw.

  {place:<20}place a goat on that point
  {step:<20}step or jump from one point to the other
  moves               list the legal moves
  hint                suggest a move
  undo, redo          take back your last move, or play it again
  draw, resign        offer or accept a draw, or give up
  board, record       show the board, or the moves so far
  save FILE           save the game as a record
  load FILE|POSITION  go on from the end of a record, or from a position
  new                 start again
  help, quit
)",
      fmt::arg("goats", game.goats()),
      fmt::arg("opening", count_of(game.opening_goats(), "goat") +
                              (game.opening_goats() == 1 ? " has" : " have")),
      fmt::arg("kills", count_of(game.captures_to_win(), "goat")),
      fmt::arg("place", format_move(game, Move::placement(to))),
      fmt::arg("step", format_move(game, Move::step(from, to))));
}

}  // namespace bagh
