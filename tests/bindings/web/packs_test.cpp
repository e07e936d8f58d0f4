#include <new>

#include "bindings/web/page.hpp"
#include "engine/notation/notation.hpp"
#include "engine/rules/moves.hpp"
#include "support/plain_solver.hpp"
#include "support/words.hpp"

namespace bagh::web {
namespace {

json start_of(const Game& game) {
  return {{"record", format_record(Record(game))}, {"ply", 0}};
}

/// A drawn position in which the goats place, and can go wrong.
Position placement_that_can_lose(const Oracle& truth) {
  std::optional<Position> found;
  for_each_position(truth.game(), [&](const Position& position) {
    if (!found && position.to_move == Side::goats && position.shed > 0 &&
        truth.value(position).winner == Winner::draw &&
        rate_moves(truth, position).back().value.winner != Winner::draw) {
      found = position;
    }
  });
  return found.value();
}

TEST_CASE("the page's explorer has each move's value while there is a pack, and else only moves") {
  const Game game = star_game();
  Page page;
  const json rules = page.open_star_pack();
  CHECK(rules == page.answer("line", start_of(game))["game"]["rules"]);

  // The same pack serves a game with another opening.
  for (const Game& each : {game, game.with({.opening_goats = 2}), game}) {
    const PlainSolver solved(each);
    const json moves = page.answer("explore", start_of(each))["moves"];
    CHECK(moves.size() == legal_moves(each, each.start()).size());
    for (const json& move : moves) {
      const Move placed = Move::placement(point_at(move["move"]["to"]));
      CHECK(move["value"]["winner"] ==
            std::string(name_of(solved.value(after(each, each.start(), placed)).winner)));
    }
  }

  page.answer("closePack", {{"rules", rules}});
  const json bare = page.answer("explore", start_of(game));
  CHECK(bare["has_values"] == false);
  CHECK(bare["moves"].at(0)["value"].is_null());
  CHECK(page.failure("review", start_of(game))["kind"] == "not-solved");
}

TEST_CASE("the page's review finds a blunder, and judges each move tried in its place") {
  const PlainSolver truth(star_game());
  const Game& game = truth.game();
  const Position start = placement_that_can_lose(truth);
  const std::vector<RatedMove> rated = rate_moves(truth, start);
  const auto proposal = [](const RatedMove& each) { return json{{"to", index_of(each.move.to)}}; };

  Page page;
  page.open_star_pack();
  json request{{"record", format_record(Record(game, start))}, {"ply", 0}};
  request["moves"] = json::array({proposal(rated.back())});
  const json record = page.answer("vary", request);
  const json review = page.answer("review", {{"record", record}});
  CHECK(review["most_telling"] == 0);
  CHECK(review["graph"][1]["forced"] == 1);
  CHECK(review["comments"][0]["mark"] == "??");
  CHECK_THAT(said(page.answer("coach", {{"record", record}})), has("That move loses"));
  json mistake{{"record", record}, {"ply", 0}, {"exact", true}};
  const json lines = page.answer("explain", mistake)["lines"];
  CHECK(lines[0]["moves"][0]["text"] == format_move(game, rated.back().move));
  CHECK_THAT(said(lines[1]["heading"]), has(std::string(name_of(rated.front().value.winner))));

  for (const RatedMove& each : rated) {
    mistake["move"] = proposal(each);
    CHECK(page.answer("try", mistake)["holds"] ==
          (each.value.winner == rated.front().value.winner));
  }
  mistake["ply"] = 1;
  CHECK(page.failure("explain", mistake)["code"] == "bad-request");
}

TEST_CASE("a blob that cannot be read is the machine's failure, and spoils no later call") {
  Page page;
  page.open_star_pack();
  const json play = page.begin(Record(star_game()), "tigers", "perfect");
  page.is_storage_cleared = true;
  const json failure = page.failure("play", Page::request_to(play, "reply", {{"seed", 1}}));
  CHECK(failure["kind"] == "machine");
  CHECK(failure["code"] == "cannot-read-pack");
  CHECK(said(page.act(play, "agree-draw")["result"]["cause"]) == "Both sides agreed.");
  page.is_storage_cleared = false;
  CHECK(page.reply(play)["plies"] == 1);
}

TEST_CASE("a damaged blob gives no value, and one that is refused replaces nothing") {
  const json start = start_of(star_game());
  Page page;
  page.open_star_pack();
  const std::string sound = page.blobs[0];
  CHECK(page.failure("openPack", page.opening_of(""))["code"] == "no-pack");
  CHECK(page.failure("openPack", page.opening_of(sound.substr(0, 100)))["kind"] == "damage");
  const json explored = page.answer("explore", start);

  page.open_star_pack();
  std::ranges::fill(std::span(page.blobs.back()).subspan(16, 200), 'x');
  CHECK(page.failure("explore", start)["kind"] == "damage");
  page.open_star_pack();
  CHECK(page.answer("explore", start) == explored);
}

TEST_CASE("a lack of memory reaches the page as a failure") {
  Engine engine([](int, std::uint64_t, std::span<char>) -> bool { throw std::bad_alloc(); });
  const json reply = json::parse(engine.call("openPack", R"({"blob": 1, "size": 100})"));
  CHECK(reply["failure"]["code"] == "out-of-memory");
}

}  // namespace
}  // namespace bagh::web
