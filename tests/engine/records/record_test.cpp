#include "engine/records/record.hpp"

#include <algorithm>
#include <array>

#include "engine/notation/notation.hpp"
#include "engine/records/record_reader.hpp"
#include "engine/rules/moves.hpp"
#include "support/catch.hpp"
#include "support/generators.hpp"
#include "support/places.hpp"
#include "support/property.hpp"

namespace bagh {
namespace {

std::vector<RecordEntry> entries_in(const std::string& bytes,
                                    const GameChoice& games = GameChoice()) {
  RecordReader reader(TextInput::from_bytes(bytes), games);
  std::vector<RecordEntry> entries;
  while (std::optional<RecordEntry> entry = reader.next()) {
    entries.push_back(*std::move(entry));
  }
  return entries;
}

/// Each record's main line or error, set off by bars.
std::string lines_in(const std::string& bytes) {
  std::string text;
  for (const RecordEntry& entry : entries_in(bytes)) {
    text += text.empty() ? "" : " | ";
    text += entry.record ? format_moves(entry.record->game, entry.record->moves.main_line())
                         : entry.error->what();
  }
  return text;
}

std::string repeated(const std::string& text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) {
    all += text;
  }
  return all;
}

bool same_moves(const MoveTree& a, NodeId in_a, const MoveTree& b, NodeId in_b) {
  return a[in_a].position == b[in_b].position && a[in_a].mark == b[in_b].mark &&
         a[in_a].comment == b[in_b].comment &&
         std::ranges::equal(a[in_a].children, b[in_b].children,
                            [&](NodeId x, NodeId y) { return same_moves(a, x, b, y); });
}

TEST_CASE("A record reads the same however it was typed or saved") {
  const std::string text =
      GENERATE(as<std::string>(),  //
               "1. B1 A1C1(B1) 2. C3 C1B1", "B1 A1C1 C3 C1B1", "1.b1 a1xc1 2.c3 c1-b1",
               "1) B1, A1 x C1; 2) C3, C1 - B1.", "1 B1 A1C1 (B1)\n2 C3 C1 -\nB1",
               "1. mB1 1... mA1C1 2. mC3 2. ... mC1B1 *", "1. G12 Bx1113 2. G33 B1312 # 1-0",
               "1. g12 bx1113\r\n2. g33 b1312# 1/2-1/2\r\n",
               "\uFEFFClub night (round 1) {board 2\n\n1. B1 A1C1\n2. C3 C1B1",
               "1. Spring cup\n2024\n1. B1 A1C1 2. C3 C1B1 0-1\nSaved at noon",
               "# Games\n[game \u201CBagh Chal\u201D]\n\nB1 A1C1 C3 C1B1",
               "[Game bagh-chal]\n\n[Round 1]\n\nB1 A1C1 C3 C1B1",
               "1.\u00A0B1 A1\u00D7C1 2.\u00A0C3 C1\u2013B1 \u00BD\u2013\u00BD",
               "1. B1?? {bad,\n1. C3 holds} (1. C3 A1B1) A1C1! $1 2. C3 C1B1",
               "1. B1 (1. B1 E1D1) 1... A1C1 2. C3 C1B1", "\"1. B1 A1C1 2. C3 C1B1\"");
  INFO(text);
  CHECK(lines_in(text) == "B1 A1C1(B1) C3 C1B1");
}

TEST_CASE("A record saved as UTF-16 is read, and without its mark is refused by name") {
  std::string wide;
  for (const char c : std::string("1. C3 A1B1\r\n")) {
    wide += {c, '\0'};
  }
  CHECK(lines_in("\xFF\xFE" + wide) == "C3 A1B1");
  CHECK_THAT(refusal([&] { lines_in(wide); }), has("UTF-8"));
}

TEST_CASE("A new record starts at tags, after a result, or where the numbers start again") {
  const std::string text =
      GENERATE(as<std::string>(),  //
               "C3 A1B1\n[Event \"x\"]\nD3 A1A2", "C3 A1B1 1-0 {by time} D3 A1A2 0-1",
               "1. C3 A1B1 1. D3 A1A2", "Game 1\n1. C3 A1B1\nGame 2\n1. D3 A1A2",
               "C3 A1B1 *\n\nThe C3 line again\nD3 A1A2");
  INFO(text);
  CHECK(lines_in(text) == "C3 A1B1 | D3 A1A2");
}

TEST_CASE("A mistake is named with its record and move, and the other records are read") {
  const auto [text, reason] = GENERATE(table<std::string, std::string>({
      {"1. B1 A1C2", "move 1... A1C2: A1 and C2 are not on one line"},
      {"1. G33 junk", "move 1...: 'junk' is not a move"},
      {"1. junk", "move 1.: 'junk' is not a move"},
      {"1. C3 A1B1\njunk\n2. D3", "move 2.: 'junk' is not a move"},
      {"1. C3 A1B1\nD33x B1A1", "'D33x' is not a move"},
      {"1. C3 33 A1B1", "'33' is not a move"},
      {"1. C3 (1. A1) A1B1", "move 1. A1 (in a variation)"},
      {"1. C3 (1. D3 A1B1", "after move 1. C3: a variation is not closed"},
      {"1. C3 ) A1B1", "')' closes no variation"},
      {"1. C3 {never closed", "a comment is not closed"},
      {"1. C3 1-0 junk", "'junk' comes after the result"},
      {"5. C3 A1B1", "its first move has the number '5'"},
      {"[Position \"TTTTT\"]", "the Position tag"},
      {"[Captures \"many\"]", "the Captures tag: 'many' is not a number"},
      {"[Board \"{\"]", "the Board tag"},
      {"[Event \"open\n1. C3", "does not end with"},
      {"B1 A1C1 B1 C1A1 B1 A1C1 B1 C1A1 B1 A1C1 C3", "move 6. C3"},
  }));
  INFO(text);
  const std::string tag = "\n\n[Game \"bagh-chal\"]\n";
  const std::vector<RecordEntry> entries = entries_in(tag + "C3" + tag + text + tag + "D3");
  REQUIRE(entries.size() == 3);
  CHECK(entries[0].record.has_value());
  CHECK_THAT(entries[1].error.value().what(), has("record 2: ") && has(reason));
  CHECK(entries[2].record.has_value());
}

TEST_CASE("Words that never come to a move are refused, and a Game tag is never a path") {
  CHECK_THAT(lines_in("Dear diary"), has("'Dear diary' does not start with a tag or a move"));
  CHECK_THAT(refusal([] { parse_record(" \n"); }), has("no record"));
  const std::string file = (source_folder() / "games/len-choa.json").string();
  CHECK_THAT(lines_in("[Game \"" + file + "\"]"), has("unknown game"));
}

TEST_CASE("The user's game comes first, then the record's, then the one that fits") {
  CHECK(parse_record("B1 C1 D1 A2 A1B2").game.name() == "bagh-bakri");
  CHECK(parse_record("C3 A1B1").game.name() == "bagh-chal");
  CHECK(entries_in("C3 A1B1").front().notes.at(0).is(read_by_opening));
  CHECK_THAT(lines_in("[Game \"bagh-bakri\"] C3 A1B1"), has("move 2. A1B1"));
  const GameChoice asked(built_in_game("len-choa"), {.captures_to_win = 2});
  const Record record = parse_record(R"([Game "bagh-chal"] [Goats "5"] [Captures "1"] B2)", asked);
  CHECK(record.game == built_in_game("len-choa").with({.goats = 5, .captures_to_win = 2}));
}

TEST_CASE("A result is read from its tag or from the end of the moves") {
  CHECK(parse_record("1. G33 # 1-0").result == Winner::goats);
  CHECK(parse_record("1. G33 # 0-1").result == Winner::tigers);
  CHECK(parse_record("[Result \"Draw\"] C3").result == Winner::draw);
  CHECK_FALSE(parse_record("[Result \"*\"] C3 *").result.has_value());
  CHECK(parse_record("[Result \"rain\"] C3").tag("result") == "rain");
}

/// With variations, marks, comments and a tag, whose texts look like a record's own signs.
Record draw_record() {
  const auto texts = rc::gen::elementOf(
      std::vector<std::string>{"", "a } b \\", R"("] [Game "x"])", "1. ( {", "बाघ \u2014 1-0"});
  const auto games =
      rc::gen::oneOf(gen::games(12), rc::gen::just(built_in_game("bagh-bakri").with({.goats = 9})));
  const Situation start = *rc::gen::oneOf(gen::starts(games), gen::positions(games));
  Record record(start.game, start.position);
  record.set_tag("Event", *texts);
  record.result = *gen::one_in(2) ? std::optional(Winner::goats) : std::nullopt;
  std::vector<NodeId> nodes{MoveTree::root};
  for (int left = *gen::between(0, 60); left > 0; --left) {
    const NodeId from = *gen::one_in(3) ? *rc::gen::elementOf(nodes) : nodes.back();
    const std::vector<Move> moves = legal_moves(record.game, record.moves[from].position);
    if (!moves.empty()) {
      nodes.push_back(record.moves.add(record.game, from, *rc::gen::elementOf(moves)));
      record.moves.set_mark(nodes.back(), *gen::one_in(4) ? "?!" : "");
    }
    record.moves.set_comment(from, *texts);
  }
  return record;
}

TEST_CASE("Any record reads back as it was written, on any board") {
  check_property(150, rc::gen::exec([] { return draw_record(); }), [](const Record& record) {
    const std::vector<RecordEntry> entries = entries_in(repeated(format_record(record) + "\n", 2));
    return entries.size() == 2 && std::ranges::all_of(entries, [&](const RecordEntry& entry) {
             const std::optional<Record>& read = entry.record;
             return read && read->game == record.game && read->tags == record.tags &&
                    read->result == record.result &&
                    same_moves(read->moves, MoveTree::root, record.moves, MoveTree::root);
           });
  });
}

TEST_CASE("A title and a result that is not understood are kept, however often they are saved") {
  const std::string saved = format_record(parse_record("Club night\n[Result \"put off\"]\nB1"));
  CHECK_THAT(saved, has("[Title \"Club night\"]\n[Result \"put off\"]\n"));
  CHECK(format_record(parse_record(saved)) == saved);
}

TEST_CASE("A record is written with its numbers, marks, comments and variations") {
  Record record = parse_record("c3 a1b1 (a1a2 d3) d3?? {two\nlines} b1a1");
  record.set_tag("Event", "a\nb\x1b");
  CHECK(format_record(record) ==
        "[Game \"bagh-chal\"]\n[Event \"a\\\\x0ab\\\\x1b\"]\n\n"
        "1. C3 A1B1 (1... A1A2 2. D3) 2. D3?? {two lines} 2... B1A1\n");
}

TEST_CASE("A variation can be made the main line, or cut off") {
  Record record = parse_record("C3 A1B1 (A1A2 D3 (D4)) D3");
  MoveTree& tree = record.moves;
  const NodeId variation = tree[tree[MoveTree::root].children[0]].children[1];
  tree.promote(tree[variation].children[1]);
  CHECK(format_moves(record.game, tree.main_line()) == "C3 A1A2 D4");
  tree.remove(variation);
  CHECK(format_moves(record.game, tree.main_line()) == "C3 A1B1 D3");
}

TEST_CASE("Records within the limits are read, and those past them are refused") {
  const auto nested = [](int depth) {
    return "C3 " + repeated("(D3 ", depth) + repeated(")", depth);
  };
  CHECK(lines_in(nested(max_variation_depth)) == "C3");
  CHECK_THAT(lines_in(nested(max_variation_depth + 1)), has("more than 100 deep"));

  CHECK(lines_in("C3 " + repeated("{a} ", 200'000)) == "C3");
  CHECK(lines_in("1. C3 " + repeated("{abcdefg} ", 130'000) + "\n1. D3") ==
        "record 1: a line of it is longer than the limit of 1,000,000 bytes | D3");
  CHECK(lines_in("1. C3 " + repeated("{" + std::string(900'000, 'a') + "}\n", 23) + "1. D3") ==
        "record 1: it is longer than the limit of 20,000,000 bytes | D3");
  CHECK_THAT(lines_in("1. C3 " + repeated(repeated("{}", 1'000) + "\n", 1'000) + "1. D3"),
             has("more than the limit of 1,000,000 moves") && has("| D3"));
}

TEST_CASE("A long annotated record is read back, and one that could not be is not written") {
  Record record = parse_record(R"([Position "GGGGG/GGGGG/GGTGG/GXTGG/TXGGT t @0 c1"] A5B5 )" +
                               repeated("A4B4 B5A5 B4A4 A5B5 ", 3'500));
  for (const NodeId node : record.moves.path_to(record.moves.end_of_line())) {
    record.moves.set_comment(node, std::string(100, 'a'));
  }
  CHECK(parse_record(format_record(record)).moves.main_line().size() == 14'001);

  record.moves.set_comment(MoveTree::root, std::string(max_record_line_bytes, 'a'));
  CHECK_THAT(refusal([&] { format_record(record); }), has("could not be read back"));
}

TEST_CASE("A list of moves may be written as a record's are") {
  const Game game = built_in_game("bagh-chal");
  const auto read = [&](std::string_view text) {
    return format_moves(game, parse_moves(game, game.start(), text));
  };
  CHECK(read("").empty());
  CHECK(read("1. C3, A1 - B1\n2. G11 B1213 # 1-0") == "C3 A1B1 A1 B1C1");
  CHECK_THAT(refusal([&] { read("C3 A1B1 C3"); }), has("move 2. C3: "));
  CHECK_THAT(refusal([&] { read("C3 1-0 A1B1"); }), has("'A1B1' comes after the result"));
}

TEST_CASE("Ten published games are read, and end as their tags say") {
  const std::filesystem::path file = source_folder() / "../shared/records/mcts-games.txt";
  if (!exists(file)) {
    SKIP("this test needs " + file.string());
  }
  const std::vector<RecordEntry> entries = entries_in(bytes_of(file));
  CHECK(entries.size() == 10);
  for (const RecordEntry& entry : entries) {
    const Record& record = entry.record.value();
    const std::optional<Ending> ending =
        ending_of(record.game, record.moves[record.moves.end_of_line()].position);
    CHECK(record.result == (ending ? as_winner(winner_of(*ending)) : Winner::draw));
  }
}

TEST_CASE("The stored records of the first version still open") {
  const std::vector<RecordEntry> entries =
      entries_in(bytes_of(source_folder() / "tests/fixtures/record.txt"));
  REQUIRE(entries.size() == 2);
  const Record& first = entries[0].record.value();
  CHECK(first.game == built_in_game("bagh-chal").with({18, 3, 2}));
  CHECK(first.tag("Event") == "A \"friendly\" game");
  CHECK(first.result == Winner::tigers);
  CHECK(format_position(first.game, first.moves[first.moves.end_of_line()].position) ==
        "XXTXT/XXXXX/XXGXX/XXXXX/TXXXT g @14 c3");
  const Record& second = entries[1].record.value();
  CHECK(format_position(second.game, second.moves[second.moves.end_of_line()].position) ==
        "TGGX t @0 c0");
}

}  // namespace
}  // namespace bagh
