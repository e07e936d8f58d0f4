#include "engine/rules/value.hpp"

#include <cstdlib>

#include "io/text.hpp"

namespace bagh {
namespace {

int merit(Side side, Value value) {
  constexpr int unknown_distance = 1'000'000;
  if (value.winner == Winner::draw) {
    return 0;
  }
  const int urgency = unknown_distance + 1 - value.plies.value_or(unknown_distance);
  return value.winner == as_winner(side) ? urgency : -urgency;
}

}  // namespace

bool prefers(Side side, Value a, Value b) {
  if (a.forced_kills && b.forced_kills) {
    return side == Side::tigers ? a.forced_kills > b.forced_kills : a.forced_kills < b.forced_kills;
  }
  return merit(side, a) > merit(side, b);
}

std::optional<int> kills_conceded(Value best, Value worse) {
  if (best.winner != Winner::draw || worse.winner != Winner::draw) {
    return 0;
  }
  return best.forced_kills && worse.forced_kills
             ? std::optional(std::abs(*best.forced_kills - *worse.forced_kills))
             : std::nullopt;
}

std::string_view name_of(Side side) {
  return side == Side::tigers ? "tigers" : "goats";
}

std::string_view name_of(Winner winner) {
  if (winner == Winner::draw) {
    return "draw";
  }
  return name_of(winner == Winner::tigers ? Side::tigers : Side::goats);
}

std::string describe(Value value) {
  if (const std::optional<int> kills = value.forced_kills) {
    return "Draw; the tigers get " + (kills == 0 ? "no goat" : count_of(*kills, "goat"));
  }
  if (value.winner == Winner::draw) {
    return "Draw";
  }
  const std::string verdict = capitalised(name_of(value.winner)) + " win";
  return value.plies ? verdict + " in " + count_plies(*value.plies) : verdict;
}

std::string draw_label(Value value, Value best) {
  return "=" + (value.forced_kills ? std::to_string(*value.forced_kills) : "") +
         (kills_conceded(best, value) > 0 ? "?" : "");
}

}  // namespace bagh
