#include "analysis/sounds/sounds.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace bagh {
namespace {

/// Something is struck, and rings until it has died away. Times are in seconds.
struct Knock {
  double start;
  double length;
  double hertz;
};

/// A pebble that is put down; two lower blows; and three rising bells. A phone's loudspeaker has
/// little below 300 Hz.
std::vector<Knock> knocks_of(Sound sound) {
  if (sound == Sound::move) {
    return {{0, 0.08, 620}};
  }
  if (sound == Sound::kill) {
    return {{0, 0.10, 420}, {0.08, 0.22, 310}};
  }
  return {{0, 0.45, 523}, {0.14, 0.45, 659}, {0.28, 0.70, 784}};
}

double height_of(const Knock& knock, double time) {
  constexpr double rise = 0.003;
  constexpr double overtone = 2.76;  // That of a wooden bar.
  const double age = time - knock.start;
  if (age < 0 || age > knock.length) {
    return 0;
  }
  const double left = 1 - age / knock.length;
  const double angle = 2 * std::numbers::pi * knock.hertz * age;
  return std::min(age / rise, 1.0) * left * left * left *
         (std::sin(angle) + 0.3 * left * std::sin(overtone * angle));
}

}  // namespace

std::string_view name_of(Sound sound) {
  constexpr std::array names{"move", "kill", "end"};
  return names.at(static_cast<std::size_t>(sound));
}

std::vector<std::int16_t> samples_of(Sound sound) {
  constexpr double loudness = 0.14 * std::numeric_limits<std::int16_t>::max();
  const std::vector<Knock> knocks = knocks_of(sound);
  std::vector<std::int16_t> samples(
      static_cast<std::size_t>((knocks.back().start + knocks.back().length) * samples_a_second));
  for (std::size_t i = 0; i < samples.size(); ++i) {
    double height = 0;
    for (const Knock& knock : knocks) {
      height += height_of(knock, static_cast<double>(i) / samples_a_second);
    }
    samples[i] = static_cast<std::int16_t>(height * loudness);
  }
  return samples;
}

}  // namespace bagh
