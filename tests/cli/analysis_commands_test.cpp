// `bagh review`, `puzzles`, `openings`, `find` and `diagram`, run as programs.

#include <regex>

#include "engine/records/record_reader.hpp"
#include "support/solved_folder.hpp"

namespace bagh {
namespace {

/// Runs a command with the database of square-4x4, solved once.
Finished run_on_square(std::vector<std::string> words, const std::string& input = "") {
  static const SolvedFolder folder({"--game", "square-4x4"});
  if (words.front() != "review") {
    return folder.run(words, input);
  }
  words.insert(words.end(), {"--db", folder.path()});
  return run_bagh(words, input);
}

nlohmann::json square_query(const std::string& position, const std::string& moves = "") {
  return objects_printed(run_on_square({"query", position, "--moves", moves, "--json"})).at(0);
}

constexpr const char* square_record = "[Game \"square-4x4\"]\n1. B1 A1A2 2. C1 D1D2\n";

std::string class_games() {
  const std::string games =
      run_on_square({"match", "novice", "beginner", "--games", "6", "-o", "-"}).out;
  const std::string named = std::regex_replace(games, std::regex("\"novice\""), "\"Émile <b>Rai\"");
  return std::regex_replace(named, std::regex("\"Émile <b>Rai\""), "\"éMILE  <b>rai\"",
                            std::regex_constants::format_first_only);
}

TEST_CASE("Totals give each player's points, however the name is spelt") {
  const nlohmann::json totals =
      objects_printed(run_on_square({"review", "-", "--json", "--totals"}, class_games()))
          .back()
          .at("totals");
  REQUIRE(totals["players"].size() == 2);
  const nlohmann::json& one = totals["players"]["beginner"];
  const nlohmann::json& other = totals["players"].at("éMILE <b>rai");
  CHECK(other["games"] == 6);
  CHECK(one["wins"] == other["losses"]);
  CHECK(one["draws"] == totals["drawn"]);
  CHECK(one["points"].get<double>() + other["points"].get<double>() == 6);
}

TEST_CASE("A review as CSV has a row for each move") {
  const Finished finished = run_on_square({"review", "-", "--csv"}, square_record);
  CHECK(finished.out.starts_with("record,ply,number,side,player,position,move,winner,plies,"));
  CHECK(std::ranges::count(finished.out, '\n') == 5);
  CHECK(std::ranges::count(finished.out, ',') == 5L * 16);
}

TEST_CASE("A report to print has standings, graphs and diagrams, and names stay text") {
  const ScratchFolder folder;
  const std::string file = folder.path() / "class.html";
  REQUIRE(run_on_square({"review", "-", "-o", file}, class_games()).exit_code == 0);
  CHECK_THAT(bytes_of(file), has("Review of 6 games") && has("Accuracy") &&
                                 has("class=\"graph\"") && has("<figure><svg") &&
                                 has("&#60;b&#62;rai") && !has("<b>rai") && !has("<script"));
  CHECK(
      run_on_square({"review", "-", "-o", folder.path() / "class.pdf"}, square_record).exit_code ==
      2);
  CHECK(run_on_square({"review", "-", "--search", "-o", file}, square_record).exit_code == 2);
}

TEST_CASE("Puzzles from records are their mistakes, and those for a goat come only when asked") {
  const SolvedFolder folder({"--game", "huli-mane-ata"});
  const ScratchFolder scratch;
  const std::string file = scratch.write(
      "games.txt", folder.run({"match", "beginner", "novice", "--games", "30", "-o", "-"}).out);
  const auto blunders = objects_printed(folder.run({"puzzles", "--from", file, "--json"}));
  const auto goats =
      objects_printed(folder.run({"puzzles", "--from", file, "--json", "--goal", "kill"}));
  REQUIRE_FALSE(blunders.empty());
  REQUIRE_FALSE(goats.empty());
  const auto is_for_goat = [](const nlohmann::json& puzzle) { return puzzle["goal"] == "kill"; };
  CHECK(std::ranges::none_of(blunders, is_for_goat));
  CHECK(std::ranges::all_of(goats, is_for_goat));
  CHECK_THAT(folder.run({"review", file, "--csv"}).out,
             has(goats.front()["position"].get<std::string>()));
}

TEST_CASE("The course can be read with no database") {
  CHECK_THAT(run_on_square({"course"}).out, has("first-goats") && has("tigers-plan"));
  CHECK_THAT(run_on_square({"course", "forks"}).out, has("% of the time") && has("Right moves"));
  CHECK(run_on_square({"course", "luck"}).exit_code == 2);
}

TEST_CASE("A review gives each move the value that a query gives it") {
  const Finished finished = run_on_square({"review", "-", "--json"}, square_record);
  CHECK(finished.exit_code == 0);
  const nlohmann::json moves = objects_printed(finished).at(0).at("moves");
  REQUIRE(moves.size() == 4);
  std::string played;
  for (const nlohmann::json& move : moves) {
    const nlohmann::json answer = square_query("start", played);
    const auto same = std::find_if(answer["moves"].begin(), answer["moves"].end(),
                                   [&](const auto& each) { return each["move"] == move["move"]; });
    CHECK(move["winner"] == same->at("winner"));
    CHECK(move["plies"] == same->at("plies"));
    CHECK((move["verdict"] == "blunder") == (move["winner"] != answer["winner"]));
    played += " " + move["move"].get<std::string>();
  }
}

TEST_CASE("A review gives the room for error, and milestones for just the blunders that lose") {
  const std::string record = "[Game \"square-4x4\"] 1. B1 A1A2 2. C1 A2A1 3. B2 A1A2 4. B3";
  const nlohmann::json moves =
      objects_printed(run_on_square({"review", "-", "--json"}, record)).at(0).at("moves");
  const nlohmann::json& losing = moves.back();
  CHECK(losing.at("legal") == square_query("start", "B1 A1A2 C1 A2A1 B2 A1A2").at("moves").size());
  CHECK(losing.at("safe") == losing.at("better").size());
  CHECK(losing.at("milestones").front() ==
        R"json({"ply": 1, "event": "kill", "move": "A2C2(B2)"})json"_json);
  CHECK(losing.at("milestones").back().at("event") == "end");
  CHECK(losing.at("milestones").back().at("ply") == losing.at("plies").get<int>() - 1);
  CHECK(moves.at(1).at("verdict") == "blunder");
  CHECK_FALSE(moves.at(1).contains("milestones"));
  CHECK_THAT(run_on_square({"review", "-"}, record).out, has("would have"));
  CHECK_THAT(run_on_square({"review", "-", "-o", "-"}, record).out, has("A1C1(B1) would have"));
}

TEST_CASE("The review of an unsolved game names --search, which gives doubts and no verdicts") {
  const std::string record = "[Game \"bagh-chal\"] B1 A1C1";
  CHECK_THAT(run_on_square({"review", "-"}, record).err, has("`bagh review --search`"));
  const Finished searched = run_on_square({"review", "-", "--search", "--json"}, record);
  CHECK(searched.exit_code == 0);
  const nlohmann::json review = objects_printed(searched).at(0);
  CHECK(review.at("proven") == false);
  CHECK(review.at("doubts").at(0).at("loses") == "goat");
  CHECK_THAT(searched.out, !has("verdict"));
  CHECK_THAT(run_on_square({"review", "-", "--search"}, record).out, has("Not proven"));
}

TEST_CASE("A review goes on past a bad record and an unsolved game, and exits with the worst") {
  const std::string good = square_record;
  const Finished mistaken =
      run_on_square({"review", "-", "--json"}, good + "3. junk\n[Event \"\\\"<\x1b\xff\"]" + good);
  CHECK(mistaken.exit_code == 2);
  CHECK_THAT(mistaken.err, has("record 1: move 3.: 'junk' is not a move"));
  const std::vector<nlohmann::json> objects = objects_printed(mistaken);
  REQUIRE(objects.size() == 2);
  CHECK(objects[0].contains("error"));
  CHECK(objects[1]["tags"]["Event"] == "\"<\x1b\\xff");

  const Finished unsolved = run_on_square({"review", "-"}, "[Game \"len-choa\"] B2\n" + good);
  CHECK(unsolved.exit_code == 3);
  CHECK_THAT(unsolved.out, has("Record 2: square-4x4"));
  CHECK(run_on_square({"review", "-"}, "").exit_code == 2);
}

TEST_CASE("A review notes a third repetition that was played past, for people and for programs") {
  const std::string record =
      "[Game \"square-4x4\"] [Position \"XGGG/GGGG/TGGT/TXGT t @0 c2\"]\n"
      "A4B4 B1A1 B4A4 A1B1 A4B4 B1A1 B4A4 A1B1 A4B4";
  CHECK_THAT(run_on_square({"review", "-"}, record).out,
             has("Note: A position stood for the third time after 5. "));
  const nlohmann::json review =
      objects_printed(run_on_square({"review", "-", "--json"}, record)).at(0);
  CHECK(review.at("moves").size() == 9);
  CHECK(review.at("ignored_repetition_ply") == 8);
}

TEST_CASE("The annotated record is written out, and never over the file under review") {
  const ScratchFolder folder;
  const std::string input = folder.write("game.txt", square_record);
  const std::string output = folder.path() / "annotated.txt";
  CHECK(run_on_square({"review", input, "-o", output}).exit_code == 0);
  CHECK_THAT(bytes_of(output), has("{Goats, 2 moves"));
  CHECK(parse_record(bytes_of(output)).moves.main_line() ==
        parse_record(square_record).moves.main_line());
  CHECK(run_on_square({"review", input, "-o", "-"}).out == bytes_of(output));
  CHECK(run_on_square({"review", input, "-o", input}).exit_code == 2);
  CHECK(bytes_of(input) == square_record);
  CHECK(run_on_square({"review", input, "-o", "/dev/full"}).exit_code == 1);
}

TEST_CASE("Printed puzzles agree with plain queries") {
  const std::vector<nlohmann::json> puzzles =
      objects_printed(run_on_square({"puzzles", "--count", "12", "--seed", "1", "--json"}));
  REQUIRE(puzzles.size() == 12);
  for (const nlohmann::json& puzzle : puzzles) {
    const nlohmann::json answer = square_query(puzzle["position"]);
    CHECK(answer["winner"] == (puzzle["goal"] == "win" ? answer["to_move"] : "draw"));
    CHECK(answer["plies"] == puzzle["plies"]);
    CHECK(answer["moves"][0]["move"] == puzzle["solution"][0]);
    CHECK(answer["moves"][1]["winner"] != answer["winner"]);
  }
}

TEST_CASE("Puzzles for people are the same ones, with the solutions kept to the end") {
  const nlohmann::json puzzle =
      objects_printed(run_on_square({"puzzles", "--count", "1", "--seed", "1", "--json"})).at(0);
  const std::string text = run_on_square({"puzzles", "--count", "1", "--seed", "1"}).out;
  CHECK_THAT(text, has(puzzle["position"].get<std::string>() + "\n\nSolutions\n1. " +
                       puzzle["solution"][0].get<std::string>()));
}

TEST_CASE("The openings stand for every first move, the best of them first") {
  const std::vector<nlohmann::json> openings =
      objects_printed(run_on_square({"openings", "--json"}));
  const nlohmann::json start = square_query("start");
  std::size_t images = 0;
  for (const nlohmann::json& opening : openings) {
    images += opening["images"].get<std::size_t>();
  }
  CHECK(images == start["moves"].size());
  CHECK(openings.at(0)["plies"] == start["plies"].get<int>() - 1);
}

TEST_CASE("Find prints text, CSV and JSON, and says that unreachable positions are included") {
  const auto find_start = [](const std::string& option) {
    return run_on_square(
        {"find", "TXXT/XXXX/XXXX/TXXT", "--kills", "0", "--side", "goats", option});
  };
  const std::string start = square_query("start")["position"];
  CHECK(find_start("--longest").out == start + "  Tigers win in 26 plies\n");
  CHECK(find_start("--csv").out ==
        "position,winner,plies,forced_kills\n" + start + ",tigers,26,\n");
  CHECK(objects_printed(find_start("--json")).at(0)["plies"] == 26);
  CHECK(find_start("--count").out == "1\n");
  CHECK_THAT(find_start("--count").err, has("unreachable"));
  CHECK(objects_printed(run_on_square({"find", "--limit", "7", "--json"})).size() == 7);
  CHECK(run_on_square({"find", "--shed", "many"}).exit_code == 2);
}

TEST_CASE("A diagram needs the database only for values") {
  const ScratchFolder folder;
  const std::string file = folder.path() / "start.svg";
  CHECK(run_bagh({"diagram", "start", "-o", file}).exit_code == 0);
  CHECK_THAT(bytes_of(file), has("<svg") && has("20 in the shed"));
  CHECK(run_bagh({"diagram", "start", "--values"}).exit_code == 3);
  CHECK_THAT(run_on_square({"diagram", "--values"}).out, has(">T26<"));
}

}  // namespace
}  // namespace bagh
