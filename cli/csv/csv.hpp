// The fields that several commands' CSV has in common.
#pragma once

#include <string>
#include <string_view>

#include "engine/rules/value.hpp"

namespace bagh {

/// `tigers,35`, or `draw,`.
std::string csv_value_fields(Value value);

/// `3`, or nothing. It comes after the columns that older programs know.
std::string csv_kills_field(Value value);

/// Users' text as one field on one line. An apostrophe goes before what a spreadsheet would take
/// for a formula.
std::string csv_text_field(std::string_view text);

}  // namespace bagh
