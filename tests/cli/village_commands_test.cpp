// --repetition, and games with piles or compulsory kills, as a script would run them.

#include <set>

#include "db/store/ledger_file.hpp"
#include "db/store/location.hpp"
#include "engine/notation/game_file.hpp"
#include "io/text.hpp"
#include "support/plain_solver.hpp"
#include "support/samples.hpp"
#include "support/solved_folder.hpp"

namespace bagh {
namespace {

std::string fixture_game(const std::string& name) {
  return (source_folder() / "tests/fixtures" / (name + ".json")).string();
}

TEST_CASE("play keeps to the ban, saves it, and a review of the record says that it ignores it") {
  const SolvedFolder folder({"--game", fixture_game("corridor")});
  const std::string file = (folder.path() / "game.txt").string();
  const Finished played = folder.run({"play", "--as", "both", "--repetition", "ban"},
                                     "help\nD1E1 A1B1 E1D1\nsave " + file + "\n");
  CHECK_THAT(played.out, has("No move may bring back") && !has("third time"));
  CHECK_THAT(played.out, has("Goats win: every move of the tigers would repeat a position."));
  CHECK_THAT(bytes_of(file), has("[Repetition \"ban\"]"));
  CHECK_THAT(folder.run({"play", file, "--as", "tiger"}).out,
             has("against strongest") && has("repetition banned") && !has("perfect"));

  CHECK_THAT(folder.run({"review", file}).out,
             has("Goats win by the ban") && has("ignore the ban"));
  const nlohmann::json review = objects_printed(folder.run({"review", file, "--json"})).at(0);
  CHECK(review["ignores_ban"] == true);
  CHECK(review["result"] == "goats");
  CHECK(objects_printed(folder.run({"review", file, "--json", "--repetition", "draw"}))
            .at(0)["ignores_ban"] == false);

  const Finished broken = folder.run({"review", "-", "--repetition", "ban"}, "D1E1 A1B1 E1D1 B1A1");
  CHECK(broken.exit_code == 2);
  CHECK_THAT(broken.err, has("move 2... B1A1") && has("would repeat a position"));
  CHECK(folder.run({"play", "--repetition", "never"}).exit_code == 2);
}

TEST_CASE("a match under the ban tells an outside program of it") {
  const SolvedFolder folder({"--game", fixture_game("corridor")});
  const std::filesystem::path heard = folder.path() / "heard.txt";
  std::string command = "tee " + heard.string() + " |";
  for (const std::string& word : folder.command({"engine"})) {
    command += " '" + word + "'";
  }
  const nlohmann::json match =
      objects_printed(
          folder.run({"match", "perfect", "ugi", command, "--repetition", "ban", "--games", "2",
                      "--threads", "1", "--movetime", "30000", "--json"}))
          .at(0);
  CHECK(match["first"]["name"] == "strongest");
  CHECK(match["repetition"] == "ban");
  CHECK(match["second"]["forfeits"]["illegal_move"] == 0);
  CHECK_THAT(bytes_of(heard), has("setoption name Repetition value ban\n"));
}

TEST_CASE("a position with piles is read by query, play, review and UGI") {
  const SolvedFolder folder({"--game", fixture_game("small-piles")});
  const std::string position = "XTX/[3]XX/GX[3]/XXX t @0 c0";
  CHECK(objects_printed(folder.run({"query", "--moves", "A2A3", "--json"})).at(0)["position"] ==
        position);
  CHECK_THAT(folder.run({"query", "-", "--csv"}, position + "\n").out, has("\n" + position + ","));
  CHECK(objects_printed(folder.run({"review", "-", "--json"}, position + "\nB1C1\n"))
            .at(0)["position"] == position);
  CHECK(folder.run({"engine"}, "position fen " + position + "\nquery p1turn\n").out ==
        "response false\n");
  CHECK_THAT(folder.run({"play", position, "--as", "both"}, "help\n").out,
             has("Goats left: 7") && has("top goat of a pile steps") && !has("shed"));
}

TEST_CASE("a game that is stored as one with a goat more is described by its own figures") {
  const ScratchFolder files;
  const Game game = piles_game({3, 2});
  const SolvedFolder folder({"--game", files.write("short.json", format_game(game))});
  std::set<Position> positions;
  for_each_position(game, [&](const Position& each) { positions.insert(canonical(game, each)); });
  const std::string count = with_commas(positions.size()) + " ";
  const std::string rules = "5 goats with 2 piles, 2 kills to win";

  CHECK_THAT(folder.run({"info"}).out, has(rules) && has(count));
  CHECK_THAT(folder.run({"info", "--all"}).out, has(rules));
  CHECK(objects_printed(folder.run({"info", "--json"})).at(0)["positions"] == positions.size());
  CHECK(objects_printed(folder.run({"info", "--all", "--json"})).at(0)["positions"] ==
        positions.size());
  CHECK_THAT(folder.run({"solve"}).out, has(count + "positions"));
  CHECK_THAT(folder.run({"stats"}).out, has(count + "positions"));
  CHECK_THAT(folder.run({"find", "--count"}).err, has(count + "positions"));

  const std::string whole =
      files.write("whole.json", format_game(piles_game({3, 3}).with({.captures_to_win = 3})));
  CHECK_THAT(run_bagh({"info", "--game", whole, "--db", folder.path()}).out,
             has("6 goats with 2 piles, 3 kills to win") && has("solved") && !has(count));
  CHECK_THAT(
      run_bagh({"info", "--game", "sher-bakar-piles", "--db", database_folder(game, folder.path())})
          .err,
      has(rules) && has("19 goats with 4 piles, 13 kills to win"));
}

TEST_CASE("a game whose index is beyond any machine can be played and asked about") {
  const ScratchFolder folder;
  const Game game = piles_game({20, 2, 2, 2, 2, 2, 2});
  const std::string file = folder.write("tall.json", format_game(game));
  // Under this limit, to build the index is an error.
  const auto run = [&](const std::string& words) {
    return Process({"bash", "-c",
                    R"(ulimit -v 2000000; "$0" )" + words + R"( --game "$1" --db "$2")",
                    build_folder() / "bagh", file, folder.path()})
        .finish();
  };
  if (run("games").exit_code != 0) {
    SKIP("a sanitizer needs more address space");
  }
  CHECK(run("play --level beginner").exit_code == 0);
  CHECK(run("info").exit_code == 3);

  // As a solve leaves it that is stopped at once.
  create_directories(database_folder(game, folder.path()));
  write_ledger(database_folder(game, folder.path()), Ledger::begin(game));
  CHECK(run("play --level beginner").exit_code == 0);
  CHECK_THAT(run("info").out, has("partly solved (0 of"));
  CHECK(run("stats").exit_code == 3);
}

TEST_CASE("play says that the tigers start, and when they must kill") {
  const SolvedFolder folder({"--game", fixture_game("small-compulsory")});
  const Finished run = folder.run({"play", "--as", "both"}, "help\nA1C2 C3 C2B2\n");
  CHECK_THAT(run.out, has("The tigers go first") && has("Tigers to move. Kills are compulsory"));
  CHECK_THAT(run.err, has("kills are compulsory"));
}

}  // namespace
}  // namespace bagh
