#include "bindings/web/calls.hpp"
#include "bindings/web/page.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/notation.hpp"
#include "engine/players/player.hpp"
#include "support/plain_solver.hpp"

namespace bagh::web {
namespace {

Record bagh_chal_at(std::string_view position = "start") {
  const Game game = built_in_game("bagh-chal");
  return {game, parse_position(game, position)};
}

json level_met_in(Page& page, const json& play) {
  return page.answer("summarise", record_in(play))["seats"]["facts"]["level"]["key"];
}

TEST_CASE("against the page's computer, undo and redo go by the person's turns") {
  Page page;
  const json start = page.begin(bagh_chal_at(), "goats", "beginner");
  CHECK(start["can_undo"] == false);
  CHECK(start["legal"].size() == 21);
  CHECK(page.failure("play", Page::request_to(start, "reply", {{"seed", 1}}))["kind"] == "input");

  const json placed = page.act(start, "move", {{"from", nullptr}, {"to", 12}});
  CHECK(placed["is_computers_turn"] == true);
  CHECK(page.failure("play", Page::request_to(placed, "move", placed["legal"][0]))["code"] ==
        "computers-turn");
  const json replied = page.reply(placed);
  const json undone = page.act(replied, "undo");
  CHECK(undone["saved"]["record"] == start["saved"]["record"]);
  CHECK(undone["saved"]["undone"] == json{"C3", replied["last_move"]["text"]});
  CHECK(page.act(undone, "redo") == replied);
  CHECK(page.act(undone, "move", {{"to", 11}})["can_redo"] == false);
  CHECK_THAT(replied["saved"]["record"].get<std::string>(), has("[Date \"2020-02-02 10:00\"]"));
}

TEST_CASE("a resignation on the page is taken back without losing what could be redone") {
  Page page;
  const json placed = page.act(page.begin(bagh_chal_at(), nullptr, "club"), "move", {{"to", 12}});
  const json resigned = page.act(page.act(placed, "undo"), "resign", {{"side", "goats"}});
  CHECK(said(resigned["result"]["cause"]) == "The goats resigned.");
  CHECK(resigned["legal"].empty());
  CHECK(page.failure("play", Page::request_to(resigned, "move", {{"to", 12}}))["code"] ==
        "over-by-resignation");
  CHECK(page.act(page.act(resigned, "undo"), "redo") == placed);
}

TEST_CASE("the page is told that a position has stood twice, and the third time is a draw") {
  Page page;
  json play = page.begin(bagh_chal_at("TXGGT/GGGGG/GGGGG/GGGGX/TGGGT t @0 c1"), nullptr, "club");
  const std::vector<std::pair<int, int>> shuffle{{0, 1}, {18, 19}, {1, 0}, {19, 18}};
  for (int ply = 0; ply < 8; ++ply) {
    CHECK((play["prompt"]["detail"]["key"] == "play.stood-twice") == (ply >= 4));
    play =
        page.act(play, "move", {{"from", shuffle[ply % 4].first}, {"to", shuffle[ply % 4].second}});
  }
  CHECK(said(play["result"]["cause"]) == "The same position has stood three times.");
}

TEST_CASE("under the ban the page offers no move that repeats, in play or in the explorer") {
  Page page;
  Record record = bagh_chal_at("TXGGT/GGGGG/GGGGG/GGGGX/TGGGT t @0 c1");
  record.repetition = Repetition::ban;
  json play = page.begin(record, nullptr, "club");
  for (const auto& [from, to] : {std::pair{0, 1}, std::pair{18, 19}, std::pair{1, 0}}) {
    play = page.act(play, "move", {{"from", from}, {"to", to}});
  }
  const json back{{"from", 19}, {"to", 18}};
  json moment = record_in(play);
  moment["ply"] = 3;
  CHECK_THAT(play["legal"].dump(), has("C4D4") && !has("E4D4"));
  CHECK_THAT(page.answer("explore", moment).dump(), has("C4D4") && !has("E4D4"));
  CHECK(page.failure("play", Page::request_to(play, "move", back))["code"] ==
        "repetition-is-banned");
  moment["moves"] = json::array({back});
  CHECK(page.failure("vary", moment)["code"] == "repetition-is-banned");
}

TEST_CASE("a game on the page is against perfect only if perfect made every reply") {
  Page page;
  const json waiting = page.begin(Record(star_game()), "tigers", "perfect");
  CHECK(waiting["playing_level"] == "casual");
  CHECK(level_met_in(page, waiting) == "level.casual");
  const json stood_in = page.reply(waiting);

  const json rules = page.open_star_pack();
  const json perfect = page.reply(waiting);
  CHECK(level_met_in(page, perfect) == "level.perfect");
  CHECK(page.act(stood_in, "look")["playing_level"] == "perfect");
  const json ended = page.act(stood_in, "agree-draw");
  CHECK(ended["playing_level"] == "casual");
  CHECK(level_met_in(page, ended) == "level.casual");

  page.answer("closePack", {{"rules", rules}});
  const json looked = page.act(perfect, "look");
  CHECK(looked["playing_level"] == "casual");
  CHECK(level_met_in(page, looked) == "level.perfect");
}

TEST_CASE(
    "the page's perfect plays as the engine's does at that effort, and hints hold against it") {
  const PlainSolver truth(star_game());
  const auto perfect = make_player(Level::perfect, {5, &truth, perfect_effort_on_page});
  Page page;
  page.open_star_pack();
  LiveGame live(truth.game());
  REQUIRE(truth.value(live.start()).winner == Winner::draw);
  json play = page.begin(Record(truth.game()), "goats", "perfect");
  while (!live.is_over() && live.moves().size() < 12) {
    if (live.to_move() == Side::goats) {
      const json hint = page.answer("hint", record_in(play));
      CHECK_THAT(said(hint["words"]), has("holds the draw."));
      play = page.act(play, "move", hint["move"]);
      CHECK(page.answer("coach", record_in(play)).is_null());
    } else {
      play = page.reply(play, 5);
      CHECK(play["last_move"]["text"] == format_move(live.game(), perfect->choose(live, {})));
    }
    live.play(live.read_move(play["last_move"]["text"].get<std::string>()));
  }
  CHECK(page.answer("offerDraw", record_in(play)).is_null());
  CHECK(play["is_feat"] == false);
  CHECK(page.act(play, "agree-draw")["is_feat"] == true);
}

TEST_CASE(
    "with no pack the page's hint is not proven, and its coach speaks of what a search finds") {
  Page page;
  const json start =
      page.begin(bagh_chal_at("TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @16 c4"), "goats", "club");
  CHECK(page.answer("hint", record_in(start))["value"].is_null());
  CHECK(page.answer("offerDraw", record_in(start))["key"] == "declined.goats-in-shed");
  const json hanging = page.act(start, "move", {{"to", 1}});
  CHECK(said(page.answer("coach", record_in(hanging))) ==
        "That move loses: the tigers can now win within 1 ply.");
  const json lost = page.reply(hanging);
  CHECK(said(lost["result"]["cause"]) == "The tigers have killed 5 goats.");
  CHECK(page.answer("offerDraw", record_in(lost))["key"] == "declined.game-over");
}

TEST_CASE("the page begins a game at a moment or afresh, but not where it is over") {
  Page page;
  json request = R"({"ply": 1, "afresh": false, "date": "",
                     "seating": {"person": null, "level": "club"}})"_json;
  request["record"] =
      page.answer("compose", {{"position", "TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @16 c4"},
                              {"moves", "B1 A1C1"},
                              {"game", "bagh-chal"}});
  const auto begun = [&] { return page.act({{"saved", page.answer("begin", request)}}, "look"); };
  CHECK(begun()["position"]["text"] == "TGXXT/XXXXX/XXXXX/XXXXX/TXXXT t @15 c4");
  CHECK(begun()["plies"] == 0);
  request["ply"] = 2;
  CHECK(page.failure("begin", request)["code"] == "move-after-last-kill");
  request["afresh"] = true;
  CHECK(begun()["position"]["shed"] == 20);
}

}  // namespace
}  // namespace bagh::web
