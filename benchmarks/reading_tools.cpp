#include "reading_tools.hpp"

#include <random>
#include <stdexcept>

#include "db/index/subsets.hpp"
#include "engine/players/match.hpp"
#include "support/program.hpp"
#include "support/samples.hpp"

namespace bagh {

void run_on_database(const Bench& bench, std::vector<std::string> words,
                     const std::vector<std::string>& shell) {
  words.insert(words.end(), {"--game", bench.game.name(), "--db", bench.root});
  words = bagh_command(words);
  words.insert(words.begin(), shell.begin(), shell.end());
  if (const Finished run = Process(words).finish(); run.exit_code != 0) {
    throw std::runtime_error(run.err.empty() ? run.out : run.err);
  }
}

std::vector<Position> random_positions(const Game& game, int count, std::uint64_t seed) {
  std::mt19937_64 random(seed);
  const int free_points = game.board().size() - game.tigers();
  std::vector<Position> positions;
  while (std::ssize(positions) < count) {
    const Position position = random_position(game, random);
    if (random() % choose(free_points, free_points / 2) <
        choose(free_points, position.goats.size())) {
      positions.push_back(position);
    }
  }
  return positions;
}

std::vector<LiveGame> expert_games(const Game& game) {
  const Entrant expert{[](std::uint64_t seed) { return make_player(Level::expert, {seed}); }};
  constexpr std::uint64_t count = 10;
  std::vector<LiveGame> games;
  games.reserve(count);
  for (std::uint64_t seed = 0; seed < count; ++seed) {
    games.push_back(play_game(game, expert, expert, seed));
  }
  return games;
}

std::vector<LiveGame> every_fifth_ply(const std::vector<LiveGame>& games) {
  std::vector<LiveGame> moments;
  for (std::size_t i = 0; i < games.size(); ++i) {
    LiveGame live(games[i].game());
    for (const Move move : games[i].moves()) {
      if (live.moves().size() % 5 == i % 5) {
        moments.push_back(live);
      }
      live.play(move);
    }
  }
  return moments;
}

}  // namespace bagh
