// Records and positions as other programs and people write them.

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "engine/notation/notation.hpp"
#include "engine/records/record_reader.hpp"
#include "support/catch.hpp"
#include "support/generators.hpp"
#include "support/property.hpp"

namespace bagh {
namespace {

/// Each record's game, start and main line, or its error's innermost code.
std::string games_in(const std::string& text, const GameChoice& games = GameChoice()) {
  RecordReader reader(TextInput::from_bytes(text), games);
  std::string found;
  while (const std::optional<RecordEntry> entry = reader.next()) {
    found += found.empty() ? "" : " | ";
    if (entry->error) {
      const Error* inner = &*entry->error;
      while (inner->cause() != nullptr) {
        inner = inner->cause();
      }
      found += inner->code();
      continue;
    }
    const Record& record = *entry->record;
    found += record.game.name() + ": ";
    if (record.start() != record.game.start()) {
      found += format_position(record.game, record.start()) + ": ";
    }
    found += format_moves(record.game, record.moves.main_line());
  }
  return found;
}

TEST_CASE("The moves start where any program's tag or line says") {
  const std::string head = GENERATE(
      as<std::string>(),  //
      R"([Game "bagh-chal"] [FEN "BG2B/1G3/5/5/B3B G 2"])",
      R"([SetUp "1"] [fen "BG2B/1G3/5/5/B3B G 2"])",
      R"([Variant "From Position"] [Start "BG2B/1G3/5/5/B3B G 2"] [StartTime "10/05/24 10:30"])",
      R"([Position "TG2T/1G3/5/5/T3T g @18"] [FEN "BG2B/1G3/5/5/B3B G 2"])",
      "FEN: BG2B/1G3/5/5/B3B G 2\n", "Puzzle 3\nBG2B/1G3/5/5/B3B G 2\n\n",
      "BG2B/1G3/5/5/B3B G 2\n[Event \"a\"]\n[Round \"b\"]\n",
      "[Event \"a\"]\nBG2B/1G3/5/5/B3B G 2\n");
  INFO(head);
  const std::string expected = "bagh-chal: TGXXT/XGXXX/XXXXX/XXXXX/TXXXT g @18 c0: C3";
  CHECK(games_in(head + " 1. G33 *") == expected);
  CHECK(games_in(format_record(parse_record(head + " 1. G33 *"))) == expected);
}

TEST_CASE("A tag that says what the game was is followed or refused, and never ignored") {
  const auto [head, expected] = GENERATE(table<std::string, std::string>({
      {R"([Variant "Len Choa"])", "len-choa: B2"},
      {R"([Variant "Standard"] [SetUp "0"] [Tigers "4"] [Repetition "draw"])", "bagh-bakri: B2"},
      {R"([SetUp "1"] [FEN "startpos"])", "bagh-bakri: B2"},
      {R"([Variant "flying tigers"])", "unknown-rules-tag"},
      {R"([Repetition "lose"])", "unknown-rules-tag"},
      {R"([Game "bagh-chal"] [Variant "len-choa"])", "game-and-variant-differ"},
      {R"([OpeningGoats "1"] [opening_goats "2"])", "tags-differ"},
      {R"([SetUp "1"])", "set-up-without-position"},
      {R"([Position "start"] [FEN "BG2B/5/5/5/B3B G 1"])", "starts-differ"},
      {R"([Tigers "3"])", "other-number-of-tigers"},
      {R"([Goats "18 goats"])", "tag-not-a-number"},
      {R"([Goats "-3"])", "tag-not-a-number"},
      {R"([captures_to_win "21"])", "captures-out-of-range"},
      {"Played from BG2B/5/5/5/B3B G 1\n", "position-in-title"},
  }));
  INFO(head);
  CHECK(games_in(head + " 1. B2") == expected);
}

TEST_CASE("Goats and Tigers may name the players, even beside a changed number of goats") {
  const Record record = parse_record(R"([Goats "Sita"] [Tigers "Ram"] [Goats "18"] C3)");
  const Record again = parse_record(format_record(record));
  CHECK(again.game.goats() == 18);
  CHECK(again.tags == std::vector<Tag>{{"Goats", "Sita"}, {"Tigers", "Ram"}});
}

TEST_CASE("A notation that only Bagh-Chal has means Bagh-Chal, unless a game is named") {
  const auto [position, moves, game] = GENERATE(table<std::string, std::string, std::string>({
      {"BG2B/1G3/5/5/B3B G 2", "", "bagh-chal"},
      {"TG2T/1G3/5/5/T3T g g18 c0 mB2", "", "bagh-chal"},
      {"OBX: TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0 - #", "", "bagh-chal"},
      {"start", "1. G33", "bagh-chal"},
      {"start", "C3 {or G33}", "bagh-bakri"},
      {"TG2T/1G3/5/5/T3T g @18 c0 mB2", "", "bagh-bakri"},
  }));
  INFO(position + moves);
  const GameChoice::Reading reading = read_position(GameChoice(), position, moves).reading;
  CHECK(reading.game.name() == game);
  CHECK(reading.note.has_value() == (game == "bagh-chal"));
  const Game named = built_in_game("bagh-bakri");
  CHECK(read_position(GameChoice(named), position, moves).reading.game == named);
}

TEST_CASE("A position whose last move was a tiger's is past the opening goats") {
  const PositionReading read = read_position(GameChoice(), "TG2T/1G3/5/5/T3T g @18 c0 mA2A1 #t2");
  CHECK(read.reading.game.name() == "bagh-chal");
}

TEST_CASE("An assumed game gives way to a record's tags and to Bagh-Chal's notation") {
  const GameChoice shown = GameChoice::assuming(built_in_game("square-4x4"));
  CHECK(games_in("B2 *\n[Game \"len-choa\"] B2 *\nG22 *", shown) ==
        "square-4x4: B2 | len-choa: B2 | bagh-chal: B2");
}

TEST_CASE("Changed rules need fit only the game that is played") {
  const GameChoice four_goats(std::nullopt, {.goats = 4});
  CHECK(parse_record(R"([Game "len-choa"] B2)", four_goats).game.goats() == 4);
  CHECK(games_in("B2", four_goats) == "captures-out-of-range");
  CHECK_THAT(refusal([&] { four_goats.game(); }), has("from 1 to the 4 goats, not 5"));
}

TEST_CASE("A list of positions is a game, if each follows from the last") {
  const std::string first = "TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0 - #\n";
  const std::string second = "TGXXT/XXXXX/XXXXX/XXXXX/TXXXT t @19 c0 mB1 #g1\n";
  const std::string third = "XXTXT/XXXXX/XXXXX/XXXXX/TXXXT g @19 c1 mA1C1 #t1\n";
  const std::string game = "bagh-chal: B1 A1C1(B1)";
  CHECK(games_in(first + second + third) == game);
  CHECK(games_in("Club night\n1. " + first + "\n2. OBX: " + second + "\n3) " + third) == game);
  CHECK(games_in("B1\n" + second + "A1C1\n" + third) == game);
  CHECK(games_in(first + second + third + "\n" + first + second + third) == game + " | " + game);
  CHECK(games_in(third) == "bagh-chal: XXTXT/XXXXX/XXXXX/XXXXX/TXXXT g @19 c1: ");
  CHECK(games_in("[Game \"bagh-chal\"]\n" + first + third) == "position-does-not-follow");
  CHECK(games_in("TXQXT" + first.substr(5) + second) == "bad-letter-on-board");
}

TEST_CASE("Any game is found again from its positions, on any board") {
  check_property(100, gen::histories(gen::positions(gen::games(12)), 20), [](const LiveGame& live) {
    std::string text;
    for (const Position& position : live.positions()) {
      text += format_position(live.game(), position) + "\n";
    }
    const Record record = parse_record(text, GameChoice(live.game()));
    return record.start() == live.start() &&
           std::ranges::equal(record.moves.main_line(), live.moves());
  });
}

TEST_CASE("A semicolon opens a comment unless a move follows it, and a percent sign skips a line") {
  const std::string text =
      GENERATE(as<std::string>(),  //
               "1. C1 A1B1 ; a quiet reply\n2. A3", "C1 ; A1B1 ; A3", "1. C1; A1 - B1;; 2. A3; *",
               "% by {hand\n1. C1 A1B1\n%2. B2\n2. A3",
               "; Club night\nC1 ; (not {C3) [yet\nA1B1 ; 2 goats next\nA3",
               "C1 ; T1G1T/5/5/5/T3T t @19\nA1B1 A3");
  INFO(text);
  CHECK(games_in(text) == "bagh-chal: C1 A1B1 A3");
  const Game game = built_in_game("bagh-chal");
  CHECK(format_moves(game, parse_moves(game, game.start(), text)) == "C1 A1B1 A3");
}

TEST_CASE("A comment after a semicolon is kept, and a mistyped move is not taken for one") {
  CHECK_THAT(format_record(parse_record("1. C1 A1B1 ; a quiet reply")),
             has("A1B1 {a quiet reply}"));
  CHECK(games_in("C1 ; A1B ; A3") == "not-a-move");
}

}  // namespace
}  // namespace bagh
