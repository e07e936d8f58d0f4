#include "bindings/web/base64.hpp"
#include "bindings/web/page.hpp"

namespace bagh::web {
namespace {

json facts_of(const json& failure) {
  return failure.value("/words/facts/Clause/facts"_json_pointer, json::object());
}

std::string base64_of(std::string_view bytes) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
    const auto byte = [&](std::size_t at) {
      return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0U;
    };
    text += digits[((byte(bit / 8) * 256 + byte(bit / 8 + 1)) >> (10 - bit % 8)) % 64];
  }
  return text;
}

json file_of(std::string_view bytes) {
  return {{"base64", base64_of(bytes)}, {"game", "bagh-chal"}};
}

TEST_CASE("the page's games are the built-in ones, and those with the same rules share a key") {
  const json games = Page().answer("games", json::object());
  CHECK(said(games[0]["title"]) == "Bagh-Bakri");
  CHECK(games[1]["name"] == "bagh-chal");
  CHECK(games[1]["built_in"] == true);
  CHECK(games[1]["points"].size() == 25);
  CHECK(games[1]["points"][7]["name"] == "C2");
  CHECK(games[1]["captures_to_win"] == 5);
  CHECK(games[0]["rules"] == games[1]["rules"]);
  CHECK(games[0]["rules"] != games[2]["rules"]);
}

TEST_CASE("the Orissa game has the pack of Bagh-Bakri, and a game with piles has other rules") {
  Page page;
  const auto line_of = [&](const char* name) {
    return page.answer("line", {{"record", page.answer("compose", {{"game", name}})}});
  };
  const json usual = line_of("bagh-bakri")["game"];
  CHECK(line_of("orissa-four-tigers")["game"]["rules"] == usual["rules"]);
  CHECK(usual["has_piles"] == false);

  const json piled = line_of("sher-bakar-piles");
  CHECK(piled["game"]["rules"] != usual["rules"]);
  CHECK(piled["game"]["has_piles"] == true);
  CHECK(piled["game"]["shed_at_start"] == 0);
  CHECK(piled["start"]["piles"][3] == R"({"point": 18, "height": 4})"_json);
}

TEST_CASE("a link becomes a record, whose line has each move and position") {
  Page page;
  const json record = page.answer("compose", {{"game", "bagh-chal"}, {"moves", "b1 a1c1"}});
  CHECK(record == "[Game \"bagh-chal\"]\n\n1. B1 A1C1(B1)\n");
  const json line = page.answer("line", {{"record", record}});
  CHECK(line["from_start"] == true);
  CHECK(line["steps"][0]["move"] ==
        R"({"text": "B1", "from": null, "to": 1, "victim": null})"_json);
  CHECK(line["steps"][1]["move"]["victim"] == 1);
  CHECK(line["steps"][1]["number"] == "1...");
  CHECK(line["steps"][1]["position"] == R"({"text": "XXTXT/XXXXX/XXXXX/XXXXX/TXXXT g @19 c1",
    "to_move": "goats", "tigers": [2, 4, 20, 24], "goats": [], "trapped": [], "shed": 19,
    "killed": 1, "piles": []})"_json);

  const json later = page.answer(
      "compose", {{"game", "bagh-chal"}, {"position", line["steps"][1]["position"]["text"]}});
  CHECK(page.answer("line", {{"record", later}})["from_start"] == false);
}

TEST_CASE("a link's game is never a path, and a bad link's failure has its code and facts") {
  Page page;
  const json path = page.failure("compose", {{"game", source_folder() / "games/len-choa.json"}});
  CHECK(path["code"] == "unknown-game");

  const json taken = page.failure("compose", {{"game", "bagh-chal"}, {"moves", "A1"}});
  CHECK(taken["kind"] == "input");
  CHECK(facts_of(taken)["cause"] == R"({"key": "error.taken-by-tiger",
    "facts": {"point": "A1"}, "english": "A1 is taken by a tiger"})"_json);
}

TEST_CASE("base 64 is read with its padding or without, and other characters are refused") {
  CHECK(from_base64("Zm9vYg==") == "foob");
  CHECK(from_base64("Zm9vYmE") == "fooba");
  CHECK(from_base64("/+8A") == std::string("\xff\xef\0", 3));
  CHECK(from_base64("") == "");
  CHECK_FALSE(from_base64("Zm=9v"));
}

