// The fields that several commands' CSV has in common.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "engine/rules/oracle.hpp"

namespace bagh {

/// `tigers,35`, or `draw,`.
std::string csv_value_fields(Value value);

/// `3`, or nothing. It comes after the columns that older programs know.
std::string csv_kills_field(Value value);

/// Users' text as one field on one line. An apostrophe goes before what a spreadsheet would take
/// for a formula.
std::string csv_text_field(std::string_view text);

/// Of moves that are best first, those that tie with the first.
std::string csv_best_moves_field(const Game& game, std::span<const RatedMove> moves);

}  // namespace bagh
