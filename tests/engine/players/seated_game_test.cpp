#include "analysis/coach/advice.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/players/oracle_link.hpp"
#include "engine/players/ugi.hpp"
#include "support/catch.hpp"
#include "support/plain_solver.hpp"

namespace bagh {
namespace {

/// A drawn game's database, which can be removed while it is open.
class RemovableOracle final : public Oracle {
 public:
  const Game& game() const override { return solver_.game(); }
  Value value(const Position& position) const override {
    if (is_removed) {
      throw NotSolvedError({"removed-in-test", "it is gone"});
    }
    return solver_.value(position);
  }
  int countdown(const Position& position) const override { return solver_.countdown(position); }

  bool is_removed = false;

 private:
  PlainSolver solver_{built_in_game("huli-mane-ata").with({.goats = 3, .captures_to_win = 3})};
};

OracleSource source_of(const std::shared_ptr<RemovableOracle>& oracle) {
  return [oracle](const Game& game) {
    oracle->value(game.start());
    return oracle;
  };
}

TEST_CASE("an engine whose database is removed finishes the game, and looks again for the next") {
  const auto oracle = std::make_shared<RemovableOracle>();
  UgiEngine engine(GameChoice(oracle->game()), Level::perfect, 1, source_of(oracle),
                   [](const Error& error) { return error.what() + std::string("; solve it"); });
  oracle->is_removed = true;
  CHECK(engine.reply("go").starts_with(
      "info string the level is casual, because it is gone; solve it\nbestmove "));
  CHECK(engine.reply("go").starts_with("bestmove "));
  oracle->is_removed = false;
  engine.reply("uginewgame");
  CHECK_THAT(engine.reply("ugi"), has("default perfect"));
}

TEST_CASE("a hint outlives the database, and no longer claims to be exact") {
  const auto oracle = std::make_shared<RemovableOracle>();
  OracleLink computer(oracle->game(), Level::club, source_of(oracle));
  const auto ask = [&](const Oracle* open) { return hint(LiveGame(oracle->game()), open); };
  CHECK(computer.consult(ask).value.value().winner == Winner::draw);
  oracle->is_removed = true;
  CHECK_FALSE(computer.consult(ask).value);
  CHECK(computer.level() == Level::club);
  CHECK(computer.note().value().cause()->code() == "removed-in-test");
}

TEST_CASE("perfect play is held to a draw only if perfect made all of its side's moves") {
  const RemovableOracle oracle;
  const bool has_stand_in = GENERATE(false, true);
  SeatedGame game(LiveGame(oracle.game()), {Side::goats, Level::perfect});
  game.agree_draw();
  CHECK_FALSE(game.has_held_perfect(&oracle));
  game.undo();
  while (game.live().position().shed > 0) {
    if (game.is_computers_turn()) {
      game.play_reply(choose_reply(game.live(), Level::perfect,
                                   {.oracle = has_stand_in ? nullptr : &oracle, .effort = 0}));
    } else {
      game.play(rate_moves(oracle, game.live().position()).front().move);
    }
  }
  CHECK_FALSE(game.has_held_perfect(&oracle));
  game.agree_draw();
  CHECK(game.has_held_perfect(&oracle) == !has_stand_in);
  CHECK_FALSE(SeatedGame::from_elsewhere(game.live(), game.seating()).has_held_perfect(&oracle));
}

}  // namespace
}  // namespace bagh
