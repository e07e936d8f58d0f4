#include "analysis/training/played_positions.hpp"

#include <algorithm>
#include <unordered_set>

#include "engine/players/match.hpp"

namespace bagh {

LiveGame amateur_game(const Game& game, std::uint64_t seed, int number) {
  const Entrant casual = entrant_of(Level::casual);
  const Entrant club = entrant_of(Level::club);
  constexpr std::uint64_t games_of_a_seed = 1'000'003;
  const std::uint64_t own = seed * games_of_a_seed + static_cast<std::uint64_t>(number);
  return number % 2 == 0 ? play_game(game, casual, club, own) : play_game(game, club, casual, own);
}

bool Crossroads::is_right(Move move) const {
  const auto rated = std::ranges::find(moves, move, &RatedMove::move);
  return rated != moves.end() && !gives_up(position.to_move, moves.front().value, rated->value);
}

std::vector<Move> Crossroads::right_moves() const {
  std::vector<Move> right;
  for (const RatedMove& rated : moves) {
    if (is_right(rated.move)) {
      right.push_back(rated.move);
    }
  }
  return right;
}

std::optional<Crossroads> crossroads_at(const Oracle& oracle, const Position& position) {
  Crossroads crossroads{position, rate_moves(oracle, position)};
  if (crossroads.moves.empty() || crossroads.is_right(crossroads.moves.back().move)) {
    return std::nullopt;
  }
  return crossroads;
}

std::vector<Crossroads> crossroads_from_play(const Oracle& oracle, std::uint64_t seed, int games) {
  std::vector<Crossroads> found;
  std::unordered_set<Position> seen;
  for (int number = 0; number < games; ++number) {
    const LiveGame live = amateur_game(oracle.game(), seed, number);
    for (const Position& position : live.positions().first(live.moves().size())) {
      if (seen.insert(canonical(oracle.game(), position)).second) {
        if (std::optional<Crossroads> crossroads = crossroads_at(oracle, position)) {
          found.push_back(*std::move(crossroads));
        }
      }
    }
  }
  return found;
}

}  // namespace bagh
