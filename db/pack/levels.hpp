// What the writer and the reader of a placement block (placement_block.hpp) must agree on: its
// levels, and the contexts that the earlier ones give to the next. coding.md has them in words.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "db/pack/block_rows.hpp"
#include "db/pack/contexts.hpp"

namespace bagh {

// A turn is coded as one of these, and kept as a count in either half of a byte.
inline constexpr Trit turn_none = 0;
inline constexpr Trit turn_down = 1;
inline constexpr Trit turn_up = 2;
inline constexpr std::array<std::uint8_t, 3> turn_counts{0, 1, 16};

inline Lanes trits_of_turns(Lanes counts) {
  return (counts & 1) | (counts >> 3);
}

/// A level that is not its guess.
struct Miss {
  int guess;
  int direction;  ///< 1 or -1.
  int top;
  int facts;  ///< The digits of its steps' contexts that no step changes.
  /// Those that each step is compared with.
  std::array<std::uint8_t, 5> levels;

  ContextId step_context(int reached) const {
    int context = 96 * std::min(reached - 1, 2) + facts + 8 * (direction + 1) +
                  (reached != guess + direction ? 8 : 0) + (reached == top - 1 ? 4 : 0);
    for (const int level : levels) {
      context = 3 * context + std::clamp(level - reached + 1, 0, 2);
    }
    return turn_contexts + context;
  }

  /// Goes on from the guess, a level at a time, until the coder says that this is the one.
  template <typename Coder>
  std::uint8_t code_steps(Coder& coder, int level) const {
    int reached = guess + direction;
    while (reached > 0 && reached < top &&
           coder.code(step_context(reached), reached == level ? 0 : 1) != 0) {
      reached += direction;
    }
    return static_cast<std::uint8_t>(std::clamp(reached, 0, top));
  }
};

/// What can be said of a row at little cost. Where it nearly always comes true, one symbol says
/// that each level is its guess.
struct RowForecast {
  Lanes guesses;
  ContextId context;
};

/// What the earlier rows say of each lane of a row.
struct Forecast {
  int top = 0;
  LaneBytes guesses{};
  std::array<std::uint16_t, lanes_in_row> settings{};  ///< The turns' contexts, less the signs.
  // How many signs there are of a lower level than the guess, and of a higher one.
  Lanes down{};
  Lanes up{};
  // For each lane's `Miss`.
  LaneBytes step_facts{};
  std::array<LaneBytes, 3> step_levels{};

  /// Takes the turns of lanes with one goat fewer for signs too.
  void add_signs(Lanes counts) {
    down += counts & 15;
    up += counts >> 4;
  }

  std::array<ContextId, lanes_in_row> contexts() const {
    const LaneBytes signs = bytes_in(16 * at_most(down, 15) + at_most(up, 15));
    std::array<ContextId, lanes_in_row> all;
#pragma GCC unroll 1  // Or g++ does not vectorise it.
    for (std::size_t lane = 0; lane < lanes_in_row; ++lane) {
      all[lane] = 256U * settings[lane] + signs[lane];
    }
    return all;
  }

  /// `levels` are the row's, as far as this lane. `last` is the lane of its last miss, or any later
  /// one.
  Miss miss_at(std::size_t lane, Trit turn, const LaneBytes& levels, std::size_t last) const {
    const auto level_at = [&](std::size_t other) {
      const std::uint8_t level = levels[other % lanes_in_row];
      const std::uint8_t guess = guesses[lane];
      return other < lane ? level : guess;
    };
    return {guesses[lane],
            turn == turn_up ? 1 : -1,
            top,
            step_facts[lane],
            {step_levels[0][lane], step_levels[1][lane], step_levels[2][lane],
             level_at(lane & (lane - 1)), level_at(last)}};
  }
};

/// Those of one block, by the number killed and then by row.
class Levels {
 public:
  Levels(const BlockRows& rows, std::size_t size)
      : rows_(rows),
        kills_(rows.geometry().kills()),
        levels_(size),
        turns_(size),
        has_turn_(size) {}

  int top(int killed) const { return kills_ - killed + 1; }

  // These want all the rows before it to be set.

  /// Nothing for a row that has no neighbour, or lacks a lane.
  std::optional<RowForecast> row_forecast_for(int killed, std::size_t i) const;
  Forecast forecast_for(int killed, std::size_t i) const;

  [[gnu::always_inline]] void set(int killed, std::size_t i, const LaneBytes& levels, Lanes turns) {
    const std::size_t row = killed * rows_.size() + i;
    levels_[row] = levels;
    turns_[row] = bytes_in(turns);
    has_turn_[row] = any_of(turns) ? 1 : 0;
  }

