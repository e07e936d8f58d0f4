#include "cli/printing/fields.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/notation/notation.hpp"

namespace bagh {

std::string json_text(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', /*ensure_ascii=*/true,
                                   nlohmann::json::error_handler_t::replace);
}

std::string json_moves(const Game& game, std::span<const Move> moves) {
  std::string text;
  for (const Move move : moves) {
    text += fmt::format("{}\"{}\"", text.empty() ? "" : ", ", format_move(game, move));
  }
  return "[" + text + "]";
}

std::string json_value_fields(Value value) {
  return fmt::format(R"("winner": "{}", "plies": {})", name_of(value.winner),
                     value.plies ? std::to_string(*value.plies) : "null");
}

std::string csv_value_fields(Value value) {
  return fmt::format("{},{}", name_of(value.winner),
                     value.plies ? std::to_string(*value.plies) : "");
}

}  // namespace bagh
