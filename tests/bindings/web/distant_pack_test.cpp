// A pack that is read from the site, of which the page has only what the engine has asked for.
#include <set>
#include <string>
#include <vector>

#include "bindings/web/page.hpp"

namespace bagh::web {
namespace {

/// A read succeeds only in a round after the one in which it was first refused.
class DistantPage {
 public:
  explicit DistantPage(const json& rules) {
    engine_.call("reachPack", json{{"rules", rules}, {"blob", 0}, {"size", pack_.size()}}.dump());
  }

  json answer(const std::string& name, const json& request) {
    for (rounds = 0;; ++rounds) {
      const json reply = json::parse(engine_.call(name, request.dump()));
      if (!reply.contains("not_arrived")) {
        return reply.at("answer");
      }
      REQUIRE_FALSE(lacking_.empty());
      fetched_.merge(lacking_);
    }
  }

  int rounds = 0;

 private:
  using Range = std::pair<std::uint64_t, std::size_t>;

  std::string pack_ = bytes_of(source_folder() / "tests/fixtures/star.baghpack");
  std::set<Range> fetched_;
  std::set<Range> lacking_;
  Engine engine_{[this](int /*blob*/, std::uint64_t offset, std::span<char> bytes) {
    if (!fetched_.contains({offset, bytes.size()})) {
      lacking_.insert({offset, bytes.size()});
      return false;
    }
    return pack_.copy(bytes.data(), bytes.size(), offset) == bytes.size();
  }};
};

TEST_CASE("From the site, values take few round trips, and are those of the pack on the device") {
  Page page;
  const json rules = page.open_star_pack();
  json play = page.begin(Record(star_game()), "goats", "beginner");
  for (int seed = 0; play["result"].is_null() && seed < 12; ++seed) {
    play = play["is_computers_turn"] ? page.reply(play, seed)
                                     : page.act(play, "move", play["legal"][0]);
    json moment = record_in(play);
    moment["ply"] = play["plies"];
    DistantPage distant(rules);
    distant.answer("prepare", moment);
    CHECK(distant.answer("explore", moment)["moves"] == page.answer("explore", moment)["moves"]);
    // The ends of the blocks and the blocks: once for the moves, and once for the position.
    CHECK(distant.rounds <= 4);
    CHECK(distant.answer("book", moment) == page.answer("book", moment));
  }

  DistantPage distant(rules);
  distant.answer("prepare", record_in(play));
  const json review = distant.answer("review", record_in(play));
  const json whole = page.answer("review", record_in(play));
  CHECK(distant.rounds == 2);
  CHECK(review["graph"] == whole["graph"]);
  REQUIRE(whole["comments"].size() > 4);
  for (std::size_t ply = 0; ply < whole["comments"].size(); ++ply) {
    CHECK(review["comments"][ply]["is_mistake"] == whole["comments"][ply]["is_mistake"]);
    json moment = record_in(play);
    moment["ply"] = ply;
    CHECK(distant.answer("comment", moment)["mark"] == whole["comments"][ply]["mark"]);
  }
}

TEST_CASE("A game against a level below perfect never waits for the site") {
  Page page;
  DistantPage distant(page.open_star_pack());
  const json play = page.begin(Record(star_game()), "tigers", "club");
  CHECK(distant.answer("play", Page::request_to(play, "reply", {{"seed", 1}}))["plies"] == 1);
  CHECK(distant.rounds == 0);
}

}  // namespace
}  // namespace bagh::web
