// Any of our players, by name: a level, or a baseline player.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/players/player.hpp"

namespace bagh {

/// The players of baseline_players.hpp.
enum class Baseline : std::uint8_t { novice, random_best, random };

struct PlayerKind {
  constexpr PlayerKind(Level level) : which(level) {}
  constexpr PlayerKind(Baseline baseline) : which(baseline) {}

  bool operator==(const PlayerKind&) const = default;

  std::variant<Level, Baseline> which;
};

/// "club", "random-best".
std::string_view name_of(PlayerKind kind, Repetition repetition = Repetition::draw);

/// The levels, weakest first, and then the baseline players.
std::vector<std::string> player_names(Repetition repetition = Repetition::draw);

/// In any letter case.
std::optional<PlayerKind> find_player(std::string_view name);

bool needs_oracle(PlayerKind kind);

/// A baseline player makes no search, so its effort is 0.
std::int64_t effort_of(PlayerKind kind);

/// Throws NotSolvedError if it needs an oracle and is given none.
std::unique_ptr<Player> make_player(PlayerKind kind, const PlayerOptions& options);

}  // namespace bagh
