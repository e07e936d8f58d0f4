#include "engine/notation/game_file.hpp"

#include <fmt/format.h>

#include "engine/notation/catalog.hpp"
#include "support/catch.hpp"
#include "support/generators.hpp"
#include "support/places.hpp"
#include "support/property.hpp"

namespace bagh {
namespace {

std::string star_file() {
  return bytes_of(source_folder() / "tests/fixtures/star.json");
}

}  // namespace

TEST_CASE("Games are found by their names, however those are spelt") {
  const auto [spelling, name] = GENERATE(table<std::string, std::string>({
      {"baghchal", "bagh-chal"},
      {"Bagh Chal", "bagh-chal"},
      {"BAAGH-CHAAL", "bagh-chal"},
      {"Adu Puli Aatam", "aadu-puli-aatam"},
      {"aadu puli attam", "aadu-puli-aatam"},
      {"Aadu Huli", "adu-huli"},
      {"Bagha Chheli", "bagh-bakri"},
      {"Sher Bakar", "bagh-bakri"},
      {"Bagh Bandi", "bagh-bakri"},
      {"Puli Meka", "aadu-puli-aatam"},
      {"Puli Joodam", "aadu-puli-aatam"},
      {"Lambs and Tigers", "aadu-puli-aatam"},
      {"ஆடு புலி ஆட்டம்", "aadu-puli-aatam"},
      {"పులి-మేక", "aadu-puli-aatam"},
      {"Tigers & Goats", "bagh-chal"},
      {"Bāgh Chāl", "bagh-chal"},
      {"बाघ चाल", "bagh-chal"},
      {"बाघ\u200Cचाल", "bagh-chal"},
      {"बाघ-बकरी", "bagh-bakri"},
      {"ಆಡು ಹುಲಿ ಆಟ", "adu-huli"},
      {"LenChoa", "len-choa"},
      {"square 4x4", "square-4x4"},
  }));
  CHECK(load_game(spelling).name() == name);
}

TEST_CASE("No name of one game finds another") {
  for (const CatalogEntry& entry : catalog()) {
    CHECK(built_in_game(entry.name).name() == entry.name);
    CHECK(built_in_game(entry.title).name() == entry.name);
    for (const std::string_view name : entry.other_names) {
      CHECK(built_in_game(name).name() == entry.name);
    }
  }
}

TEST_CASE("An unknown name gets the nearest ones") {
  CHECK_THAT(refusal([] { load_game("len-chao"); }), has("did you mean len-choa?"));
  CHECK_THAT(refusal([] { load_game("chess"); }), has("the games are bagh-bakri, bagh-chal"));
  CHECK_THAT(refusal([] { load_game("no/such.json"); }), has("no/such.json"));
}

TEST_CASE("A game file reads back as it is written") {
  check_property(100, gen::games(32), [](const Game& game) {
    return parse_game(format_game(game)) == game &&
           parse_game(format_game_on_one_line(game)) == game;
  });
}

TEST_CASE("The game file of the first release opens, with its five-fold symmetry") {
  const Game star = parse_game(star_file());
  CHECK(star.board().size() == 10);
  CHECK(star.board().symmetries().size() == 10);
  CHECK(star.goats() == 4);
  CHECK(star.captures_to_win() == 2);
}

TEST_CASE("A game file saved on Windows, or as UTF-16, is the same game") {
  std::string windows = "\xEF\xBB\xBF";
  std::string wide = "\xFF\xFE";
  for (const char c : star_file()) {
    windows += c == '\n' ? "\r\n" : std::string(1, c);
    wide += {c, '\0'};
  }
  const ScratchFolder folder;
  CHECK(read_game_file(folder.write("windows", windows)) == parse_game(star_file()));
  CHECK(read_game_file(folder.write("wide", wide)) == parse_game(star_file()));
}

TEST_CASE("A mistake in a game file is named with its place") {
  const auto [right, wrong, message] = GENERATE(table<std::string, std::string, std::string>({
      {R"("C2", "D2"])", R"("C2", "Z9"])", "lines, line 1, point 4: unknown point 'Z9'"},
      {R"("C2", "D2"])", R"("C2", "A2"])", "lines, line 1, point 4: A2 is repeated"},
      {R"("name": "B2")", R"("name": "A2")", "points, point 3: A2 is repeated"},
      {R"("points": [)", R"("points": [{"name": "Z1", "x": 7, "y": 7},)",
       "points, point 1: Z1 is on no line"},
      {R"("goats": 4)", R"("goats": 10)", "more pieces than points: 1 tiger and 10 goats on 10"},
      {R"("goats": 4)", R"("goat": 4)", "unknown field 'goat'; did you mean 'goats'?"},
      {R"("goats": 4)", R"("goats": "4")", "goats: expected a number"},
      {R"("goats": 4)", R"("goats": 4.5)", "goats: expected a whole number"},
      {R"("goats": 4,)", R"("goats": 4, "goats": 5,)", "'goats' is given twice"},
      {R"("goats": 4,)", "", "the field 'goats' is missing"},
      {R"("goats": 4,)", R"("goats": 4)", "line 5"},
      {R"("captures_to_win": 2)", R"("captures_to_win": 5)", "from 1 to the 4 goats, not 5"},
      {R"("x": -95, "y": -31)", R"("x": 0, "y": -100)", "A2 is drawn on top of A1"},
      {R"("star")", R"("\u001b[31m")", "name: expected 1 to 200 bytes of text"},
      {R"(["A1"])", std::string(100'000, '['), "nested deeper"},
      {"{", "{" + std::string(max_game_file_bytes, ' '), "at most 1.0 MB"},
  }));
  std::string text = star_file();
  text.replace(text.find(right), right.size(), wrong);
  CHECK_THAT(refusal([&] { parse_game(text); }), has(message));
}

TEST_CASE("A board with more than 128 symmetries is refused") {
  const auto hub_with = [](int spokes) {
    std::vector<Place> places{{"A0", 0, 0}};
    std::vector<Line> lines;
    for (int i = 1; i <= spokes; ++i) {
      places.push_back({fmt::format("A{}", i), 1.0 * i, 1});
      lines.push_back({point_at(0), point_at(i)});
    }
    return Board(places, lines);
  };
  CHECK(hub_with(5).symmetries().size() == 120);
  CHECK_THAT(refusal([&] { hub_with(6); }), has("128"));
  CHECK_THAT(refusal([&] { hub_with(31); }), has("128"));
}

}  // namespace bagh
