#include "db/store/open_tablebases.hpp"

#include <memory>
#include <string>
#include <vector>

#include "engine/notation/catalog.hpp"
#include "support/solved_folder.hpp"

namespace bagh {

TEST_CASE("Games that share a name have a tablebase each, and are opened once when taken in turn") {
  const SolvedFolder folder({"--game", "len-choa"});
  OpenTablebases tablebases(folder.path().string());
  const Game game = built_in_game("len-choa");
  std::vector<std::shared_ptr<const Tablebase>> first;
  for (int opening = 1; opening <= 5; ++opening) {
    first.push_back(tablebases.of(game.with({.opening_goats = opening})));
    CHECK(first.back()->game().opening_goats() == opening);
  }
  tablebases.close_outdated();
  for (const auto& tablebase : first) {
    CHECK(tablebases.of(tablebase->game()) == tablebase);
  }
  CHECK_THROWS_AS(tablebases.of(game.with({.goats = 5})), NotSolvedError);
}

TEST_CASE("A batch follows its database through an upgrade, a mend and its removal") {
  const ScratchFolder root;
  const auto with_game = [&](std::vector<std::string> words) {
    words.insert(words.end(), {"--game", "len-choa", "--db", root.path()});
    return words;
  };
  REQUIRE(run_bagh(with_game({"solve", "--outcomes-only"})).exit_code == 0);
  Process batch(bagh_command(with_game({"query", "-", "--json", "--value-only"})));
  const auto ask = [&](const std::string& position) {
    batch.send(position + "\n");
    return nlohmann::json::parse(batch.read_line());
  };
  CHECK(ask("start").at("plies").is_null());

  REQUIRE(run_bagh(with_game({"solve"})).exit_code == 0);
  CHECK(ask("start").at("plies") == 13);

  REQUIRE(Process({"bash", "-c", R"(rm "$0"/*/tables/*.sst)", root.path()}).finish().exit_code ==
          0);
  REQUIRE(run_bagh(with_game({"solve"})).exit_code == 0);
  CHECK(ask("T/GXX/XXX/XXX t @3 c2").at("plies") == 1);

  REQUIRE(run_bagh(with_game({"remove", "--yes"})).exit_code == 0);
  CHECK_THAT(ask("start").at("error").get<std::string>(), has("not solved"));
  CHECK(batch.finish().exit_code == 3);
}

}  // namespace bagh
