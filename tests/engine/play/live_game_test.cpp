#include "engine/play/live_game.hpp"

#include "engine/notation/catalog.hpp"
#include "engine/notation/notation.hpp"
#include "engine/records/record_reader.hpp"
#include "engine/rules/moves.hpp"
#include "io/text.hpp"
#include "support/catch.hpp"
#include "support/generators.hpp"
#include "support/property.hpp"

namespace bagh {
namespace {

constexpr std::string_view shuffling_start = "TGGGT/GGGGG/GGXXG/GGGXG/TGGXT t @0 c3";

LiveGame live_after(std::string_view moves, std::string_view start = "start",
                    std::string_view name = "bagh-chal") {
  const Game game = built_in_game(name);
  LiveGame live(game, parse_position(game, start));
  for (const std::string_view word : split_words(moves)) {
    live.play(live.read_move(word));
  }
  return live;
}

std::string ending_in_words(const LiveGame& live) {
  return live.is_over() ? describe(Value{live.result()->winner}) + ": " +
                              describe_cause(live.game(), *live.result())
                        : "(goes on)";
}

TEST_CASE("after the fifth kill the tigers have won, and any further move is refused") {
  LiveGame live = live_after("B1 A1C1 B1 C1A1 B1 A1C1 B1 C1A1 B1 A1C1");
  CHECK(ending_in_words(live) == "Tigers win: the tigers have killed 5 goats");
  CHECK_THAT(refusal([&] { live.read_move("C3"); }), has("the tigers have won"));
  CHECK_THAT(refusal([&] { live.play(Move::placement(point_at(12))); }), has("the game is over"));
  CHECK_THAT(refusal([&] { live.resign(Side::tigers); }), has("the game is over"));
  CHECK(live.moves().size() == 10);
}

TEST_CASE("a side with no move has lost, and the reason is given") {
  CHECK(ending_in_words(live_after("", "XTGGG/TTGGG/GGGGG/GGGGG/GGGGT g @0 c0")) ==
        "Tigers win: the goats have no move");
  CHECK(ending_in_words(live_after("", "TGGGT/GGXGG/GXGXG/GGXGG/TGGGT t @3 c0")) ==
        "Goats win: the tigers are trapped");
}

TEST_CASE("an illegal move is refused with its reason, and changes nothing") {
  LiveGame live = live_after("B1");
  CHECK(refusal([&] { live.read_move("A1C2"); }) == "A1 and C2 are not on one line");
  CHECK(refusal([&] { live.play(Move::kill(point_at(0), point_at(7), point_at(1))); }) ==
        "A1 and C2 are not on one line");
  CHECK(live.position() == live_after("B1").position());
}

TEST_CASE("the third time that a position stands is a draw, until a move is taken back") {
  LiveGame live = live_after("E5D5 C2C3 D5E5 C3C2 E5D5 C2C3 D5E5", shuffling_start);
  CHECK(ending_in_words(live) == "(goes on)");
  live.play(live.read_move("C3C2"));
  CHECK(ending_in_words(live) == "Draw: the same position has stood three times");
  CHECK(live.quiet_plies() == 8);
  CHECK_THAT(refusal([&] { live.read_move("E5D5"); }), has("it is a draw"));
  live.undo();
  CHECK(ending_in_words(live) == "(goes on)");
  CHECK(live.history().occurrences(live.start()) == 2);
}

TEST_CASE("a resignation or an agreed draw ends the game, is saved, and can be taken back") {
  LiveGame live = live_after("C3 A1B1");
  const bool resigns = GENERATE(true, false);
  resigns ? live.resign(Side::goats) : live.agree_draw();
  const std::string words = resigns ? "Tigers win: the goats resigned" : "Draw: both sides agreed";
  CHECK(ending_in_words(live) == words);
  CHECK(ending_in_words(LiveGame::from_record(parse_record(format_record(live.to_record())))) ==
        words);
  live.undo();
  CHECK(ending_in_words(live) == "(goes on)");
  CHECK(live.moves().size() == 2);
}

TEST_CASE("a record's game ends for the cause that it gives, and none is made up") {
  const auto [tags, words] = GENERATE(table<std::string, std::string>({
      {R"([Result "goats"])", "Goats win: the record says so"},
      {R"([Result "draw"] [Termination "time"])", "Draw: the record says so"},
      {R"([Result "goats"] [Termination "the goats resigned"])", "Goats win: the record says so"},
      {R"([Result "goats"] [Termination "the tigers forfeited: late"])",
       "Goats win: the tigers forfeited"},
      {R"([Result "draw"] [Termination "the game was adjudicated"])",
       "Draw: the game was adjudicated"},
      {R"([Result "goats"] [Mode "both"])", "Goats win: the tigers resigned"},
      {R"([Result "draw"] [Mode "both"])", "Draw: both sides agreed"},
  }));
  LiveGame live = LiveGame::from_record(parse_record("[Game \"bagh-chal\"] " + tags + "\nC3 A1B1"));
  CHECK(ending_in_words(live) == words);
  CHECK(ending_in_words(LiveGame::from_record(live.to_record())) == words);
  CHECK_THAT(refusal([&] { live.read_move("C2"); }), has("the game is over"));
}

TEST_CASE("a turn is taken back and played again with the computer's replies") {
  LiveGame live = live_after("A2 A3 A4 B1", "start", "bagh-bakri");
  CHECK_FALSE(live.undo_turn(Side::tigers));
  live.play(live.read_move("E1E2"));
  live.play(live.read_move("C1"));
  CHECK(live.undo_turn(Side::tigers));
  CHECK(live.moves().size() == 4);
  CHECK(live.undo_turn(Side::goats));
  CHECK(live.moves().size() == 3);
  CHECK(live.redo_turn(Side::goats));
  CHECK(format_moves(live.game(), live.moves()) == "A2 A3 A4 B1 E1E2");
  live.play(live.read_move("C5"));
  CHECK_FALSE(live.can_redo());
}

TEST_CASE("a record that plays on after a draw by repetition is refused at that move") {
  const Game game = built_in_game("bagh-chal");
  const Position start = parse_position(game, shuffling_start);
  const Record record(game, start,
                      parse_moves(game, start, "E5D5 C2C3 D5E5 C3C2 E5D5 C2C3 D5E5 C3C2 E5D5"));
  CHECK_THAT(refusal([&] { LiveGame::from_record(record); }), has("E5D5: the game is over"));
}

TEST_CASE("any game is the same after it is undone and redone, or saved and opened") {
  check_property(40, gen::histories(gen::starts(gen::games(10)), 120), [](const LiveGame& live) {
    LiveGame again = LiveGame::from_record(parse_record(format_record(live.to_record())));
    while (again.undo()) {
    }
    const bool at_start =
        again.position() == live.start() && again.history().occurrences(live.start()) == 1;
    while (again.redo()) {
    }
    return at_start && again.position() == live.position() && again.result() == live.result();
  });
}

}  // namespace
}  // namespace bagh
