#include "db/pack/placement_block.hpp"

#include <cstring>
#include <utility>

#include "db/pack/levels.hpp"

namespace bagh {
namespace {

constexpr Trit row_as_guessed = 0;
constexpr Trit row_turns = 1;

/// For each lane, all ones in those that have one more goat.
constexpr std::array<LaneBytes, lanes_in_row> fuller_lanes = [] {
  std::array<LaneBytes, lanes_in_row> fuller{};
  for (std::uint32_t lane = 0; lane < lanes_in_row; ++lane) {
    for (std::uint32_t bit = 1; bit < lanes_in_row; bit *= 2) {
      fuller[lane][lane | bit] = (lane & bit) == 0 ? 0xFF : 0;
    }
  }
  return fuller;
}();

Lanes outcomes_of(Lanes levels, int killed, int top) {
  const Lanes goats = where(levels == 0);
  const Lanes tigers = where(levels == static_cast<std::uint8_t>(top));
  return ((kills_byte(killed - 1) - levels) & ~(goats | tigers)) |
         (goats & newest_scale.later(Side::goats)) | (tigers & newest_scale.later(Side::tigers));
}

Lanes levels_of(Lanes outcomes, int killed, int top) {
  const ValueByte ground = kills_byte(killed - 1);
  return at_most(ground - at_most(outcomes, ground), top);
}

Lanes decode_row(const BlockRows& rows, int killed, std::size_t i, Levels& known,
                 const Model& model, RangeDecoder& decoder) {
  if (const std::optional<RowForecast> row = known.row_forecast_for(killed, i);
      row && model.lists(row->context) && decoder.code(row->context, 0) == row_as_guessed) {
    known.set(killed, i, bytes_in(row->guesses), Lanes{});
    return outcomes_of(row->guesses, killed, known.top(killed));
  }
  Forecast forecast = known.forecast_for(killed, i);
  std::array<ContextId, lanes_in_row> contexts = forecast.contexts();
  LaneBytes levels = forecast.guesses;
  LaneBytes turns{};
  std::size_t last_miss = lanes_in_row;
  for (const std::uint8_t lane : rows.lanes(i, killed)) {
    const Trit turn = decoder.code(contexts[lane], 0);
    if (turn == turn_none) [[likely]] {
      continue;
    }
    levels[lane] = forecast.miss_at(lane, turn, levels, last_miss).code_steps(decoder, 0);
    last_miss = lane;
    turns[lane] = turn_counts[turn];
    forecast.add_signs(lanes_of(fuller_lanes[lane]) & turn_counts[turn]);
    contexts = forecast.contexts();
  }
  known.set(killed, i, levels, lanes_of(turns));
  return outcomes_of(lanes_of(levels), killed, forecast.top);
}

/// For each lane, the sum over those that lack one of its goats. Within a word of 2, 4 or 8 lanes,
/// a shift by half of it adds the goat that tells its halves apart.
Lanes sum_with_a_goat_fewer(Lanes counts) {
  using Twos = std::uint16_t __attribute__((vector_size(sizeof(Lanes))));
  using Fours = std::uint32_t __attribute__((vector_size(sizeof(Lanes))));
  using Eights = std::uint64_t __attribute__((vector_size(sizeof(Lanes))));
  return std::bit_cast<Lanes>(std::bit_cast<Twos>(counts) << 8) +
         std::bit_cast<Lanes>(std::bit_cast<Fours>(counts) << 16) +
         std::bit_cast<Lanes>(std::bit_cast<Eights>(counts) << 32) +
         std::bit_cast<Lanes>(Eights{0, std::bit_cast<Eights>(counts)[0]});
}

/// Stands in for a coder, and has room for all that it is given.
struct SymbolList {
  Symbol* end;

