// The numbers of actions, and batches of games, held to the rules and to `LiveGame`.

#include "analysis/agents/game_batch.hpp"

#include <algorithm>
#include <random>
#include <set>

#include "engine/notation/catalog.hpp"
#include "engine/notation/notation.hpp"
#include "engine/play/live_game.hpp"
#include "engine/rules/moves.hpp"
#include "engine/rules/referee.hpp"
#include "support/catch.hpp"
#include "support/generators.hpp"
#include "support/property.hpp"

namespace bagh {
namespace {

std::set<Move> moves_allowed_in(const GameBatch& batch, std::size_t i) {
  std::set<Move> moves;
  for (std::size_t action = 0; action < batch.actions().size(); ++action) {
    if ((batch.allowed(i)[action / 64] >> (action % 64)) % 2 == 1) {
      moves.insert(batch.actions().moves()[action]);
    }
  }
  return moves;
}

bool is_refused(GameBatch& batch, std::int64_t action) {
  try {
    batch.step({&action, 1});
    return false;
  } catch (const InputError&) {
    return true;
  }
}

rc::Gen<Game> games_of_every_kind() {
  return rc::gen::oneOf(gen::village_games(9), gen::built_in_games());
}

/// Plays one game in both, and says how it ended. Most moves are steps, so that positions return.
std::optional<GameResult> play_in_both(const Situation& start, Repetition repetition,
                                       std::uint64_t seed) {
  std::mt19937_64 random(seed);
  LiveGame live(start.game, start.position, repetition);
  GameBatch batch(start.game, {start.position}, repetition);
  for (int ply = 0; ply < 200 && !live.is_over(); ++ply) {
    std::vector<Move> moves = live.allowed_moves();
    ENSURE(batch.positions()[0] == live.position());
    ENSURE(!batch.winners()[0]);
    ENSURE(moves_allowed_in(batch, 0) == std::set(moves.begin(), moves.end()));
    const auto other = static_cast<std::int64_t>(random() % batch.actions().size());
    ENSURE(std::ranges::count(moves, batch.actions().move(other)) == 1 || is_refused(batch, other));
    if (!std::ranges::all_of(moves, &Move::is_kill) && random() % 8 != 0) {
      std::erase_if(moves, [](Move move) { return move.is_kill(); });
    }
    live.play(moves[random() % moves.size()]);
    batch.step(std::array<std::int64_t, 1>{batch.actions().number_of(*live.last_move())});
  }
  if (live.is_over()) {
    ENSURE(batch.winners()[0] == live.result()->winner);
    ENSURE(moves_allowed_in(batch, 0).empty());
  }
  return live.result();
}

}  // namespace

TEST_CASE("Bagh-Chal has 25 placements, 112 steps and 80 kills, in that order") {
  const Game game = built_in_game("bagh-chal");
  const Actions actions(game.board());
  REQUIRE(actions.size() == 217);
  CHECK(format_move(game, actions.move(24)) == "E5");
  CHECK(format_move(game, actions.move(25)) == "A1B1");
  CHECK(format_move(game, actions.move(137)) == "A1C1(B1)");
  CHECK_THAT(refusal<InputError>([&] { actions.move(217); }), has("from 0 to 216, not 217"));
}

TEST_CASE("A game in a batch has the moves and the end of a live game, by either rule") {
  const Repetition rule = GENERATE(Repetition::draw, Repetition::ban);
  std::set<GameResult::Cause> causes;
  const rc::Gen<Game> games = games_of_every_kind();
  check_property(400, rc::gen::oneOf(gen::starts(games), gen::positions(games)), gen::seeds(),
                 [&](const Situation& start, std::uint64_t seed) {
                   if (const auto result = play_in_both(start, rule, seed)) {
                     causes.insert(result->cause);
                   }
                   return true;
                 });
  using enum GameResult::Cause;
  CHECK(causes.contains(last_kill));
  CHECK(causes.contains(tigers_trapped));
  CHECK(causes.contains(goats_blocked));
  CHECK(causes.contains(rule == Repetition::ban ? ban : repetition));
}

TEST_CASE("A refused action names its game and its reason, and changes no game") {
  const Game game = built_in_game("bagh-chal");
  GameBatch batch(game, {game.start(), game.start()}, Repetition::draw);
  const auto refusal_of = [&](std::vector<std::int64_t> actions) {
    return refusal<InputError>([&] { batch.step(actions); });
  };
  CHECK_THAT(refusal_of({1, 0}), has("at index 1") && has("A1"));
  CHECK_THAT(refusal_of({1, -1}), has("at index 1") && has("not -1"));
  CHECK_THAT(refusal_of({1}), has("2 games cannot take 1 action"));
  CHECK(batch.positions()[0] == game.start());

  batch.step(std::array<std::int64_t, 2>{1, 2});
  batch.reset(1);
  CHECK(batch.positions()[0].shed == 19);
  CHECK(batch.positions()[1] == game.start());
}

TEST_CASE("A symmetry for training turns a start or a position into one with the turned moves") {
  const rc::Gen<Game> games = games_of_every_kind();
  check_property(
      200, rc::gen::oneOf(gen::starts(games), gen::positions(games)), [](const Situation& each) {
        for (const Symmetry& symmetry : symmetries_for_training(each.game)) {
          check_position(each.game, symmetry(each.position));
          std::set<Move> turned;
          for_each_move(each.game, each.position,
                        [&](Move move) { turned.insert(symmetry(move)); });
          const std::vector<Move> there = legal_moves(each.game, symmetry(each.position));
          ENSURE(turned == std::set(there.begin(), there.end()));
        }
        return true;
      });
}

}  // namespace bagh