 private:
  const BlockRows& rows_;
  int kills_;
  std::vector<LaneBytes> levels_;
  std::vector<LaneBytes> turns_;  ///< Whether each level fell below its guess, or rose above it.
  std::vector<std::uint8_t> has_turn_;
};

[[gnu::always_inline]] inline std::optional<RowForecast> Levels::row_forecast_for(
    int killed, std::size_t i) const {
  const std::span<const std::uint16_t> neighbours = rows_.neighbours(i);
  if (neighbours.empty() || rows_.goats(i) + lane_bits > rows_.geometry().most_goats(killed)) {
    return std::nullopt;
  }
  const std::size_t first = killed * rows_.size();
  unsigned turned = 0;
  for (const std::uint16_t neighbour : neighbours.subspan(1)) {
    turned += has_turn_[first + neighbour];
  }
  const Lanes guesses = lanes_of(levels_[first + neighbours[0]]);
  const auto digit = [](Lanes lanes) { return any_of(lanes) ? 1U : 0U; };

  auto context = static_cast<ContextId>(4 * neighbours.size() + std::min(turned, 3U));
  context = 3 * context + (killed == 0 ? 2 : has_turn_[first - rows_.size() + i]);
  context = 2 * context + digit(guesses ^ static_cast<std::uint8_t>(top(killed)));
  context = 2 * context + has_turn_[first + neighbours[0]];
  context =
      2 * context + digit(lanes_of(rows_.hanging(i)) ^ lanes_of(rows_.hanging(neighbours[0])));
  return RowForecast{guesses, contexts_with_kills.first_row() + context};
}

[[gnu::always_inline]] inline Forecast Levels::forecast_for(int killed, std::size_t i) const {
  const LaneBytes* const levels = &levels_[killed * rows_.size()];
  const LaneBytes* const turns = &turns_[killed * rows_.size()];
  const std::span<const std::uint16_t> neighbours = rows_.neighbours(i);
  const std::size_t before = (killed - 1) * rows_.size() + i;
  const Lanes earlier = killed > 0 ? lanes_of(levels_[before]) : Lanes{} + 1;
  const Lanes guess =
      neighbours.empty() ? at_most(earlier, top(killed)) : lanes_of(levels[neighbours[0]]);

  // A neighbour's level is no sign where the kills on offer would explain it. Its turn is one,
  // since the same goat made the difference there; the first neighbour lacks that goat.
  const Lanes hanging = lanes_of(rows_.hanging(i));
  const Lanes first_turn = neighbours.empty() ? Lanes{} : lanes_of(turns[neighbours[0]]);
  Lanes turned = Lanes{} - first_turn;
  Lanes below{};
  Lanes above{};
  Lanes alike{};
  Lanes held_with_fewer{};
  for (const std::uint16_t neighbour : neighbours) {
    const Lanes level = lanes_of(levels[neighbour]);
    const Lanes there = lanes_of(rows_.hanging(neighbour));
    const Lanes lower = where_greater(guess, level);
    const Lanes fewer = where_greater(hanging, there);
    below -= lower & ~fewer;
    above -= where_greater(level, guess) & ~where_greater(there, hanging);
    alike -= where(level == guess) & where(there == hanging);
    held_with_fewer |= fewer & ~lower;
    turned += lanes_of(turns[neighbour]);
  }

  const Lanes room =
      3 * at_most(guess, 2) + at_most(static_cast<std::uint8_t>(top(killed)) - guess, 2);
  const Lanes with_one_fewer_killed =
      killed == 0 ? Lanes{} + 9
                  : 3 * (1 + where_greater(guess, earlier) - where_greater(earlier, guess)) +
                        trits_of_turns(lanes_of(turns_[before]));
  const LaneBytes outer = bytes_in(10 * room + with_one_fewer_killed);
  const LaneBytes inner =
      bytes_in(8 * trits_of_turns(first_turn) + 2 * at_most(alike, 3) - held_with_fewer);
  const Lanes first_hanging = lanes_of(rows_.hanging(neighbours.empty() ? i : neighbours[0]));
  const auto level_of = [&](std::size_t rank) {
    return rank < neighbours.size() ? levels[neighbours[rank]] : bytes_in(guess);
  };
  std::array<std::uint16_t, lanes_in_row> settings;
#pragma GCC unroll 1
  for (std::size_t lane = 0; lane < lanes_in_row; ++lane) {
    settings[lane] = static_cast<std::uint16_t>(24 * outer[lane] + inner[lane]);
  }
  Forecast forecast{
      .top = top(killed),
      .guesses = bytes_in(guess),
      .settings = settings,
      .down = 2 * below,
      .up = 2 * above,
      .step_facts = bytes_in(32 * at_most(hanging, 2) + 2 * at_most(Lanes{} + 1, killed) -
                             where(first_hanging != hanging)),
      .step_levels = {level_of(1), level_of(2), killed > 0 ? levels_[before] : bytes_in(guess)}};
  forecast.add_signs(turned);
  return forecast;
}

}  // namespace bagh
