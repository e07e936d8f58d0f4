// The fields that several commands' CSV has in common.
#pragma once

#include <string>

#include "engine/rules/value.hpp"

namespace bagh {

/// `tigers,35`, or `draw,`.
std::string csv_value_fields(Value value);

}  // namespace bagh
