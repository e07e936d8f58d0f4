// What a person who trains an agent runs: `exam`, and the options of `match` and `sample` for that.

#include <cmath>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "support/solved_folder.hpp"

namespace bagh {
namespace {

const SolvedFolder& agents_folder() {
  static const SolvedFolder folder({"--game", "len-choa"});
  return folder;
}

std::vector<nlohmann::json> agents_json(std::vector<std::string> words,
                                        const std::string& input = "") {
  words.emplace_back("--json");
  const Finished run = agents_folder().run(words, input);
  INFO(run.err);
  REQUIRE(run.exit_code == 0);
  return objects_printed(run);
}

std::string casual_engine() {
  return fmt::format("'{}/bagh' engine --game len-choa --level casual", build_folder().string());
}

const std::string first_start = "T/XGX/XXX/XXX t @5 c0";
const std::string second_start = "T/GGG/GGX/XXX g @0 c1";

}  // namespace

TEST_CASE("A program scores in an exam what the same player scores inside, on any threads") {
  nlohmann::json outside = agents_json({"exam", "ugi", casual_engine(), "--count", "30", "--seed",
                                        "3", "--movetime", "60000", "--threads", "2"})
                               .at(0);
  const nlohmann::json inside =
      agents_json({"exam", "casual", "--count", "30", "--seed", "3", "--threads", "1"}).at(0);
  outside.at("player") = "casual";
  CHECK(outside == inside);
  CHECK(inside.at("positions") == 30);
  CHECK(inside.at("by_side").at("tigers").at("positions").get<int>() +
            inside.at("by_side").at("goats").at("positions").get<int>() ==
        30);
}

TEST_CASE("Full marks in 30 positions have Wilson's interval") {
  const nlohmann::json exam =
      agents_json({"exam", "perfect", "--count", "30", "--effort", "0"}).at(0);
  CHECK(exam.at("kept_kills") == 30);
  // n / (n + z * z)
  CHECK(std::abs(exam.at("kept_kills_interval").at(0).get<double>() - 30 / 33.8415) < 1e-5);
  CHECK(exam.at("kept_kills_interval").at(1) > 0.999'999);
}

TEST_CASE("A forfeit in an exam keeps nothing, and the first is explained") {
  const std::string program =
      "while read word rest; do case $word in ugi) echo ugiok;; isready) echo readyok;; "
      "go) echo bestmove Z9;; esac; done";
  const Finished run =
      agents_folder().run({"exam", "ugi", program, "--count", "3", "--movetime", "60000"});
  CHECK(run.exit_code == 0);
  CHECK_THAT(run.out, has("forfeited 3 positions: 3 by an illegal move") && has("  0.0%  0.0% to"));
  CHECK_THAT(run.err, has("its move 'Z9' is illegal"));
  CHECK(agents_folder().run({"exam", "ugi"}).exit_code == 2);
  CHECK(run_bagh({"exam", "random", "--game", "bagh-chal"}).exit_code == 3);
}

TEST_CASE("With --as the first player keeps its side") {
  const nlohmann::json first =
      agents_json({"match", "random", "perfect", "--as", "tigers", "--games", "5"})
          .at(0)
          .at("first");
  CHECK(first.at("as_tigers").at("losses") == 5);
  CHECK(first.at("as_goats").at("score").is_null());
}

TEST_CASE("The starts come in turn, each from both sides, for outside programs too") {
  const ScratchFolder folder;
  const std::string starts = folder.write(
      "starts.txt",
      fmt::format("\xEF\xBB\xBF# mine\r\n1. {} ; first\r\n\r\n{}  Goats win in 23 plies",
                  first_start, second_start));
  const std::string games = folder.path() / "games.txt";
  const nlohmann::json match =
      agents_json({"match", "ugi", "random", casual_engine(), "--starts", starts, "--games", "4",
                   "--movetime", "60000", "-o", games})
          .at(0);
  CHECK(match.at("first").at("forfeits").at("illegal_move") == 0);
  const std::vector<nlohmann::json> reviews = agents_json({"review", games});
  REQUIRE(reviews.size() == 4);
  for (std::size_t i = 0; i < reviews.size(); ++i) {
    CHECK(reviews[i].at("position") == (i % 2 == 0 ? first_start : second_start));
    CHECK((reviews[i].at("tags").at("Tigers") == "random") == (i == 1 || i == 2));
  }
}

TEST_CASE("A bad list of starts is refused with its line, and is never overwritten") {
  const auto error_of = [](const std::string& list) {
    const Finished run = agents_folder().run({"match", "random", "random", "--starts", "-"}, list);
    CHECK(run.exit_code == 2);
    return run.err;
  };
  CHECK_THAT(error_of("start\n\nT/XXX\n"), has("line 3 of the starts"));
  CHECK_THAT(error_of("T/XXX/XXX/XXX g @3 c3\n"), has("line 1") && has("over"));
  CHECK_THAT(error_of("# nothing\n"), has("no position"));

  const ScratchFolder folder;
  const std::string file = folder.write("starts.txt", "start\n");
  CHECK(
      agents_folder().run({"match", "random", "random", "--starts", file, "-o", file}).exit_code ==
      2);
  CHECK(bytes_of(file) == "start\n");
}

TEST_CASE("A sample's moves are those of a query, in JSON and in CSV") {
  for (const nlohmann::json& sampled : agents_json({"sample", "--count", "5", "--with-moves"})) {
    CHECK(sampled.at("moves") == agents_json({"query", sampled.at("position")}).at(0).at("moves"));
  }
  CHECK(agents_folder()
            .run({"sample", "T/GGG/GGX/XXX", "--side", "goats", "--shed", "0", "--count", "1",
                  "--with-moves", "--csv"})
            .out ==
        "position,winner,plies,forced_kills,best_moves\n" + second_start + ",goats,23,,C2C3\n");
}

TEST_CASE("A distinct sample that runs out has given all that find counts, and says so") {
  const int all = agents_json({"find", "--shed", "4-", "--count"}).at(0).at("count");
  const Finished run =
      agents_folder().run({"sample", "--shed", "4-", "--distinct", "--count", "100000", "--json"});
  CHECK(run.exit_code == 2);
  CHECK_THAT(run.err, has(fmt::format("only {} positions", all)));
  CHECK(std::ssize(objects_printed(run)) == all);
}

}  // namespace bagh
