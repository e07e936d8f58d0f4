#include "db/pack/placement_block.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "db/pack/contexts.hpp"
#include "db/pack/range_coder.hpp"

namespace bagh {
namespace {

// A turn is coded as one of these, and kept as a count in either half of a byte.
constexpr Trit turn_none = 0;
constexpr Trit turn_down = 1;
constexpr Trit turn_up = 2;
constexpr std::array<std::uint8_t, 3> turn_counts{0, 1, 16};

Lanes trits_of_turns(Lanes counts) {
  return (counts & 1) | (counts >> 3);
}

/// For each lane, 1 in those that have one more goat.
constexpr std::array<LaneBytes, lanes_in_row> fuller_lanes = [] {
  std::array<LaneBytes, lanes_in_row> fuller{};
  for (std::uint32_t lane = 0; lane < lanes_in_row; ++lane) {
    for (std::uint32_t bit = 1; bit < lanes_in_row; bit *= 2) {
      fuller[lane][lane | bit] = (lane & bit) == 0 ? 1 : 0;
    }
  }
  return fuller;
}();

/// What the earlier rows say of a row.
struct Forecast {
  LaneBytes guesses{};
  std::array<ContextId, lanes_in_row> contexts{};  ///< Less the signs.
  // How many signs there are of a lower level than the guess, and of a higher one.
  Lanes down{};
  Lanes up{};

  LaneBytes signs() const { return bytes_in(16 * at_most(down, 15) + at_most(up, 15)); }
};

/// A level that is not its guess.
struct Miss {
  int killed;
  std::size_t row;
  std::uint8_t lane;
  int guess;
  int direction;    ///< 1 or -1.
  int fewer_lane;   ///< The level without the lane's lowest goat.
  int last_missed;  ///< The level of the row's last miss, or else the guess.
};

class PlacementBlock {
 public:
  /// It turns the bytes to levels while it works.
  PlacementBlock(const BlockRows& rows, BlockOutcomes& outcomes)
      : rows_(rows), kills_(rows.geometry().kills()), levels_(outcomes), turns_(outcomes.size()) {}

  template <typename Coder>
  void code(Coder& coder);

 private:
  int top(int killed) const { return kills_ - killed + 1; }
  Lanes levels_of(int killed, Lanes bytes) const;
  Lanes outcomes_of(int killed, Lanes levels) const;

  Forecast forecast_for(int killed, std::size_t i) const;
  ContextId step_context(const Miss& miss, int reached) const;

  template <typename Coder>
  void code_row(Coder& coder, int killed, std::size_t i);
  template <typename Coder>
  std::uint8_t code_steps(Coder& coder, const Miss& miss, int level) const;

