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
  CHECK(live.result() == GameResult{Winner::draw, GameResult::Cause::agreement});
  CHECK(live.quiet_plies() == plies_before_adjudication);
}

}  // namespace
}  // namespace bagh
