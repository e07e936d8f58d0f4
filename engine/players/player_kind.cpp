#include "engine/players/player_kind.hpp"

#include <array>

#include "engine/players/baseline_players.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

constexpr std::array all_baselines{Baseline::novice, Baseline::random_best, Baseline::random};

}  // namespace

std::string_view name_of(PlayerKind kind, Repetition repetition) {
  if (const Level* const level = std::get_if<Level>(&kind.which)) {
    return name_of(*level, repetition);
  }
  constexpr std::array names{"novice", "random-best", "random"};
  return names.at(static_cast<std::size_t>(std::get<Baseline>(kind.which)));
}

std::vector<std::string> player_names(Repetition repetition) {
  std::vector<std::string> names;
  names.reserve(all_levels.size() + all_baselines.size());
  for (const Level level : all_levels) {
    names.emplace_back(name_of(level, repetition));
  }
  for (const Baseline baseline : all_baselines) {
    names.emplace_back(name_of(baseline));
  }
  return names;
}

std::optional<PlayerKind> find_player(std::string_view name) {
  for (const Baseline baseline : all_baselines) {
    if (name_of(baseline) == to_lower(name)) {
      return baseline;
    }
  }
  return find_level(name);
}

bool needs_oracle(PlayerKind kind) {
  const Level* const level = std::get_if<Level>(&kind.which);
  return level != nullptr ? needs_oracle(*level) : kind == Baseline::random_best;
}

std::int64_t effort_of(PlayerKind kind) {
  const Level* const level = std::get_if<Level>(&kind.which);
  return level != nullptr ? effort_of(*level) : 0;
}

std::unique_ptr<Player> make_player(PlayerKind kind, const PlayerOptions& options) {
  if (const Level* const level = std::get_if<Level>(&kind.which)) {
    return make_player(*level, options);
  }
  if (kind == Baseline::novice) {
    return make_novice(options.seed);
  }
  if (kind == Baseline::random) {
    return make_random(options.seed);
  }
  if (options.oracle == nullptr) {
    throw NotSolvedError({"random-best-needs-solution", "random-best needs the game to be solved"});
  }
  return make_random_best(*options.oracle, options.seed);
}

}  // namespace bagh
