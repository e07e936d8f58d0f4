#include "support/seeded_games.hpp"

#include <cstdint>
#include <optional>
#include <sstream>

#include "engine/notation/catalog.hpp"
#include "engine/notation/notation.hpp"
#include "engine/players/player.hpp"
#include "support/plain_solver.hpp"

namespace bagh {

std::string replay_seeded_game(const std::string& line) {
  std::istringstream words(line);
  std::string name;
  std::string level;
  int goats = 0;
  int captures = 0;
  std::uint64_t seed = 0;
  std::int64_t nodes = 0;
  words >> name >> goats >> captures >> level >> seed >> nodes;

  LiveGame live(built_in_game(name).with({.goats = goats, .captures_to_win = captures}));
  std::optional<PlainSolver> solver;
  const Oracle* const oracle = level == "perfect" ? &solver.emplace(live.game()) : nullptr;
  const auto player = make_player(find_level(level).value(), {seed, oracle, nodes});
  std::string played = line.substr(0, static_cast<std::size_t>(words.tellg()));
  for (std::string move; words >> move && !live.is_over();) {
    live.play(player->choose(live, {}));
    played += " " + format_move(live.game(), *live.last_move());
  }
  return played;
}

}  // namespace bagh
