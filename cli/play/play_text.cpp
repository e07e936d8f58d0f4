#include "cli/play/play_text.hpp"

#include "analysis/words/game_words.hpp"
#include "analysis/words/rules_words.hpp"
#include "cli/printing/board_drawing.hpp"
#include "cli/printing/prose.hpp"
#include "engine/notation/notation.hpp"
#include "engine/rules/moves.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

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

std::string rules_for_terminal(const Game& game, Repetition repetition) {
  std::string text;
  for (const RuleInWords& rule : rules_in_words(game, repetition, Hand::keys)) {
    text += wrapped(in_english(rule.text));
  }
  return text;
}

}  // namespace

std::string draw_live_game(const Console& console, const LiveGame& live) {
  const std::optional<GameResult> result = live.result();
  const Prompt prompt = prompt_for(live, std::nullopt, false, Hand::keys);
  return fmt::format("\n{}\n{}\n{}\n", draw_board(console, live.game(), live.position()),
                     counts_in_words(live.game(), live.position()),
                     result
                         ? console.paint(Ink::strong, in_english(words_for(live.game(), *result)))
                         : console.paint(Ink::strong, in_english(sentence(prompt.heading))) + " " +
                               in_english(prompt.detail));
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