TEST_CASE("a mistake in a file spoils only its own record") {
  const json read = Page().answer(
      "read", file_of("[Event \"<b>\"]\n[Result \"tigers\"]\n\n1. C3 A1B1\n\n"
                      "[Event \"two\"]\n\n1. A1\n\n"
                      "[Mode \"goat\"]\n[Level \"casual\"]\n[WantedLevel \"perfect\"]\n\n1. C3\n"));
  REQUIRE(read["records"].size() == 2);
  CHECK(read["records"][0]["title"] == "<b>");
  CHECK(said(read["records"][0]["game_title"]) == "Bagh-Chal");
  CHECK(read["records"][0]["winner"] == "tigers");
  CHECK(read["records"][0]["plies"] == 2);
  CHECK(read["records"][0]["seats"].is_null());
  CHECK(read["records"][0]["playable"] == false);
  CHECK(said(read["records"][1]["seats"]) == "You are the goats · Casual");
  CHECK(read["records"][1]["playable"] == true);
  REQUIRE(read["refused"].size() == 1);
  CHECK(facts_of(read["refused"][0])["record"] == 2);
}

TEST_CASE("the page gets a file's notes, the moves before a mistake, and no game for a forfeit") {
  const json read =
      Page().answer("read", file_of("1. C3 A1B1 2. C3 0-1\n[Goats \"Zo\xEB\"]\n1-0\n"));
  CHECK(read["refused"].at(0)["before"]["record"] == "[Game \"bagh-chal\"]\n\n1. C3 A1B1\n");
  CHECK(facts_of(read["notes"].at(0))["record"] == 2);
  CHECK(facts_of(read["notes"].at(0))["cause"]["key"] == "error.line-not-utf8");
  CHECK(read["records"].at(0)["game_title"].is_null());
}

TEST_CASE("a file may be UTF-16 or no Unicode at all, and one with no record is refused") {
  Page page;
  const std::string utf16(
      "\xff\xfe"
      "1\0.\0 \0C\0"
      "3\0\n\0",
      14);
  CHECK(page.answer("read", file_of(utf16))["records"][0]["plies"] == 1);
  CHECK(page.answer("read", file_of("[Event \"caf\xe9\"]\n\n1. C3\n"))["records"].size() == 1);
  CHECK(page.failure("read", file_of(""))["kind"] == "input");
}

TEST_CASE("the page is told of a file with more records than are listed") {
  std::string many;
  for (int i = 0; i < 1001; ++i) {
    many += "[Event \"x\"]\n\n1. C3\n\n";
  }
  const json read = Page().answer("read", file_of(many));
  CHECK(read["records"].size() == 1000);
  CHECK(read["refused"].at(0)["code"] == "too-many-records");
}

TEST_CASE("a record that is too long for the page is refused, and the rest of its file is read") {
  const std::string wordy = "[Event \"x\"]\n\n1. C3 {" + std::string(200'000, 'x') + "}\n\n";
  Page page;
  CHECK_THAT(page.failure("line", {{"record", wordy}})["english"].get<std::string>(),
             has("limit of 200,000 bytes"));
  const json read = page.answer("read", file_of("[Event \"y\"]\n\n1. C3\n\n" + wordy));
  CHECK(read["records"].size() == 1);
  CHECK(facts_of(read["refused"].at(0))["record"] == 2);
}

TEST_CASE("the lessons show a kill, and tigers that are all trapped") {
  const json lessons =
      Page().answer("lessons", {{"record", "[Game \"bagh-chal\"]\n\n*"}})["lessons"];
  REQUIRE(lessons.size() == 7);
  CHECK(lessons[2]["moves"][0]["text"] == "A1C1(B1)");
  CHECK(said(lessons[3]["heading"]) == "4. Goats trap");
  CHECK(lessons[3]["position"]["trapped"] == json{0, 4, 20, 24});
}

TEST_CASE("a request that is not as the protocol says is refused, by the name of its field") {
  Page page;
  const json record = "[Game \"bagh-chal\"]\n\n1. C3";
  const auto field = [&](const std::string& name, const json& request) {
    return facts_of(page.failure(name, request))["field"];
  };
  const auto varied = [&](const json& move) {
    return field("vary", {{"record", record}, {"ply", 1}, {"moves", json::array({move})}});
  };
  CHECK(field("solve", json::object()) == "name");
  CHECK(field("line", 7) == "request");
  CHECK(field("line", {{"record", 7}}) == "record");
  CHECK(field("read", {{"base64", "?"}, {"game", "len-choa"}}) == "base64");
  for (const json& ply : {json(2), json(-1), json(0.5), json("1"), json()}) {
    CHECK(field("explore", {{"record", record}, {"ply", ply}}) == "ply");
  }
  CHECK(varied({{"from", 0}, {"to", 25}}) == "to");
  CHECK(varied({{"from", 255}, {"to", 1}}) == "from");
  CHECK(page.failure("vary", {{"record", record},
                              {"ply", 1},
                              {"moves", json::parse(R"([{"from": 0, "to": 1}])")}})
            .is_null());
  CHECK_THAT(Engine(nullptr).call("line", "{"), has("bad-request"));
}

}  // namespace
}  // namespace bagh::web
