#include "cli/play/play_text.hpp"

#include "cli/printing/board_drawing.hpp"
#include "engine/notation/notation.hpp"
#include "engine/rules/moves.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

std::string turn_in_words(const LiveGame& live) {
  if (live.to_move() == Side::tigers) {
    return must_kill(live.game(), live.position()) ? "Tigers to move: they must kill"
                                                   : "Tigers to move";
  }
  if (const int left = opening_goats_left(live.game(), live.position()); left > 0) {
    return fmt::format("Goats to move: place {} before the tigers move", count_of(left, "goat"));
  }
  return live.position().shed > 0 ? "Goats to move: place a goat" : "Goats to move: step a goat";
}

std::string counts_in_words(const Game& game, const Position& position) {
  const std::string goats = game.start().shed > 0 || position.shed > 0
                                ? fmt::format("In the shed: {}", position.shed)
                                : fmt::format("Goats left: {}", position.goats_on_board());
  std::string text =
      fmt::format("{}   Killed: {} of {}", goats, position.killed, game.captures_to_win());
  const PointSet trapped = trapped_tigers(game, position);
  text += trapped.empty() ? "" : "   Trapped:";
  for (const Point tiger : trapped) {
    text += " " + game.board().name(tiger);
  }
  return text;
}

std::string goats_turn_in_words(const Game& game) {
  const Position start = game.start();
  if (start.goats.empty() && start.to_move == Side::goats) {
    return fmt::format(
        "The goats (G) move first. A goat turn places one on any empty point; only when all {} "
        "have left\nthe shed do goats step. The tigers (T) start once {} {} been placed.\n",
        game.goats(), count_of(game.opening_goats(), "goat"),
        game.opening_goats() == 1 ? "has" : "have");
  }
  const std::string sides = start.to_move == Side::goats
                                ? "The goats (G) move first, and then the tigers (T)."
                                : "The tigers (T) move first, and then the goats (G).";
  if (start.shed > 0) {
    return fmt::format(
        "{} The shed starts with {}.\nA goat turn places one on any empty point; only when the "
        "shed is empty do goats step.\n",
        sides, count_of(start.shed, "goat"));
  }
  return sides + " All the goats start on the board.\n" +
         (game.has_piles() ? "A number is a pile of so many goats. Its top goat may step off, and "
                             "no goat steps onto another.\nA tiger jumps a pile as it does a "
                             "goat, and kills one of them.\n"
                           : "");
}

std::string rules_for_terminal(const Game& game, Repetition repetition) {
  return fmt::format(
      "{}A piece steps along a line to the next point, if that is empty. A tiger may instead jump "
      "one\ngoat, and kills it.{}\nThe tigers win by killing {}, and the goats by leaving the "
      "tigers no move.\n{}\n",
      goats_turn_in_words(game),
      game.kills_compulsory() ? " The tigers must kill when they can." : "",
      count_of(game.captures_to_win(), "goat"),
      repetition == Repetition::ban
          ? "Repetition is banned: no move may lead to a position that has stood before, with the "
            "same side\nto move. A side with no move left loses."
          : "Where tradition is silent or divided, we chose: goats with no move lose, and a "
            "position that\nstands for the third time is a draw.");
}

}  // namespace

std::string draw_live_game(const Console& console, const LiveGame& live) {
  const std::optional<GameResult> result = live.result();
  const bool warn = !result && live.history().would_draw(live.position());
  return fmt::format(
      "\n{}\n{}\n{}{}\n", draw_board(console, live.game(), live.position()),
      counts_in_words(live.game(), live.position()),
      warn ? "This position has stood twice; a third time is a draw.\n" : "",
      console.paint(Ink::strong,
                    (result ? describe(live.game(), *result) : turn_in_words(live)) + "."));
}

std::string play_help(const Game& game, Repetition repetition) {
  const Point from = *game.tiger_starts().begin();
  const Point to = *game.board().steps(from).begin();
  const std::string placing =
      fmt::format("  {:<20}place a goat on that point\n", format_move(game, Move::placement(to)));
  return fmt::format(
      R"({rules}
{placing}  {step:<20}step or jump from one point to the other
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
      fmt::arg("rules", rules_for_terminal(game, repetition)),
      fmt::arg("placing", game.start().shed > 0 ? placing : ""),
      fmt::arg("step", format_move(game, Move::step(from, to))));
}

}  // namespace bagh
