#include "engine/notation/notation.hpp"

#include <algorithm>

#include "engine/notation/catalog.hpp"
#include "engine/rules/moves.hpp"
#include "support/catch.hpp"
#include "support/generators.hpp"
#include "support/property.hpp"

namespace bagh {

TEST_CASE("Positions and moves read back as they are written, on any board") {
  check_property(
      200, gen::positions(rc::gen::oneOf(gen::games(32), gen::built_in_games())),
      [](const Situation& at) {
        return parse_position(at.game, format_position(at.game, at.position)) == at.position &&
               std::ranges::all_of(legal_moves(at.game, at.position), [&](Move move) {
                 return parse_move(at.game, at.position, format_move(at.game, move)) == move;
               });
      });
}

TEST_CASE("A position is read in every form that people and programs write it") {
  const Game game = built_in_game("bagh-chal");
  const auto written = [&](std::string_view text) {
    return format_position(game, parse_position(game, text));
  };
  for (const char* text : {
           "TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0",
           "  txxxt / xxxxx / xxgxx / xxxxx / txxxt\tT  @19  C0 ",
           "T...T/-----/..G../XXXXX/T-.XT t @19 c0",
           "TXXXTXXXXXXXGXXXXXXXTXXXT t @19 c0",
           "TXXXTXXXXXXXGXXXXXXXTXXXTt@19c0",
           "T3T/5/2G2/5/T3T t @19",
           "T3T/5/2G2/5/T3T t c0",
           "T3T/5/2G2/5/T3T t @19 c0 mC3 #g1",
           "T3T/5/2G2/5/T3T t @19 c0 - #",
           "T3T/5/2G2/5/T3T t g19 c0 mC3",
           "B3B/5/2G2/5/B3B B 1",
           "OBX: TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0 mC3",
           "fen:\"B3B/5/2G2/5/B3B B 1\"",
           "\u201CT3T/5/2G2/5/T3T\u00A0t @19 c0\u201D",
       }) {
    INFO(text);
    CHECK(written(text) == "TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0");
  }
  CHECK(written(" Start ") == "TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0");
  CHECK(written("1GG1G/1GGGT/GGGGG/TGTGG/GTG1G t g0 c3 mA3") ==
        "XGGXG/XGGGT/GGGGG/TGTGG/GTGXG t @0 c3");
  CHECK(written("1GG1G/1GGGB/GGGGG/BGBGG/GBG1G G 27") == "XGGXG/XGGGT/GGGGG/TGTGG/GTGXG g @0 c3");
}

TEST_CASE("A move is read in every form") {
  const Game game = built_in_game("bagh-chal");
  const Position position = parse_position(game, "TG2T/5/5/5/T3T t @19");
  for (const char* text : {"A1C1(B1)", "a1c1", "mA1C1", "A1-C1", "a1xc1 (b1)", "Bx1113", "B1113"}) {
    INFO(text);
    CHECK(format_move(game, parse_move(game, position, text)) == "A1C1(B1)");
  }
  CHECK(format_move(game, parse_move(game, game.start(), "G32")) == "B3");
  CHECK(refusal([&] { parse_move(game, position, "A1C1(B2)"); }) == "A1C1 kills B1, not B2");
  CHECK(refusal([&] { parse_move(game, position, "A1F1"); }) == "the board has no point 'F1'");
}

TEST_CASE("A position that contradicts itself or its game is refused with the cause") {
  const auto [text, cause] = GENERATE(table<std::string, std::string>({
      {"TT2T/5/5/GGGG1/T3T t @16 c0", "the board has 5 tigers, but the game has 4"},
      {"T3T/5/5/GGGG1/T3T t @17 c0", "4 on the board, 17 in the shed and 0 killed make 21"},
      {"T3T/5/5/GGGG1/T3T t @10 c6", "6 goats are killed, but the game ends at 5"},
      {"T3T/5/2G2/5/T3T t @19 c0", "the tigers are to move before the 4 opening goats"},
      {"1T2T/5/2G2/5/T3T g @19 c0", "the tigers have moved before the 4 opening goats"},
      {"T3T/5/5/T3T g @20 c0", "the board has 4 rows, not 5"},
      {"T3T/4/5/5/T3T g @20 c0", "row 2 has 4 points, not 5"},
      {"T3T/5/2Q2/5/T3T g @20 c0", "'Q2' where T, G or X should be"},
      {"T3T/5/5/5/T3T g", "needs the goats in the shed"},
      {"T3T/5/5/5/T3T g @20 @20", "given twice"},
      {"T3T/5/5/5/T3T g @99999999999", "is not a number of goats"},
      {"T3T/5/5/5/T3T g @20 c0 junk", "'junk' does not belong"},
      {"", "is not a position"},
      {std::string(70'000, 'X'), "at most 65,536 bytes"},
  }));
  CHECK_THAT(refusal([&, &given = text] { parse_position(built_in_game("bagh-bakri"), given); }),
             has(cause));
}

TEST_CASE("Only where no game is named is bagh-chal's imported read as such, with a note") {
  const auto read = [](const Game& game) { parse_position(game, "B3B/5/2G2/5/B3B B 1"); };
  const GameChoice::Reading reading = GameChoice().read(read);
  CHECK(reading.game.name() == "bagh-chal");
  CHECK_THAT(reading.note.value().what(), has("read as bagh-chal"));
  CHECK_THAT(refusal([&] { GameChoice(built_in_game("bagh-bakri")).read(read); }),
             has("before the 4 opening goats"));
}

}  // namespace bagh