  Trit code(ContextId context, Trit trit) {
    *end++ = {context, trit};
    return trit;
  }
  /// Up to a row's worth. A whole one is copied, which takes no branch.
  void add(const Symbol* symbols, std::size_t count) {
    std::memcpy(end, symbols, lanes_in_row * sizeof(Symbol));
    end += count;
  }
};

// The writer knows every turn at once, so unlike the reader's, its next row need not wait for the
// coder.
void list_row(const BlockRows& rows, int killed, std::size_t i, Lanes outcomes, Levels& known,
              const Model& model, SymbolList& list) {
  const LaneBytes levels = bytes_in(levels_of(outcomes, killed, known.top(killed)));
  if (const std::optional<RowForecast> row = known.row_forecast_for(killed, i);
      row && model.lists(row->context) &&
      list.code(row->context,
                any_of(row->guesses ^ lanes_of(levels)) ? row_turns : row_as_guessed) ==
          row_as_guessed) {
    known.set(killed, i, levels, Lanes{});
    return;
  }
  Forecast forecast = known.forecast_for(killed, i);
  const Lanes guesses = lanes_of(forecast.guesses);
  const Lanes counts = (where_greater(guesses, lanes_of(levels)) & turn_counts[turn_down]) |
                       (where_greater(lanes_of(levels), guesses) & turn_counts[turn_up]);
  known.set(killed, i, levels, counts);
  forecast.add_signs(sum_with_a_goat_fewer(counts));
  const std::array<ContextId, lanes_in_row> contexts = forecast.contexts();
  const std::span<const std::uint8_t> lanes = rows.lanes(i, killed);
  const LaneBytes turns = bytes_in(trits_of_turns(counts));
  std::size_t last_miss = lanes_in_row;
  const auto add_steps = [&](std::size_t lane) {
    forecast.miss_at(lane, turns[lane], levels, last_miss).code_steps(list, levels[lane]);
    last_miss = lane;
  };
  if (lanes.size() < lanes_in_row) {
    for (const std::uint8_t lane : lanes) {
      if (list.code(contexts[lane], turns[lane]) != turn_none) {
        add_steps(lane);
      }
    }
    return;
  }

  std::array<Symbol, std::size_t{2} * lanes_in_row> row;
#pragma GCC unroll 1
  for (std::size_t lane = 0; lane < lanes_in_row; ++lane) {
    row[lane] = {contexts[lane], turns[lane]};
  }
  std::size_t next = 0;
  for (std::uint32_t missed = bits_of(where(counts != 0)); missed != 0; missed &= missed - 1) {
    const std::size_t lane = std::countr_zero(missed);
    list.add(&row[next], lane + 1 - next);
    add_steps(lane);
    next = lane + 1;
  }
  list.add(&row[next], lanes_in_row - next);
}

}  // namespace

Model model_with_all_rows() {
  SymbolCounts counts(contexts_with_kills.all());
  for (ContextId context = contexts_with_kills.first_row(); context < contexts_with_kills.all();
       ++context) {
    counts.code(context, row_as_guessed);
  }
  return {counts, UINT32_MAX};
}

void forget_rows_that_turn(SymbolCounts& counts) {
  for (ContextId context = contexts_with_kills.first_row(); context < contexts_with_kills.all();
       ++context) {
    // A row that turns is paid for twice. Past one in four, that costs more bytes than it saves
    // time.
    const std::array<std::uint32_t, 3>& rows = counts.counts()[context];
    if (rows[row_turns] > rows[row_as_guessed] / 3) {
      counts.forget(context);
    }
  }
}

void list_placements(const BlockRows& rows, const BlockOutcomes& outcomes, const Model& model,
                     const std::function<void(std::span<const Symbol>)>& take) {
  Levels known(rows, outcomes.size());
  // A value has a turn and at most a step for each level, and a list may be written a row ahead.
  constexpr std::ptrdiff_t batch = 2048;
  constexpr std::size_t most_in_row = std::size_t{lanes_in_row} * (highest_forced_kills + 4) + 1;
  std::array<Symbol, batch + most_in_row> symbols;
  SymbolList list{symbols.data()};
  for (int killed = 0; killed < rows.geometry().kills(); ++killed) {
    for (std::size_t i = 0; i < rows.size(); ++i) {
      list_row(rows, killed, i, lanes_of(outcomes[killed * rows.size() + i]), known, model, list);
      if (list.end - symbols.data() >= batch) {
        take({symbols.data(), std::exchange(list.end, symbols.data())});
      }
    }
  }
  take({symbols.data(), list.end});
}

void decode_placements(const BlockRows& rows, BlockOutcomes& outcomes, const Model& model,
                       RangeDecoder& decoder) {
  Levels known(rows, outcomes.size());
  for (int killed = 0; killed * rows.size() < outcomes.size(); ++killed) {
    for (std::size_t i = 0; i < rows.size(); ++i) {
      outcomes[killed * rows.size() + i] =
          bytes_in(decode_row(rows, killed, i, known, model, decoder));
    }
  }
}

}  // namespace bagh
