#include "engine/players/match.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <random>

#include "engine/players/draw_policy.hpp"
#include "io/share_out.hpp"

namespace bagh {
namespace {

void count_game(MatchResult& result, const MatchGame& played) {
  const Side side = played.side_of_first;
  const Winner winner = played.live.result()->winner;
  MatchTally& tally = side == Side::tigers ? result.as_tigers : result.as_goats;
  if (winner == Winner::draw) {
    ++tally.draws;
  } else {
    ++(winner == as_winner(side) ? tally.wins : tally.losses);
  }
  result.adjudicated += played.live.result()->cause == GameResult::Cause::adjudication ? 1 : 0;
  if (played.forfeit) {
    (played.live.to_move() == side ? result.first_fouls : result.second_fouls)
        .add(played.forfeit->foul());
  }
}

/// Asked just after a move by `side`, which `mover` plays.
bool agree_on_draw(const LiveGame& live, Side side, const Entrant& mover, const Entrant& other) {
  return offers_draw(live, side, mover.oracle) &&
         answer_draw_offer(live, opponent(side), other.oracle) == DrawAnswer::accepted;
}

bool is_due_for_adjudication(const LiveGame& live, const Oracle* referee) {
  if (live.is_over() || live.quiet_plies() < plies_before_adjudication) {
    return false;
  }
  try {
    return is_level(live, referee);
  } catch (const Error&) {
    return is_level(live, nullptr);  // The players can do without the database, so the match can.
  }
}

/// Returns the forfeit that ended the game, if one did.
std::optional<Forfeit> play_to_end(LiveGame& live, const Entrant& tigers, const Entrant& goats,
                                   std::uint64_t seed, const Oracle* referee) {
  const std::unique_ptr<Player> tiger_player = tigers.make(seed);
  const std::unique_ptr<Player> goat_player = goats.make(seed);
  const bool can_agree = tigers.discusses_draws && goats.discusses_draws;
  while (!live.is_over()) {
    const Side side = live.to_move();
    const bool is_tigers = side == Side::tigers;
    try {
      live.play((is_tigers ? tiger_player : goat_player)->choose(live, {}));
    } catch (const Forfeit& forfeit) {
      live.declare({as_winner(opponent(side)), GameResult::Cause::forfeit});
      return forfeit;
    }
    if (can_agree &&
        agree_on_draw(live, side, is_tigers ? tigers : goats, is_tigers ? goats : tigers)) {
      live.agree_draw();
    } else if (!can_agree && is_due_for_adjudication(live, referee)) {
      live.declare({Winner::draw, GameResult::Cause::adjudication});
    }
  }
  return std::nullopt;
}

MatchGame play_numbered_game(const Game& game, const Entrant& first, const Entrant& second,
                             int number, std::uint64_t seed, const MatchOptions& options) {
  const int starts = std::max(static_cast<int>(options.starts.size()), 1);
  const Position start = options.starts.empty() ? game.start() : options.starts[number % starts];
  MatchGame played{number, LiveGame(game, start, options.repetition)};
  const bool has_tigers = (number % starts + number / starts) % 2 == 0;
  played.side_of_first = options.side_of_first.value_or(has_tigers ? Side::tigers : Side::goats);
  played.forfeit = played.side_of_first == Side::tigers
                       ? play_to_end(played.live, first, second, seed, options.referee)
                       : play_to_end(played.live, second, first, seed, options.referee);
  return played;
}

}  // namespace

Entrant entrant_of(PlayerKind kind, const Oracle* oracle, std::optional<std::int64_t> effort) {
  const PlayerOptions options =
      needs_oracle(kind) ? PlayerOptions{0, oracle, effort} : PlayerOptions();
  return {
      [=](std::uint64_t seed) { return make_player(kind, {seed, options.oracle, options.effort}); },
      options.oracle};
}

std::string_view name_of(Foul foul) {
  constexpr std::array names{"illegal_move", "time", "crash"};
  return names.at(static_cast<std::size_t>(foul));
}

LiveGame play_game(const Game& game, const Entrant& tigers, const Entrant& goats,
                   std::uint64_t seed, Repetition repetition) {
  return play_numbered_game(game, tigers, goats, 0, seed, {.repetition = repetition}).live;
}

Interval interval_of(double share, int trials) {
  constexpr double z = 1.959964;
  const double n = trials;
  const double centre = (share + z * z / (2 * n)) / (1 + z * z / n);
  const double reach =
      z * std::sqrt(share * (1 - share) / n + z * z / (4 * n * n)) / (1 + z * z / n);
  return {std::clamp(centre - reach, 0.0, share), std::clamp(centre + reach, share, 1.0)};
}

MatchResult play_match(const Game& game, const Entrant& first, const Entrant& second,
                       const MatchOptions& options) {
  // Scrambled, so that the matches of neighbouring seeds share no games.
  const std::uint64_t first_seed = std::mt19937_64(options.seed)();
  MatchResult result;
  std::mutex counting;
  share_out(options.games, {options.threads}, [&](std::size_t number) {
    const MatchGame played = play_numbered_game(game, first, second, static_cast<int>(number),
                                                first_seed + number, options);
    if (options.on_game) {
      options.on_game(played);
    }
    const std::scoped_lock lock(counting);
    count_game(result, played);
    if (options.on_progress) {
      options.on_progress(result.overall().games());
    }
  });
  return result;
}

}  // namespace bagh
