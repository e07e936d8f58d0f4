#include "engine/players/match.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <future>
#include <mutex>
#include <random>
#include <system_error>
#include <vector>

#include "engine/players/draw_policy.hpp"

namespace bagh {
namespace {

void count_game(MatchResult& result, Side side, Winner winner) {
  MatchTally& tally = side == Side::tigers ? result.as_tigers : result.as_goats;
  if (winner == Winner::draw) {
    ++tally.draws;
  } else {
    ++(winner == as_winner(side) ? tally.wins : tally.losses);
  }
}

}  // namespace

LiveGame play_game(const Game& game, const Entrant& tigers, const Entrant& goats,
                   std::uint64_t seed) {
  const std::unique_ptr<Player> tiger_player = tigers.make(seed);
  const std::unique_ptr<Player> goat_player = goats.make(seed);
  const auto oracle_of = [&](Side side) { return (side == Side::tigers ? tigers : goats).oracle; };
  LiveGame live(game);
  while (!live.is_over()) {
    const Side mover = live.to_move();
    live.play((mover == Side::tigers ? tiger_player : goat_player)->choose(live, {}));
    if (offers_draw(live, mover, oracle_of(mover)) &&
        answer_draw_offer(live, opponent(mover), oracle_of(opponent(mover))).accepted) {
      live.agree_draw();
    }
  }
  return live;
}

MatchTally::Interval MatchTally::interval() const {
  constexpr double z = 1.959964;
  const double n = games();
  const double centre = (score() + z * z / (2 * n)) / (1 + z * z / n);
  const double reach =
      z * std::sqrt(score() * (1 - score()) / n + z * z / (4 * n * n)) / (1 + z * z / n);
  return {std::max(0.0, centre - reach), std::min(1.0, centre + reach)};
}

MatchResult play_match(const Game& game, const Entrant& first, const Entrant& second,
                       const MatchOptions& options) {
  // Scrambled, so that the matches of neighbouring seeds share no games.
  const std::uint64_t first_seed = std::mt19937_64(options.seed)();
  MatchResult result;
  std::mutex counting;
  std::atomic<int> next = 0;
  const auto play_games = [&] {
    try {
      for (int number = next++; number < options.games; number = next++) {
        const bool swapped = number % 2 == 1;
        const LiveGame live = play_game(game, swapped ? second : first, swapped ? first : second,
                                        first_seed + number);
        const std::scoped_lock lock(counting);
        count_game(result, swapped ? Side::goats : Side::tigers, live.result()->winner);
        if (options.on_progress) {
          options.on_progress(result.overall().games());
        }
      }
    } catch (...) {
      next = options.games;
      throw;
    }
  };
  std::vector<std::future<void>> workers;
  workers.reserve(options.threads);
  for (int threads = 1; threads < std::min(options.threads, options.games); ++threads) {
    try {
      workers.push_back(std::async(std::launch::async, play_games));
    } catch (const std::system_error&) {
      break;  // The threads that did start play all the games.
    }
  }
  play_games();
  for (std::future<void>& worker : workers) {
    worker.get();
  }
  return result;
}

}  // namespace bagh
