// The game's sounds, for the window and the page. They are worked out, and not recorded.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace bagh {

enum class Sound : std::uint8_t { move, kill, end };

inline constexpr std::array all_sounds{Sound::move, Sound::kill, Sound::end};
inline constexpr int samples_a_second = 22'050;

std::string_view name_of(Sound sound);

/// One channel. It starts and ends in silence, and stays under a quarter of the full height.
std::vector<std::int16_t> samples_of(Sound sound);

}  // namespace bagh
