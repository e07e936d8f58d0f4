#include "cli/printing/query_text.hpp"

#include <fmt/format.h>

#include "analysis/diagrams/diagram.hpp"
#include "cli/printing/board_drawing.hpp"
#include "engine/notation/notation.hpp"
#include "engine/rules/moves.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

Ink ink_for(Side mover, Value value) {
  if (value.winner == Winner::draw) {
    return Ink::even;
  }
  return value.winner == as_winner(mover) ? Ink::good : Ink::bad;
}

std::string verdict_on(const QueryAnswer& answer) {
  const std::string value = describe(answer.value);
  if (const std::optional<Ending> ending = ending_of(answer.game, answer.position)) {
    return fmt::format("{}: {}.", value, describe(answer.game, *ending));
  }
  if (const std::optional<int> kills = answer.value.forced_kills) {
    const bool is_last = *kills + 1 == answer.game.captures_to_win();
    return value + (is_last ? ", and there is no goat to spare." : ".");
  }
  if (answer.value.winner == Winner::draw) {
    return value + ": with perfect play, neither side can win.";
  }
  return value + (answer.value.plies ? "." : " (this database holds outcomes only).");
}

std::string turn_of(const QueryAnswer& answer) {
  const Position& position = answer.position;
  const int opening = opening_goats_left(answer.game, position);
  return fmt::format(
      "{} to move{}{}, {}, {} killed.", capitalised(name_of(position.to_move)),
      opening > 0 ? fmt::format(" ({} to place before the tigers move)", opening) : "",
      must_kill(answer.game, position) ? " and must kill" : "", count_goats(answer.game, position),
      position.killed);
}

std::string table_of_moves(const Console& console, const QueryAnswer& answer) {
  const bool with_replies = !answer.replies.empty();
  const int width = with_replies ? 31 : 0;
  std::string text = fmt::format("{:<11} {:<{}}{}\n", "Move", "Result", width,
                                 with_replies ? "Losing replies" : "");
  for (std::size_t i = 0; i < answer.moves->size(); ++i) {
    const RatedMove& rated = (*answer.moves)[i];
    text += fmt::format("{:<11} {}", format_move(answer.game, rated.move),
                        console.paint(ink_for(answer.position.to_move, rated.value),
                                      fmt::format("{:<{}}", describe(rated.value), width)));
    text += with_replies
                ? fmt::format("{} of {}\n", answer.replies[i].losing, answer.replies[i].count)
                : "\n";
  }
  return text;
}

}  // namespace

std::string answer_as_text(const Console& console, const QueryAnswer& answer) {
  const Game& game = answer.game;
  std::string text = fmt::format("{}\n{}: {}\n{}\n{}\n", draw_board(console, game, answer.position),
                                 game.name(), format_position(game, answer.position),
                                 turn_of(answer), console.paint(Ink::strong, verdict_on(answer)));
  if (answer.moves && !answer.moves->empty()) {
    text += "\n" + table_of_moves(console, answer);
  }
  if (answer.line && !answer.line->empty()) {
    // With no distances, the line cannot be told from a slower one.
    const bool is_best = answer.value.winner == Winner::draw || answer.value.plies;
    text += fmt::format("\n{}: {}\n", is_best ? "Best line" : "A line that keeps the result",
                        format_moves(game, *answer.line));
  }
  return text;
}

std::string answer_as_line(const QueryAnswer& answer) {
  return fmt::format("{}  {}\n", format_position(answer.game, answer.position),
                     describe(answer.value));
}

}  // namespace bagh
