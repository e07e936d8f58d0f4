// `bagh match` with outside programs, sound and unsound, and what it reports.

#include <algorithm>
#include <chrono>
#include <csignal>
#include <filesystem>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "cli/play/outside_player.hpp"
#include "io/folders.hpp"
#include "support/solved_folder.hpp"

namespace bagh {
namespace {

const SolvedFolder& match_folder() {
  static const SolvedFolder folder({"--game", "len-choa"});
  return folder;
}

nlohmann::json match_json(std::vector<std::string> words) {
  words.insert(words.begin(), {"match", "--json"});
  const Finished run = match_folder().run(words);
  INFO(run.err);
  REQUIRE(run.exit_code == 0);
  return objects_printed(run).at(0);
}

std::string engine_at(const std::string& level) {
  return fmt::format("'{}/bagh' engine --game len-choa --db '{}' --level {}",
                     build_folder().string(), match_folder().path().string(), level);
}

/// A program that greets as it should, and does this when it is told to move.
std::string script_that(const std::string& on_go) {
  return "while read word rest; do case $word in ugi) echo ugiok;; isready) echo readyok;; go) " +
         on_go + ";; esac; done";
}

/// Its output ends only when the match and all that the match started have ended.
std::vector<std::string> with_errors_piped(const std::vector<std::string>& command) {
  std::vector<std::string> words{"sh", "-c", R"(exec "$@" 2>&1)", "sh"};
  words.insert(words.end(), command.begin(), command.end());
  return words;
}

}  // namespace

TEST_CASE("Our engine plays as an outside program just as it does inside a match") {
  const ScratchFolder folder;
  const auto moves_of = [&](std::vector<std::string> words) {
    words.insert(words.end(), {"--games", "6", "--seed", "4", "--movetime", "60000", "--threads",
                               "2", "-o", folder.path() / "games.txt"});
    match_json(words);
    std::vector<nlohmann::json> games =
        objects_printed(match_folder().run({"review", folder.path() / "games.txt", "--json"}));
    REQUIRE(games.size() == 6);
    for (nlohmann::json& game : games) {
      game = game.at("moves");
    }
    return games;
  };
  const std::vector<nlohmann::json> inside = moves_of({"novice", "random-best"});
  const std::vector<nlohmann::json> outside =
      moves_of({"ugi", "ugi", engine_at("novice"), engine_at("random-best")});
  // Inside, they may also agree on a draw.
  for (std::size_t i = 0; i < inside.size(); ++i) {
    REQUIRE(outside[i].size() >= inside[i].size());
    CHECK(std::equal(inside[i].begin(), inside[i].end() - 1, outside[i].begin()));
  }
}

TEST_CASE("A match counts the blunders that a review of its saved games finds") {
  const ScratchFolder folder;
  const std::string file = folder.path() / "games.txt";
  const nlohmann::json match = match_json(
      {"beginner", "perfect", "--games", "11", "--effort", "100", "--threads", "3", "-o", file});
  const std::vector<nlohmann::json> reviews =
      objects_printed(match_folder().run({"review", file, "--json", "--totals"}));
  REQUIRE(reviews.size() == 12);
  for (int i = 0; i < 11; ++i) {
    CHECK(reviews[i].at("tags").at("Round") == std::to_string(i + 1));
    CHECK(reviews[i].at("tags").at("Tigers") == (i % 2 == 0 ? "beginner" : "perfect"));
  }
  const nlohmann::json& reviewed = reviews.back().at("totals").at("players");
  for (const char* count : {"moves", "best", "slower", "blunders"}) {
    CHECK(match.at("first").at(count) == reviewed.at("beginner").at(count));
    CHECK(match.at("second").at(count) == reviewed.at("perfect").at(count));
  }
  CHECK(match.at("first").at("blunders") > 0);
  CHECK(match.at("second").at("blunders") == 0);
  CHECK(match.at("second").at("as_goats").at("wins") == 6);
  CHECK(match.at("first").at("as_tigers").at("losses") == 6);
  CHECK(match_folder()
            .run({"match", "beginner", "perfect", "--games", "11", "--effort", "100", "-o", "-"})
            .out == bytes_of(file));
}

TEST_CASE("With outcomes only, no move that places a goat is called best or slower") {
  const ScratchFolder folder;
  const auto run = [&](std::vector<std::string> words) {
    words.insert(words.end(), {"--game", "len-choa", "--db", folder.path() / "db"});
    return run_bagh(words);
  };
  REQUIRE(run({"solve", "--outcomes-only"}).exit_code == 0);
  const std::string file = folder.path() / "games.txt";
  CHECK_THAT(run({"match", "random-best", "random-best", "--games", "8", "-o", file}).out,
             has("made 0 blunders") && !has("slower"));
  // The goats win this game, and each move is the database's best as far as it can tell.
  for (const nlohmann::json& review : objects_printed(run({"review", file, "--json"}))) {
    CHECK(review.at("tigers").at("slower") == 0);
    CHECK(review.at("tigers").at("unranked") > 0);
    CHECK(review.at("moves").at(0).at("unranked") == true);
  }
  const Finished review = run({"review", folder.write("short.txt", "B2 A1B3")});
  CHECK_THAT(review.out, has("1 move: 1 kept the result, 0 blunders") && has("keeps"));
  CHECK_THAT(review.out, !has("slower") && !has("  best  "));
}

TEST_CASE("A match of a game that is not solved is played, with no counts of blunders") {
  const Finished run = run_bagh({"match", "novice", "novice", "--games", "2", "--json"});
  CHECK(run.exit_code == 0);
  CHECK(objects_printed(run).at(0).at("first").at("blunders").is_null());
  CHECK_THAT(run.err, has("blunders are not counted, because bagh-bakri is not solved"));
}

TEST_CASE("A program loses each game in which it moves illegally, is late or crashes") {
  struct Misdeed {
    std::string on_go;
    std::string foul;
  };
  for (const auto& [on_go, foul] : std::vector<Misdeed>{
           {"echo bestmove A1", "illegal_move"},
           {"echo bestmove", "illegal_move"},
           {R"(printf 'bestmove \033\377"]{\n')", "illegal_move"},
           {"yes bestmove none", "illegal_move"},
           {"exit 3", "crash"},
           {"kill -s KILL $$", "crash"},
           {"sleep 1000 & exit", "crash"},
           {"exec sleep 1000 >&-", "crash"},
           {"sleep 1000", "time"},
           {"kill -s STOP $$", "time"},
           {"yes info string thinking", "time"},
           {"cat /dev/zero", "time"},
       }) {
    INFO(on_go);
    const ScratchFolder folder;
    const std::string file = folder.path() / "games.txt";
    const nlohmann::json match =
        match_json({"novice", "ugi", script_that(on_go), "--games", "1", "--margin", "0",
                    "--movetime", foul == "time" ? "100" : "60000", "-o", file});
    CHECK(match.at("first").at("wins") == 1);
    CHECK(match.at("first").at("forfeits").at(foul) == 0);
    CHECK(match.at("second").at("forfeits").at(foul) == 1);
    const nlohmann::json review =
        objects_printed(match_folder().run({"review", file, "--json"})).at(0);
    CHECK(review.at("result") == "tigers");
    CHECK_THAT(review.at("tags").at("Termination").get<std::string>(), has("the goats forfeited"));
  }
}

TEST_CASE("A program is started once, and again only after it has failed") {
  const ScratchFolder folder;
  const std::string starts = folder.path() / "starts";
  const auto play = [&](const std::string& program) {
    return match_json({"ugi", "novice", "echo >>'" + starts + "'; " + program, "--games", "4",
                       "--threads", "1", "--movetime", "60000"});
  };
  play(engine_at("casual"));
  CHECK(bytes_of(starts).size() == 1);
  CHECK(play(script_that("exit")).at("first").at("forfeits").at("crash") == 4);
  CHECK(bytes_of(starts).size() == 5);
}

TEST_CASE("A program that cannot be started is an error, and an older file of games is kept") {
  const ScratchFolder folder;
  const std::string file = folder.write("games.txt", "old");
  const Finished run =
      match_folder().run({"match", "ugi", "novice", folder.path() / "missing", "-o", file});
  CHECK(run.exit_code == 2);
  CHECK(run.out.empty());
  CHECK_THAT(run.err, has("as a UGI program: it ended with status 127 before it said ugiok"));
  CHECK(bytes_of(file) == "old");
  CHECK(entries_of(folder.path()).size() == 1);
  CHECK(match_folder().run({"match", "ugi", "novice"}).exit_code == 2);
  CHECK(match_folder().run({"match", "club", "novice", "true"}).exit_code == 2);
  CHECK_THAT(
      refusal([] { outside_entrant("sleep 1000", {.start = std::chrono::milliseconds(50)}); }),
      has("it did not say ugiok within 50 ms"));
}

TEST_CASE("Nothing that a program starts outlives the match, even one that is killed") {
  const std::string stubborn = "trap '' HUP INT TERM; sleep 1000 & ";
  const auto command = [](const std::string& program) {
    return with_errors_piped(match_folder().command(
        {"match", "novice", "ugi", program, "--games", "1", "--movetime", "600000"}));
  };
  CHECK(Process(command(stubborn + engine_at("novice") + "; sleep 1000")).finish().exit_code == 0);
  for (const int signal : {SIGTERM, SIGKILL}) {
    Process match(command(stubborn + script_that("echo thinking >&2; sleep 1000")));
    REQUIRE(match.read_line() == "thinking");
    match.signal(signal);
    CHECK(match.finish().exit_code == 128 + signal);
  }
}

TEST_CASE("The engine offers the baseline players, and random-best only with a database") {
  const std::string talk =
      "ugi\nsetoption name Level value Random-Best\nposition startpos moves B2\ngo\n";
  const Finished solved = match_folder().run({"engine", "--level", "novice"}, talk);
  CHECK_THAT(solved.out, has("default novice"));
  CHECK_THAT(solved.out, has("var perfect var novice var random-best var random\n"));
  CHECK_THAT(solved.out, has("bestmove A1B3(B2)\n"));
  CHECK_THAT(run_bagh({"engine"}, "ugi\n").out, has("var expert var novice var random\n"));
  CHECK(run_bagh({"engine", "--level", "random-best"}).exit_code == 3);
}

}  // namespace bagh
