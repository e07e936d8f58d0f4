#include "cli/csv/query_csv.hpp"

#include <fmt/format.h>

#include "cli/csv/csv.hpp"
#include "engine/notation/notation.hpp"

namespace bagh {

std::string query_csv_heading(QueryParts parts) {
  return fmt::format("position,winner,plies,game,{}{}error,forced_kills\n",
                     parts.moves ? "best_moves," : "", parts.line ? "line," : "");
}

std::string query_csv_row(const QueryAnswer& answer) {
  const Game& game = answer.game;
  std::string row = fmt::format("{},{},{},", format_position(game, answer.position),
                                csv_value_fields(answer.value), csv_text_field(game.name()));
  if (answer.moves) {
    row += csv_best_moves_field(game, *answer.moves) + ",";
  }
  if (answer.line) {
    row += csv_text_field(format_moves(game, *answer.line)) + ",";
  }
  return fmt::format("{},{}\n", row, csv_kills_field(answer.value));
}

std::string query_csv_row(const QueryFailure& failure, QueryParts parts) {
  return fmt::format("{},,,,{}{}{},\n", csv_text_field(failure.input), parts.moves ? "," : "",
                     parts.line ? "," : "", csv_text_field(failure.error));
}

}  // namespace bagh
