// Where a record that can be read disagrees with itself.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/records/record.hpp"
#include "io/errors.hpp"

namespace bagh {

inline constexpr std::string_view ply_count_tag = "PlyCount";

/// A note for each disagreement. `closing` is the result that is written after the moves.
std::vector<InputError> disagreements_in(const Record& record, std::optional<Winner> closing);

}  // namespace bagh
