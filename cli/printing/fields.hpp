// Fields of JSON and CSV as text, for commands that print many results, one a line.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "engine/rules/game.hpp"
#include "engine/rules/value.hpp"

namespace bagh {

/// In quotes. Bytes that are not UTF-8 become U+FFFD.
std::string json_text(std::string_view text);

/// `["C3", "A1B1"]`.
std::string json_moves(const Game& game, std::span<const Move> moves);

/// `"winner": "tigers", "plies": 35`.
std::string json_value_fields(Value value);

/// `tigers,35`, or `draw,`.
std::string csv_value_fields(Value value);

}  // namespace bagh
