// Files as PGN tools and tournament directors write them: forfeits, signs, slips and other
// encodings.

#include <algorithm>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/notation/game_file.hpp"
#include "engine/notation/list_line.hpp"
#include "engine/notation/notation.hpp"
#include "engine/records/imported_games.hpp"
#include "support/catch.hpp"
#include "support/generators.hpp"
#include "support/places.hpp"
#include "support/property.hpp"

namespace bagh {
namespace {

std::vector<RecordEntry> read_entries(const std::string& text) {
  RecordReader reader(TextInput::from_bytes(text),
                      GameChoice::assuming(built_in_game("bagh-chal")));
  std::vector<RecordEntry> entries;
  while (std::optional<RecordEntry> entry = reader.next()) {
    entries.push_back(*std::move(entry));
  }
  return entries;
}

/// The values of its tags, "@" for a position, its moves, its result, and the codes of its notes.
std::string outline_of(const RecordEntry& entry) {
  if (!entry.record) {
    return "refused";
  }
  const Record& record = *entry.record;
  std::vector<std::string> parts;
  std::ranges::transform(record.tags, std::back_inserter(parts), &Tag::value);
  parts.emplace_back(record.start() == record.game.start() ? "" : "@");
  parts.push_back(format_moves(record.game, record.moves.main_line()));
  parts.emplace_back(record.result ? name_of(*record.result) : "");
  for (const InputError& note : entry.notes) {
    parts.emplace_back(note.code());
  }
  std::erase(parts, "");
  return fmt::format("{}", fmt::join(parts, " "));
}

std::string outline_of_file(const std::string& text) {
  std::vector<std::string> outlines;
  std::ranges::transform(read_entries(text), std::back_inserter(outlines), outline_of);
  return fmt::format("{}", fmt::join(outlines, " | "));
}

TEST_CASE("No record takes the players, position or result of one that has no moves") {
  const std::string fen = "[FEN \"T3T/5/2G2/5/T3T g @19 c0\"]\n";
  const auto [text, expected] = GENERATE_COPY(table<std::string, std::string>({
      {"[Goats \"Uma\"]\n[Tigers \"Bir\"]\n\n[Goats \"Nima\"]\n[Tigers \"Kul\"]\n\n1. C1 A1B1 1-0",
       "Uma Bir | Nima Kul C1 A1B1 goats"},
      {"[Event \"a\"]\n" + fen + "\n[Event \"b\"]\n\n1. C1 A1B1 *", "a @ | b C1 A1B1"},
      {fen + fen, "@ | @"},
      {"[Game \"bagh-chal\"]\n[Result \"0-1\"]\n\n[Event \"b\"]\n[Game \"bagh-chal\"]\n\nC1",
       "tigers | b C1"},
      {"[Round \"1\"]\n\n{Forfeit}\n[Event \"b\"]\n[round \"2\"]\nC1", "1 | b 2 C1"},
      {"[Round \"1\"]\n\n[Site \"a\"]\n\n\n[Event \"b\"]\n\n[Round \"2\"]\n\n[Site \"c\"]\n\nC1",
       "1 a tags-stand-apart | b 2 c C1"},
      {"[Round \"1\"]\n\n[Event \"b\n[Round \"2\"]\nC1", "1 | refused"},
      {R"([Tigers "4"] [Goats "18"] [Tigers "Bir"] [Goats "Uma"] C1)", "Bir Uma C1"},
      {fen + "\n[Event \"b\"]\n\nC1", "b @ C1 tags-stand-apart"},
      {"T3T/5/2G2/5/T3T g @19\n\n[Event \"b\"]\nC1", "b @ C1 tags-stand-apart"},
      {"T3T/5/2G2/5/T3T g @19 ; one\nT3T/5/G4/5/T3T g @19 # two\nT3T/5/5/G4/T3T g @19",
       "@ | @ | @"},
  }));
  INFO(text);
  CHECK(outline_of_file(text) == expected);
}

TEST_CASE("Each game of a tournament keeps its own tags, whichever of them have no moves") {
  const auto tournaments = rc::gen::exec([] {
    std::string text;
    std::vector<std::string> outlines;
    for (int round = *gen::between(1, 6); round > 0; --round) {
      std::string outline;
      for (const std::string name : {"Event", "Site", "Round", "Goats", "Tigers"}) {
        if (name == "Round" || *gen::one_in(2)) {
          text += fmt::format("[{0} \"{0}{1}\"]\n", name, round);
          outline += fmt::format("{}{}{}", outline.empty() ? "" : " ", name, round);
        }
      }
      const bool played = *gen::one_in(2);
      text += played ? "\n1. C1 A1B1\n\n" : "\n";
      outlines.push_back(played ? outline + " C1 A1B1" : outline);
    }
    return std::pair(text, fmt::format("{}", fmt::join(outlines, " | ")));
  });
  check_property(200, tournaments, [](const std::pair<std::string, std::string>& file) {
    return outline_of_file(file.first) == file.second;
  });
}

TEST_CASE("A record that the first version kept with a tag twice still opens whole") {
  const Record kept = parse_record(
      "[Game \"len-choa\"]\n[Goats \"Uma\"]\n[Goats \"Nima\"]\n[Kind \"study\"]\n\n1. B2\n");
  CHECK(kept.game.name() == "len-choa");
  CHECK(outline_of_file(format_record(kept)) == "Uma Nima study B2");
}

TEST_CASE("What PGN tools ordinarily write is read") {
  const auto [text, expected] = GENERATE(table<std::string, std::string>({
      {"[Board \"2\"]\n1. C1", "2 C1"},
      {"[Game \"?\"]\n1. C1", "C1"},
      {"1. C1 A1B1 += 2. A3 N B1A1 ∓", "C1 A1B1 A3 B1A1"},
      {"1. C1+/- A1 - B1= 2. A3N! ⩲ B1A1+ (=) −+ 0-1", "C1 A1B1 A3 B1A1 tigers"},
      {"1. C1 -- 2. A3", "refused"},
      {"0. C1 A1B1 1. A3 B1B2", "C1 A1B1 A3 B1B2"},
      {"0. C1 0... A1B1 1. A3 (1. A2)\n0. C3 A1B1 1. A3\n1. D1", "C1 A1B1 A3 | C3 A1B1 A3 | D1"},
      {"[FEN \"T3T/5/2G2/5/T3T t @19\"]\n0... A1B1 1. A3", "@ A1B1 A3"},
      {"1. C1 1 - 0\n1. C1 0:1\n1. C1 0.5-0.5", "C1 goats | C1 tigers | C1 draw"},
      {"1. C1 A1B1\n# 2. A2 loses\n2. A3\n# 1-0", "C1 A1B1 A3 goats"},
  }));
  INFO(text);
  CHECK(outline_of_file(text) == expected);
}

TEST_CASE("A board's number is kept beside a board of the user's own") {
  Record record(read_game_file(source_folder() / "tests/fixtures/star.json"));
  record.set_tag("Board", "2");
  CHECK(outline_of_file(format_record(record)) == "2");
  CHECK(parse_record(format_record(record)).game == record.game);
}

TEST_CASE("A record that disagrees with itself is read, with a note") {
  const std::string five_kills = "B1 A1C1 B1 C1A1 B1 A1C1 B1 C1A1 B1 A1C1";
  const std::string thrice =
      R"([FEN "GGGGG/GGGGG/GGTGG/GXTGG/TXGGT t @0 c1"] A5B5 A4B4 B5A5 B4A4 A5B5 A4B4 B5A5 B4A4)";
  const auto [text, note] = GENERATE_COPY(table<std::string, std::string>({
      {"[Result \"goats\"] " + five_kills, "result 'goats', but the moves give 'tigers'"},
      {five_kills + " 1/2-1/2", "result 'draw', but the moves give 'tigers'"},
      {thrice + " 0-1", "result 'tigers', but the moves give 'draw'"},
      {"[Result \"1-0\"] C1 0-1", "says 'goats', but it ends with the result 'tigers'"},
      {"[PlyCount \"3\"] C1 A1B1", "says 3, but the moves come to 2"},
      {"1. C1 A1B1 4. A3 B1A1", "from 1 to 4"},
      {R"([Result "0-1"] [PlyCount "10"] )" + five_kills + " 0-1", ""},
      {thrice + " 1/2-1/2", ""},
      {"1. C1 A1B1 A3 B1A1 3. A4 (7. A2) 1-0", ""},
      {"1. C1 2... A1B1 3. A3", ""},
      {"1. C1 A1B1 3. A3 B1A1", ""},
  }));
  INFO(text);
  const std::vector<InputError> notes = read_entries(text).at(0).notes;
  REQUIRE(notes.size() == (note.empty() ? 0 : 1));
  for (const InputError& each : notes) {
    CHECK_THAT(each.what(), has(note));
  }
}

TEST_CASE("A line that is not UTF-8 is named in a note on its own record, and none is guessed") {
  const ImportedGames imported = import_games(
      "\n[Round \"1\"]\n\n[Goats \"Zo\xEB\"]\n[Round \"2\"]\nC1 *\nCaf\xE9\n[Goats \"Zoë\"]\nC1",
      GameChoice());
  REQUIRE(imported.entries.size() == 3);
  CHECK(imported.entries[0].notes.empty());
  CHECK_THAT(imported.entries[1].notes.at(0).what(), has("line 4") && has("as UTF-8"));
  CHECK_THAT(imported.entries[2].notes.at(0).what(), has("line 7"));
  const Record& record = imported.entries[1].record.value();
  CHECK(record.tag("Goats") == "Zo\\xeb");
  CHECK(parse_record(format_record(record)).tags == record.tags);
}

TEST_CASE("No game is claimed for a record that names none and has no move or position") {
  Record forfeit = parse_record(R"([Goats "Uma"] [Result "1-0"])");
  CHECK(format_record(forfeit) == "[Goats \"Uma\"]\n[Result \"goats\"]\n\n*\n");
  CHECK_FALSE(parse_record(format_record(parse_record(R"([SetUp "0"])"))).has_game());
  CHECK(parse_record(R"([Game "bagh-bakri"] *)").has_game());
  CHECK(parse_record(R"([Event "a"] *)", GameChoice(built_in_game("len-choa"))).has_game());
  forfeit.moves.add(forfeit.game, MoveTree::root, parse_move(forfeit.game, forfeit.start(), "C3"));
  CHECK_THAT(format_record(forfeit), has("[Game \"bagh-bakri\"]"));
}

TEST_CASE("A record with an illegal move leaves its result, and the moves before it") {
  const RecordEntry entry =
      import_games("[Goats \"Uma\"] 1. C1 A1B1 2. A3 B1B5 3. A2 1-0", GameChoice()).entries.at(0);
  CHECK_FALSE(entry.record);
  CHECK_THAT(entry.error.value().what(), has("move 2... B1B5"));
  CHECK(entry.broken.value().result == Winner::goats);
  CHECK(format_record(entry.broken->before_mistake) ==
        "[Game \"bagh-chal\"]\n[Goats \"Uma\"]\n\n1. C1 A1B1 2. A3\n");
  CHECK_THAT(refusal([] { import_games("1. A1 1-0", GameChoice()); }), has("taken by a tiger"));
}

TEST_CASE("A list may have comments and numbers, which OBX's own fields are not") {
  for (const char* line : {"", "\u00A0", "# openings", " ; a note", "% a note", "// a note"}) {
    CHECK(is_blank_or_comment(line));
  }
  const std::string position = "T3T/5/2G2/5/T3T t @19 c0 mC3 #g1";
  CHECK_FALSE(is_blank_or_comment(position));
  for (const char* note : {"", " ; a note", " # a note", " {a note}", " // a note"}) {
    CHECK(listed_position("12. " + position + note) == position);
  }
}

}  // namespace
}  // namespace bagh