  const BlockRows& rows_;
  int kills_;
  std::span<LaneBytes> levels_;
  BlockOutcomes turns_;  ///< Whether each level fell below its guess, or rose above it.
};

Lanes PlacementBlock::levels_of(int killed, Lanes bytes) const {
  const ValueByte ground = kills_byte(killed - 1);
  return at_most(ground - at_most(bytes, ground), top(killed));
}

Lanes PlacementBlock::outcomes_of(int killed, Lanes levels) const {
  const Lanes goats = where(levels == 0);
  const Lanes tigers = where(levels == static_cast<std::uint8_t>(top(killed)));
  return ((kills_byte(killed - 1) - levels) & ~(goats | tigers)) |
         (goats & newest_scale.later(Side::goats)) | (tigers & newest_scale.later(Side::tigers));
}

inline Forecast PlacementBlock::forecast_for(int killed, std::size_t i) const {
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
  Forecast forecast{bytes_in(guess), {}, 2 * below + (turned & 15), 2 * above + (turned >> 4)};
  for (std::uint32_t lane = 0; lane < lanes_in_row; ++lane) {
    forecast.contexts[lane] = 256U * static_cast<std::uint16_t>(24 * outer[lane] + inner[lane]);
  }
  return forecast;
}

ContextId PlacementBlock::step_context(const Miss& miss, int reached) const {
  const std::span<const std::uint16_t> neighbours = rows_.neighbours(miss.row);
  const auto level_at = [&](int killed, std::size_t row) -> int {
    return levels_[killed * rows_.size() + row][miss.lane];
  };
  const auto of_neighbour = [&](std::size_t rank) {
    return rank < neighbours.size() ? level_at(miss.killed, neighbours[rank]) : miss.guess;
  };
  const int hanging = rows_.hanging(miss.row)[miss.lane];
  const bool changed = !neighbours.empty() && rows_.hanging(neighbours[0])[miss.lane] != hanging;

  int context = 3 * std::min(reached - 1, 2) + std::min(hanging, 2);
  for (const bool holds : {miss.direction > 0, reached != miss.guess + miss.direction,
                           reached == top(miss.killed) - 1, miss.killed > 0, changed}) {
    context = 2 * context + (holds ? 1 : 0);
  }
  for (const int level : {of_neighbour(1), of_neighbour(2),
                          miss.killed > 0 ? level_at(miss.killed - 1, miss.row) : miss.guess,
                          miss.fewer_lane, miss.last_missed}) {
    context = 3 * context + (level >= reached ? 1 : 0) + (level > reached ? 1 : 0);
  }
  return turn_contexts + context;
}

/// Goes on from the guess, a level at a time, until the coder says that this is the one.
template <typename Coder>
std::uint8_t PlacementBlock::code_steps(Coder& coder, const Miss& miss, int level) const {
  int reached = miss.guess + miss.direction;
  while (reached > 0 && reached < top(miss.killed) &&
         coder.code(step_context(miss, reached), reached == level ? 0 : 1) != 0) {
    reached += miss.direction;
  }
  return static_cast<std::uint8_t>(std::clamp(reached, 0, top(miss.killed)));
}

template <typename Coder>
void PlacementBlock::code_row(Coder& coder, int killed, std::size_t i) {
  const std::size_t place = killed * rows_.size() + i;
  Forecast forecast = forecast_for(killed, i);
  const LaneBytes given = bytes_in(levels_of(killed, lanes_of(levels_[place])));
  const Lanes guess = lanes_of(forecast.guesses);
  const LaneBytes given_turns = bytes_in((where_greater(guess, lanes_of(given)) & turn_down) |
                                         (where_greater(lanes_of(given), guess) & turn_up));
  LaneBytes signs = forecast.signs();
  LaneBytes& levels = levels_[place];
  levels = forecast.guesses;
  int last_missed = -1;
  for (const std::uint8_t lane : rows_.lanes(i, killed)) {
    const Trit turn = coder.code(forecast.contexts[lane] + signs[lane], given_turns[lane]);
    if (turn == turn_none) [[likely]] {
      continue;
    }
    const int guessed = forecast.guesses[lane];
    const Miss miss{killed,
                    i,
                    lane,
                    guessed,
                    turn == turn_up ? 1 : -1,
                    levels[lane & (lane - 1)],
                    last_missed < 0 ? guessed : last_missed};
    levels[lane] = code_steps(coder, miss, given[lane]);
    last_missed = levels[lane];
    turns_[place][lane] = turn_counts[turn];
    (turn == turn_up ? forecast.up : forecast.down) += lanes_of(fuller_lanes[lane]);
    signs = forecast.signs();
  }
}

template <typename Coder>
void PlacementBlock::code(Coder& coder) {
  const auto parts = static_cast<int>(levels_.size() / rows_.size());
  for (int killed = 0; killed < parts; ++killed) {
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      code_row(coder, killed, i);
    }
  }
  for (int killed = 0; killed < parts; ++killed) {
    for (LaneBytes& row : levels_.subspan(killed * rows_.size(), rows_.size())) {
      row = bytes_in(outcomes_of(killed, lanes_of(row)));
    }
  }
}

}  // namespace

template <typename Coder>
void code_placements(const BlockRows& rows, BlockOutcomes& outcomes, Coder& coder) {
  PlacementBlock(rows, outcomes).code(coder);
}

template void code_placements(const BlockRows& rows, BlockOutcomes& outcomes, SymbolCounts& coder);
template void code_placements(const BlockRows& rows, BlockOutcomes& outcomes, RangeEncoder& coder);
template void code_placements(const BlockRows& rows, BlockOutcomes& outcomes, RangeDecoder& coder);

}  // namespace bagh
