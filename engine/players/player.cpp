#include "engine/players/player.hpp"

#include <algorithm>
#include <random>

#include "engine/players/fallible_player.hpp"
#include "engine/players/perfect/perfect_player.hpp"
#include "io/errors.hpp"

namespace bagh {
namespace {

constexpr std::int64_t perfect_effort = 1'000'000;

/// For each level below perfect, weakest first.
constexpr std::array<SearchLimits, 4> sights{{
    {.depth = 1, .positions = 1'000, .margin = 500, .follow_kills = false},
    {.depth = 2, .positions = 2'000, .margin = 50, .follow_kills = false},
    {.depth = 4, .positions = 10'000, .margin = 20},
    {.depth = 6, .positions = 40'000, .margin = 10},
}};

}  // namespace

std::int64_t effort_of(Level level) {
  return level == Level::perfect ? perfect_effort
                                 : sights.at(static_cast<std::size_t>(level)).positions;
}

std::unique_ptr<Player> make_player(Level level, const PlayerOptions& options) {
  const std::int64_t effort = options.effort.value_or(effort_of(level));
  if (level == Level::perfect) {
    if (options.oracle == nullptr) {
      throw NotSolvedError(
          {"perfect-needs-solution", "the level perfect needs the game to be solved"});
    }
    return std::make_unique<PerfectPlayer>(*options.oracle, effort, options.seed);
  }
  SearchLimits sight = sights.at(static_cast<std::size_t>(level));
  // A proof knows no depth, so a player that is held to one does without.
  const std::int64_t for_proof =
      options.depth.value_or(sight.depth) < sight.depth ? 0 : std::min(effort, sight.positions) / 2;
  sight.positions = effort;
  sight.depth = std::min(sight.depth, options.depth.value_or(sight.depth));
  return std::make_unique<FalliblePlayer>(sight, for_proof, options.seed);
}

std::uint64_t fresh_seed() {
  // Short enough for a person to type again.
  return std::random_device()() % 1'000'000'000;
}

}  // namespace bagh
