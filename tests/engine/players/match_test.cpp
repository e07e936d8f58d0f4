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
                            : live.history().occurrences(after(game, live.position(), move));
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

/// Gives the game to the goats, however far off, but in one position.
class WonButForOne final : public Oracle {
 public:
  WonButForOne(Game game, const Position& drawn) : game_(std::move(game)), drawn_(drawn) {}

  const Game& game() const override { return game_; }
  Value value(const Position& position) const override {
    return position == drawn_ ? Value::draw() : Value::win(Side::goats, 99);
  }

 private:
  Game game_;
  Position drawn_;
};

TEST_CASE("No game is adjudicated while the referee's database gives it to a side") {
  const Entrant wanderer{.make = [](std::uint64_t) { return std::make_unique<Wanderer>(); },
                         .discusses_draws = false};
  const Game game = built_in_game("bagh-chal").with({.goats = 6});
  LiveGame ahead = play_game(game, wanderer, wanderer, 0);
  ahead = LiveGame::from_record({game, game.start(), ahead.moves()});
  for (int ply = 0; ply < 10; ++ply) {
    ahead.play(Wanderer().choose(ahead, {}));
  }
  const WonButForOne referee(game, ahead.position());
  std::optional<LiveGame> live;
  const MatchResult result =
      play_match(game, wanderer, wanderer,
                 {.games = 1,
                  .on_game = [&](const MatchGame& played) { live = played.live; },
                  .referee = &referee});
  CHECK(result.adjudicated == 1);
  CHECK(live.value().quiet_plies() == plies_before_adjudication + 10);
}

}  // namespace
}  // namespace bagh
