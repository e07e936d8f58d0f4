#include "cli/csv/csv.hpp"

#include <fmt/format.h>

#include "engine/notation/notation.hpp"
#include "io/text.hpp"

namespace bagh {

std::string csv_value_fields(Value value) {
  return fmt::format("{},{}", name_of(value.winner),
                     value.plies ? std::to_string(*value.plies) : "");
}

std::string csv_kills_field(Value value) {
  return value.forced_kills ? std::to_string(*value.forced_kills) : "";
}

std::string csv_text_field(std::string_view text) {
  std::string shown = printable(text);
  const bool is_formula = trim(shown).find_first_of("=+-@") == 0;
  // Where the comma is a decimal mark, a semicolon parts fields.
  if (!is_formula && shown.find_first_of("\",;") == std::string::npos) {
    return shown;
  }
  std::string field = is_formula ? "\"'" : "\"";
  for (const char c : shown) {
    field.append(c == '"' ? 2 : 1, c);
  }
  return field + '"';
}

std::string csv_best_moves_field(const Game& game, std::span<const RatedMove> moves) {
  std::vector<Move> best;
  for (const RatedMove& rated : moves) {
    if (rated.value == moves.front().value) {
      best.push_back(rated.move);
    }
  }
  return csv_text_field(format_moves(game, best));
}

}  // namespace bagh
