// The computer's levels, by name.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules/repetition.hpp"

namespace bagh {

enum class Level : std::uint8_t { beginner, casual, club, expert, perfect };

/// Weakest first.
inline constexpr std::array all_levels{Level::beginner, Level::casual, Level::club, Level::expert,
                                       Level::perfect};

/// Who plays in place of `perfect` while a game is not solved.
inline constexpr Level stand_in_level = Level::casual;

constexpr bool needs_oracle(Level level) {
  return level == Level::perfect;
}

/// "beginner".
std::string_view name_of(Level level);

/// The database ignores the ban, so there the top level can err, and is called "strongest".

std::string_view name_of(Level level, Repetition repetition);

/// By either name, in any letter case.
std::optional<Level> find_level(std::string_view name);

/// Weakest first.
std::vector<std::string> level_names();

}  // namespace bagh
