#include "engine/value.hpp"

#include <fmt/format.h>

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
  return merit(side, a) > merit(side, b);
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
  if (value.winner == Winner::draw) {
    return "Draw";
  }
  const std::string_view side = value.winner == Winner::tigers ? "Tigers" : "Goats";
  if (!value.plies) {
    return fmt::format("{} win", side);
  }
  return fmt::format("{} win in {} {}", side, *value.plies, *value.plies == 1 ? "ply" : "plies");
}

}  // namespace bagh
