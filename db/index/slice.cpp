#include "db/index/slice.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/rules/value.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

/// Whether the goats that are left can stand on just so many points.
bool has_positions(const RulesFingerprint& rules, Slice slice) {
  const int stacked = rules.goats - slice.killed - slice.goats;
  return rules.piles == 0 ||
         (slice.goats <= rules.points - rules.tigers &&
          stacked <= std::min(rules.piles, slice.goats) * (rules.tallest_pile - 1));
}

std::vector<Slice> slices_from(const RulesFingerprint& rules, int fewest_killed) {
  std::vector<Slice> slices;
  for (const Side side : {Side::tigers, Side::goats}) {
    for (int killed = fewest_killed; killed < rules.captures_to_win; ++killed) {
      for (Slice slice{side, killed}; slice.goats <= rules.goats - killed; ++slice.goats) {
        if (has_positions(rules, slice)) {
          slices.push_back(slice);
        }
      }
    }
  }
  return slices;
}

}  // namespace

std::vector<Slice> NextSlices::all() const {
  std::vector<Slice> slices;
  for (const std::optional<Slice>& slice : {after_step, after_kill, after_pile}) {
    if (slice) {
      slices.push_back(*slice);
    }
  }
  return slices;
}

NextSlices next_slices(const Game& game, Slice slice) {
  const RulesFingerprint rules = RulesFingerprint::of(game);
  const auto after = [&](int kills, int points) {
    const Slice next{opponent(slice.to_move), slice.killed + kills, slice.goats + points,
                     slice.layer};
    const bool exists =
        next.killed < rules.captures_to_win && next.goats >= 0 && has_positions(rules, next);
    return exists ? std::optional(next) : std::nullopt;
  };
  const bool tigers = slice.to_move == Side::tigers;
  NextSlices next{.after_step = after(0, is_placement(game, slice) ? 1 : 0)};
  if (tigers) {
    next.after_kill = after(1, -1);
  }
  if (stacked_of(game, slice) > 0) {
    next.after_pile = tigers ? after(1, 0) : after(0, 1);
  }
  return next;
}

std::optional<Slice> derived_slice(const Game& game, Slice stored) {
  const Slice derived{Side::goats, stored.killed, stored.goats - (game.has_piles() ? 0 : 1),
                      stored.layer};
  return stored.to_move == Side::tigers && derived.goats >= 0 ? std::optional(derived)
                                                              : std::nullopt;
}

void add_successors(const Game& game, std::set<Slice>& slices) {
  for (std::vector<Slice> left(slices.begin(), slices.end()); !left.empty();) {
    const Slice slice = left.back();
    left.pop_back();
    for (const Slice next : next_slices(game, slice).all()) {
      if (const Slice stored = stored_slice(game, next); slices.insert(stored).second) {
        left.push_back(stored);
      }
    }
  }
}

std::vector<Slice> all_slices(const Game& game) {
  return slices_from(RulesFingerprint::of(game), spare_goats(game));
}

std::vector<Slice> stored_slices(const RulesFingerprint& rules) {
  std::vector<Slice> slices = slices_from(rules, 0);
  std::erase_if(slices, [&](Slice slice) {
    return slice.to_move == Side::goats &&
           (rules.piles > 0 || slice.killed + slice.goats < rules.goats);
  });
  return slices;
}

std::string describe(const RulesFingerprint& rules, Slice slice) {
  const std::string goats =
      rules.piles > 0
          ? fmt::format("{} on {}", count_of(rules.goats - slice.killed, "goat"),
                        count_of(slice.goats, "point"))
          : fmt::format("{} on the board, {} killed", count_of(slice.goats, "goat"), slice.killed);
  const std::string_view further =
      slice.layer < first_countdown_layer ? ", the longest wins" : ", the moves to the next kill";
  return fmt::format("{} to move, {}{}", name_of(slice.to_move), goats,
                     slice.layer > 0 ? further : "");
}

}  // namespace bagh
