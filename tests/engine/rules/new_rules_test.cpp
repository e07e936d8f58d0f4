// Piles, goats at the start, the tigers moving first and compulsory kills.

#include <array>

#include "engine/notation/catalog.hpp"
#include "engine/notation/game_file.hpp"
#include "engine/notation/notation.hpp"
#include "engine/rules/referee.hpp"
#include "support/catch.hpp"
#include "support/generators.hpp"
#include "support/property.hpp"
#include "support/samples.hpp"

namespace bagh {

TEST_CASE("The games with piles have a separate program's counts of moves") {
  const auto [name, counts] = GENERATE(table<std::string, std::array<std::uint64_t, 5>>({
      {"sher-bakar-piles", {28, 272, 7800, 61084, 1770326}},
      {"bagh-batti", {28, 272, 7800, 61084, 1770416}},
      {"bagh-bandi-piles", {26, 326, 9164, 81072, 2352758}},
  }));
  const Game game = built_in_game(name);
  for (int depth = 1; depth <= std::ssize(counts); ++depth) {
    CHECK(perft(game, game.start(), depth) == counts[depth - 1]);
  }
}

TEST_CASE("A pile loses its top goat to a step or a kill, and its last goat is a lone one") {
  const Game game = built_in_game("sher-bakar-piles");
  const auto played = [&](std::string_view text, std::string_view move) {
    const Position position = parse_position(game, text);
    return format_position(game, after(game, position, parse_move(game, position, move)));
  };
  CHECK(format_position(game, game.start()) == "XXTXX/X[5]X[5]X/XXXXX/X[5]X[4]X/XXTXX g @0 c0");
  CHECK(played("start", "B2B1") == "XGTXX/X[4]X[5]X/XXXXX/X[5]X[4]X/XXTXX t @0 c0");
  CHECK(played("2T2/1[2]1[5]1/5/1[5]1[4]1/2T2 t", "C1A3") ==
        "XXXXX/XGX[5]X/TXXXX/X[5]X[4]X/XXTXX g @0 c4");
  CHECK(refusal([&] { played("XGTXX/X[4]X[5]X/XXXXX/X[5]X[4]X/XXTXX g", "B1B2"); }) ==
        "B2 is taken by a goat");
}

TEST_CASE("A pile that the game cannot have is refused with its cause") {
  const auto mistake = [](std::string_view text) {
    return refusal([&] { parse_position(small_piles_game(), text); });
  };
  CHECK(mistake("XTX/[ 3 ]XX/XX[4]/XXX g") == "(accepted)");
  CHECK(mistake("XTX/[4]XX/X[3]X/XXX g @0 c0") == "B3 has a pile, but none starts there");
  CHECK_THAT(mistake("XTX/[5]XX/XX[2]/XXX g @0 c0"),
             has("A2 has 5 goats, but the game's tallest has 4"));
  CHECK_THAT(mistake("XTX/[4]XX/XX[2]/XXX g @1 c0"), has("no goats in the shed"));
  CHECK_THAT(mistake("XTX/[4]XX/XX[3]/XXX g @0 c1"), has("7 on the board"));
  for (const char* text :
       {"XTX/[0]XX/XX[3]/XXX g", "XTX/[4XX/XX[3]/XXX g", "XTX/[99]XX/XXX/XXX g"}) {
    CHECK_THAT(mistake(text), has("is not a pile"));
  }
}

TEST_CASE("Where kills are compulsory a step is refused, and names the kill") {
  const Game game = small_compulsory_game();
  const Position position = parse_position(game, "T/XGX/XXX/XGX t @3 c0");
  CHECK(format_moves(game, legal_moves(game, position)) == "A1B3(B2)");
  CHECK(refusal([&] { parse_move(game, position, "A1A2"); }) ==
        "kills are compulsory, and the tiger on A1 can kill on B2");
  CHECK(format_position(game, game.start()) == "T/XXX/XGX/XGX t @3 c0");
}

TEST_CASE("Rules that do not go together are refused with their cause") {
  const auto mistake = [](const std::string& fields) {
    return refusal([&] {
      parse_game("{" + fields + "," + format_game(built_in_game("bagh-chal")).substr(1));
    });
  };
  CHECK(mistake(R"("goats_start": {"b2": 1}, "first": "Tigers")") == "(accepted)");
  CHECK_THAT(mistake(R"("goats_start": {"B2": 2})"), has("starts with an empty shed"));
  CHECK_THAT(mistake(R"("goats_start": {"B2": 21})"), has("the game has only 20"));
  CHECK_THAT(mistake(R"("goats_start": {"A1": 1})"), has("a tiger and a goat start on A1"));
  CHECK_THAT(mistake(R"("goats_start": {"B2": 1, "b2": 1})"), has("B2 is repeated"));
  CHECK_THAT(mistake(R"("goats_start": {"B2": 0})"), has("goats_start, B2: expected 1 to 32"));
  CHECK_THAT(mistake(R"("goats_start": {"F9": 1})"), has("unknown point 'F9'"));
  CHECK_THAT(mistake(R"("goats_start": ["B2"])"), has(R"(such as {"B2": 5)"));
  CHECK_THAT(mistake(R"("first": "lions")"), has(R"(expected "goats" or "tigers")"));
  CHECK_THAT(mistake(R"("kills_compulsory": "yes")"), has("expected true or false"));
  CHECK_THAT(refusal([] { small_piles_game().with({.opening_goats = 2}); }),
             has("must be 1, not 2"));
}

TEST_CASE("Games with the new rules, and their positions, read back as they were written") {
  check_property(200, gen::positions(gen::village_games(12)), [](const Situation& at) {
    return parse_game(format_game(at.game)) == at.game &&
           parse_position(at.game, format_position(at.game, at.position)) == at.position;
  });
}

}  // namespace bagh
