#include "engine/players/match.hpp"

#include <algorithm>
#include <memory>
#include <vector>

#include "engine/notation/catalog.hpp"
#include "engine/rules/moves.hpp"
#include "support/catch.hpp"

namespace bagh {
namespace {

/// Never kills, and goes where the game has been least, so that it could wander for ages.
class Wanderer final : public Player {
 public:
  Move choose(const LiveGame& live, const StopFlag& /*stop*/) const override {
    const Game& game = live.game();
    return std::ranges::min(legal_moves(game, live.position()), {}, [&](Move move) {
      return move.is_kill() ? repetitions_to_draw
                            : live.occurrences(after(game, live.position(), move));
    });
  }
};

TEST_CASE("A game between players that cannot be offered a draw is adjudicated") {
  const Entrant wanderer{.make = [](std::uint64_t) { return std::make_unique<Wanderer>(); },
                         .discusses_draws = false};
  const Game game = built_in_game("bagh-chal").with({.goats = 6});
  const LiveGame live = play_game(game, wanderer, wanderer, 0);
  CHECK(live.result() == GameResult{Winner::draw, GameResult::Cause::adjudication});
  CHECK(live.quiet_plies() == plies_before_adjudication);
}

/// Gives the game to the goats, however far off, but in the positions with a goat on one point.
class WonButForOnePoint final : public Oracle {
 public:
  static constexpr Point drawn_point{12};

  explicit WonButForOnePoint(Game game) : game_(std::move(game)) {}

  const Game& game() const override { return game_; }
  Value value(const Position& position) const override {
    return position.goats.contains(drawn_point) ? Value::draw() : Value::win(Side::goats, 99);
  }

 private:
  Game game_;
};

TEST_CASE("No game is adjudicated while the referee's database gives it to a side") {
  const Entrant wanderer{.make = [](std::uint64_t) { return std::make_unique<Wanderer>(); },
                         .discusses_draws = false};
  const WonButForOnePoint referee(built_in_game("bagh-chal").with({.goats = 6}));
  std::optional<LiveGame> live;
  const MatchResult result =
      play_match(referee.game(), wanderer, wanderer,
                 {.games = 1,
                  .on_game = [&](const MatchGame& played) { live = played.live; },
                  .referee = &referee});
  CHECK(result.adjudicated == 1);
  CHECK(live->quiet_plies() > plies_before_adjudication);
  CHECK(live->position().goats.contains(WonButForOnePoint::drawn_point));
}

}  // namespace
}  // namespace bagh
