#include <algorithm>
#include <functional>
#include <random>

#include "analysis/causes/cause.hpp"
#include "analysis/coach/advice.hpp"
#include "analysis/review/summary.hpp"
#include "analysis/training/practice.hpp"
#include "analysis/training/training_log.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/notation.hpp"
#include "engine/play/seating.hpp"
#include "engine/rules/moves.hpp"
#include "support/catch.hpp"
#include "support/small_oracle.hpp"
#include "support/words.hpp"

namespace bagh {
namespace {

/// Each move of some seeded positions, with the best value that was to be had.
void for_each_rated_move(
    const std::function<void(const Position&, const RatedMove&, Value)>& visit) {
  std::mt19937_64 random(5);
  for (int i = 0; i < 120; ++i) {
    const Position position = random_position(small_oracle().game(), random);
    for (const RatedMove& rated : rate_moves(small_oracle(), position)) {
      visit(position, rated, small_oracle().value(position));
    }
  }
}

std::pair<Position, Move> a_concession_of_the_goats() {
  std::optional<std::pair<Position, Move>> found;
  for_each_rated_move([&](const Position& position, const RatedMove& rated, Value best) {
    if (position.to_move == Side::goats && position.shed == 0 &&
        kills_conceded(best, rated.value) == 1) {
      found = {position, rated.move};
    }
  });
  return found.value();
}

TEST_CASE(
    "The coach speaks of blunders, tactics and the last spare goat, and of all that it would with "
    "no database",
    "[long]") {
  const Game& game = small_oracle().game();

  int of_goats = 0;
  for_each_rated_move([&](const Position& position, const RatedMove& rated, Value best) {
    LiveGame live(game, position);
    live.play(rated.move);
    const bool concedes = kills_conceded(best, rated.value) > 0;
    const bool is_last =
        position.to_move == Side::goats && rated.value.forced_kills == game.captures_to_win() - 1;
    const bool is_due = rated.value.winner != best.winner ||
                        (concedes && (is_last || tactic_of(small_oracle(), position, rated.move)));
    const bool is_doubted = coach_warning(live, nullptr).has_value();
    if (!live.is_over()) {
      CHECK(coach_warning(live, &small_oracle()).has_value() == (is_due || is_doubted));
    }

    of_goats += concedes && is_due ? 1 : 0;
  });

  CHECK(of_goats > 0);
}

TEST_CASE("The coach speaks of a hanging goat even where that goat was owed") {
  struct AlwaysTwoGoats final : Oracle {
    Game chal = built_in_game("bagh-chal");
    const Game& game() const override { return chal; }
    Value value(const Position& /*position*/) const override { return Value::draw(2); }
  } const oracle;
  LiveGame live(oracle.game());
  live.play(live.read_move("B1"));
  CHECK_THAT(said(coach_warning(live, &oracle).value().words),
             has("allows A1C1(B1)") && has("get 2 goats"));
}

TEST_CASE("A hint says what its move does") {
  const Game game = built_in_game("bagh-chal");
  const auto purpose = [&](std::string_view text, std::string_view move) {
    const Position position = parse_position(game, text);
    return said(purpose_of(game, position, parse_move(game, position, move)));
  };
  CHECK(purpose("TGXXT/XXXXX/XXXXX/XXXXX/TXXXT t @19 c0", "A1C1") == "It takes the goat on B1.");
  CHECK(purpose("TGXXT/XXXXX/XXXXX/XXXXX/TXXXT g @19 c0", "C1") == "It saves the goat on B1.");
  CHECK(purpose("TXGXT/XXXXX/XXXXX/XXXXX/TXXXT t @19 c0", "A1B1") == "It threatens B1D1(C1).");
  CHECK_THAT(purpose("TXXXT/XXGXX/XGXXX/XXXXX/TXXXT t @18 c0", "A1B2"), has("two threats"));
  CHECK(purpose("TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0", "C1").empty());
}

TEST_CASE("The summary and the graph show the move that lost a goat, though none has fallen") {
  const auto [position, move] = a_concession_of_the_goats();
  const Game& game = small_oracle().game();
  const Record record(game, position, std::vector{move});
  const Review review = review_game(small_oracle(), record);
  const std::vector<Remark> turns = turning_points(record, review);
  REQUIRE(turns.size() == 1);
  CHECK_THAT(said(turns[0].words), has(format_move(game, move) + " lost the "));
  CHECK(most_telling_move(record, review) == 0U);
  const GraphPoint before = graph_point(game, position, review.start);
  const GraphPoint now = graph_point(game, after(game, position, move), review.moves[0].value);
  CHECK(now.forced > before.forced);
  CHECK(now.killed == before.killed);
  CHECK(graph_point(game, position, Value::win(Side::tigers, 3)).forced == 1);
  CHECK(graph_point(game, position, Value::win(Side::goats, 3)).forced == 0);
}

TEST_CASE("Practice counts a goat that is given up, starts its count afresh, and sets a drill") {
  const auto [position, move] = a_concession_of_the_goats();
  Practice practice(small_oracle(), position, Side::goats);
  practice.play(move);
  CHECK(practice.state() == Practice::State::going);
  CHECK(practice.conceded() == 1);
  CHECK_THAT(said(practice.detail()), has("costs a goat") && has("20 plies to go"));

  Practice drilled(small_oracle(), practice.drill_of_mistake(WallTime()).value());
  drilled.play(move);
  CHECK(drilled.state() == Practice::State::failed);
  drilled.take_back();
  drilled.play(rate_moves(small_oracle(), position).front().move);
  CHECK(drilled.state() == Practice::State::succeeded);
}

TEST_CASE("A game that was judged before concessions counted gets them, and keeps them") {
  const auto [position, move] = a_concession_of_the_goats();
  const Game& game = small_oracle().game();
  Record record(game, position, std::vector{move});
  write_seating(record, {Side::goats, Level::club});
  const JudgedGame judged = judge_game(record, &small_oracle(), WallTime()).value();
  TrainingLog log(
      game,
      R"({"rules":")" + training_key(game) +
          R"(","game":"a","stamp":"1","day":"?","side":"goats","level":"club","result":null,"blunders":[]})");
  CHECK_FALSE(is_judged(log.games().at("a").played, small_oracle()));
  log.note_game("a", "1", judged);

  const TrainingLog read(game, log.text());
  CHECK(is_judged(read.games().at("a").played, small_oracle()));
  CHECK(read.score().all.concessions == 1);
  REQUIRE(read.drills().size() == 1);
  CHECK(read.drills().front().counts_goats);
}

}  // namespace
}  // namespace bagh
