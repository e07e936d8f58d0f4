// Practice, the drills' intervals, the score, and the log that keeps them.

#include "analysis/training/practice.hpp"
#include "analysis/training/training_log.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/notation.hpp"
#include "engine/play/seating.hpp"
#include "engine/rules/symmetry.hpp"
#include "support/catch.hpp"
#include "support/small_oracle.hpp"
#include "support/sought_position.hpp"
#include "support/words.hpp"

namespace bagh {
namespace {

constexpr WallTime training_day{std::chrono::days(20'000)};

Position shaky_draw() {
  static const Position position = position_to_err_in(small_oracle(), Side::goats, Value::draw());
  return position;
}

Move worst_move_in(const Position& position) {
  return rate_moves(small_oracle(), position).back().move;
}

Record lost_to_club() {
  Record record(small_oracle().game(), shaky_draw(), std::array{worst_move_in(shaky_draw())});
  record.result = Winner::tigers;
  record.set_tag("Date", "2025-03-14 10:00");
  write_seating(record, {Side::goats, Level::club});
  return record;
}

void play_out_well(Practice& practice) {
  while (practice.state() == Practice::State::going) {
    practice.play(rate_moves(small_oracle(), practice.live().position()).front().move);
  }
}

}  // namespace

TEST_CASE("Practice ends at the move that loses, and goes on once that is taken back") {
  Practice practice(small_oracle(), shaky_draw(), Side::goats);
  CHECK_THAT(said(practice.detail()), has("20 plies to go"));
  const Move mistake = worst_move_in(shaky_draw());
  practice.play(mistake);
  REQUIRE(practice.state() == Practice::State::failed);
  CHECK(said(practice.heading()) == format_move(small_oracle().game(), mistake) + " loses");
  CHECK(practice.drill_of_mistake(training_day).value().position == shaky_draw());
  practice.take_back();
  play_out_well(practice);
  CHECK(said(practice.heading()) == "Draw held");
  CHECK(practice.live().moves().size() <= 20);
}

TEST_CASE("A win is converted only when the game is won, and the loser has nothing to practise") {
  const Position won =
      position_to_err_in(small_oracle(), Side::tigers, Value::win(Side::tigers, 5));
  Practice practice(small_oracle(), won, Side::tigers);
  CHECK_THAT(said(practice.detail()), has("you win in 5 plies"));
  play_out_well(practice);
  CHECK(said(practice.heading()) == "You have won");
  CHECK(practice.live().moves().size() == 5);
  CHECK_THAT(refusal([&] { Practice(small_oracle(), won, Side::goats).state(); }),
             has("the goats have lost"));
}

TEST_CASE(
    "A drill comes back at growing intervals, starts again after a slip, and is then learnt") {
  TrainingLog log(small_oracle().game());
  WallTime now = training_day;
  log.set({.position = shaky_draw(), .due = now});
  std::vector<std::string> waits;
  for (const bool right : {true, false, true, true, true}) {
    log.answer(log.due(now).at(0), right, now);
    const WallTime due = log.drills().at(0).due;
    CHECK(log.due(due - std::chrono::seconds(1)).empty());
    waits.push_back(said(words_for(due - now)));
    now = due;
  }
  CHECK(waits == std::vector<std::string>{"1 day", "10 minutes", "1 day", "3 days", "10 days"});
  log.answer(log.due(now).at(0), true, now);
  CHECK(log.drills().empty());
}

TEST_CASE("Mirror images share a drill, and one answered twice counts once") {
  const Game& game = small_oracle().game();
  TrainingLog log(game);
  for (const Symmetry& symmetry : game.board().symmetries()) {
    log.set({.position = symmetry(shaky_draw()), .due = training_day});
  }
  REQUIRE(log.drills().size() == 1);
  const Drill drill = log.drills().front();
  log.answer(drill, true, training_day);
  log.answer(drill, false, training_day);
  CHECK(log.drills().at(0).streak == 1);
}

TEST_CASE("A game's blunder is scored, and is not set again when the game is saved again") {
  TrainingLog log(small_oracle().game());
  const JudgedGame judged = judge_game(lost_to_club(), &small_oracle(), training_day).value();
  log.note_game("a.txt", "first", judged);
  log.answer(log.due(training_day).at(0), true, training_day);
  log.note_game("a.txt", "second", judged);
  CHECK(log.due(training_day).empty());
  log.note_game("b.txt", "first", judge_game(lost_to_club(), nullptr, training_day).value());

  const Score score = log.score();
  const GameTally& tally = score.by_seat.at({Side::goats, Level::club});
  CHECK(said(tally.results()) == "0 won, 0 drawn, 2 lost");
  CHECK(said(tally.blunder_count()) == "1 blunder in 1 game");
  CHECK(score.by_month.at("2025-03").lost == 2);
}

TEST_CASE("The log reads back as it was, and carries along spoilt lines and those of other games") {
  const Game& game = small_oracle().game();
  TrainingLog log(game);
  log.note_game("a.txt", "first",
                judge_game(lost_to_club(), &small_oracle(), training_day).value());
  const std::string spoilt =
      GENERATE_COPY(as<std::string>(), "{\"rules\":", "[1]", "\xff\xfe junk",
                    R"({"rules":")" + training_key(game) + R"(","drill":"game","position":"T"})");
  const TrainingLog other(built_in_game("len-choa"), log.text() + spoilt + "\n");
  CHECK(other.drills().empty());

  const TrainingLog again(game, other.text());
  CHECK(again.drills() == log.drills());
  CHECK(again.games().at("a.txt").played == log.games().at("a.txt").played);
  CHECK_THAT(again.text(), has(spoilt));
}

}  // namespace bagh
