// What `sample`, `query` and `review` give to those who work with many positions or games.

#include <algorithm>
#include <sstream>
#include <string>
#include <vector>

#include "cli/csv/csv.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/notation.hpp"
#include "engine/rules/moves.hpp"
#include "support/plain_solver.hpp"
#include "support/solved_folder.hpp"

namespace bagh {
namespace {

Finished run_on_triangle(const std::vector<std::string>& words, const std::string& input = "") {
  static const SolvedFolder folder({"--game", "len-choa"});
  return folder.run(words, input);
}

const PlainSolver& triangle_truth() {
  static const PlainSolver truth(built_in_game("len-choa"));
  return truth;
}

std::string sampled_positions(const std::string& count) {
  std::string lines;
  for (const auto& object :
       objects_printed(run_on_triangle({"sample", "--json", "--count", count}))) {
    lines += object.at("position").get<std::string>() + "\n";
  }
  return lines;
}

}  // namespace

TEST_CASE("A printed sample has the plain solver's values, in JSON and in CSV") {
  for (const std::string from : {"uniform", "play"}) {
    const std::vector<nlohmann::json> objects = objects_printed(
        run_on_triangle({"sample", "--count", "50", "--seed", "7", "--from", from, "--json"}));
    REQUIRE(objects.size() == 50);
    std::string table = "position,winner,plies,forced_kills\n";
    for (const nlohmann::json& object : objects) {
      const std::string text = object.at("position");
      const Value value = triangle_truth().value(parse_position(triangle_truth().game(), text));
      CHECK(object.at("winner") == name_of(value.winner));
      CHECK(object.at("plies") == (value.plies ? nlohmann::json(*value.plies) : nlohmann::json()));
      CHECK(object.at("forced_kills") ==
            (value.forced_kills ? nlohmann::json(*value.forced_kills) : nlohmann::json()));
      table += text + "," + csv_value_fields(value) + "," + csv_kills_field(value) + "\n";
    }
    CHECK(run_on_triangle(
              {"sample", "--count", "50", "--seed", "7", "--from", from, "--csv", "--threads", "3"})
              .out == table);
  }
}

TEST_CASE("A pack gives the searches and the samples of an outcomes-only database") {
  const ScratchFolder folder;
  const std::string db = folder.path() / "db";
  const std::string pack = folder.path() / "game.baghpack";
  const auto run = [](std::vector<std::string> words, const std::string& source) {
    words.insert(words.end(), {"--game", "len-choa", "--db", source});
    const Finished finished = run_bagh(words);
    REQUIRE(finished.exit_code == 0);
    return finished.out;
  };
  run({"solve", "--outcomes-only"}, db);
  run({"pack", "-o", pack}, db);
  for (const std::vector<std::string>& words : std::vector<std::vector<std::string>>{
           {"find"},
           {"find", "--zugzwang"},
           {"sample", "--count", "200"},
           {"sample", "--count", "200", "--shed", "0", "--plies", "3-"},
           {"sample", "--count", "200", "--from", "play"}}) {
    INFO(words.front() << " " << words.back());
    CHECK((run(words, pack) == run(words, db)));
  }
}

TEST_CASE("A sample that nothing matches says so") {
  const Finished none = run_on_triangle({"sample", "--plies", "200-"});
  CHECK(none.exit_code == 2);
  CHECK(none.out.empty());
  CHECK_THAT(none.err, has("no position matches"));
  CHECK_THAT(run_on_triangle({"sample", "--from", "play", "--shed", "6", "--side", "tigers"}).err,
             has("0 positions of 10"));
  CHECK(run_bagh({"sample"}).exit_code == 3);
}

TEST_CASE("A batch in CSV has one row for each line, in order, on any number of threads") {
  const Finished run = run_on_triangle(
      {"query", "-", "--csv"}, "T/XGX/XXX/XXX t @5 c0\n=1+\"2\",3\nT/GGG/GGG/XXX t @0 c0\n");
  CHECK(run.exit_code == 2);
  CHECK(
      run.out.starts_with("position,winner,plies,game,best_moves,error,forced_kills\n"
                          "T/XGX/XXX/XXX t @5 c0,goats,22,len-choa,A1B3(B2),,\n"
                          "\"'=1+\"\"2\"\",3\",,,,,\""));
  CHECK(run.out.ends_with("\",\nT/GGG/GGG/XXX t @0 c0,goats,0,len-choa,,,\n"));
  CHECK(
      run_on_triangle({"query", "--csv", "--value-only"}).out ==
      "position,winner,plies,game,error,forced_kills\nT/XXX/XXX/XXX g @6 c0,goats,13,len-choa,,\n");

  const std::string many = sampled_positions("500");
  const std::string table = run_on_triangle({"query", "-", "--csv", "--threads", "1"}, many).out;
  CHECK(std::ranges::count(table, '\n') == 501);
  CHECK(run_on_triangle({"query", "-", "--csv", "--threads", "4"}, many).out == table);
}

TEST_CASE("No text becomes a formula, a second field or a second row in CSV") {
  CHECK(csv_text_field("len-choa") == "len-choa");
  for (const std::string formula : {"=A1", "+1", "-1", "@SUM(A1)", "  =A1"}) {
    CHECK(csv_text_field(formula) == "\"'" + formula + "\"");
  }
  CHECK(csv_text_field("a;=b") == "\"a;=b\"");
  CHECK(csv_text_field("\t=a\r\n") == R"(\x09=a\x0d\x0a)");
}

TEST_CASE("A query counts the replies to every move, and those that make the result worse") {
  const Game& game = triangle_truth().game();
  const auto rank = [](Side side, const Position& position) {
    const int for_goats = static_cast<int>(triangle_truth().value(position).winner);
    return side == Side::goats ? for_goats : -for_goats;
  };
  int wins_given_up = 0;
  for (const nlohmann::json& answer : objects_printed(
           run_on_triangle({"query", "-", "--json", "--replies"}, sampled_positions("60")))) {
    for (const nlohmann::json& move : answer.at("moves")) {
      const Position next = parse_position(game, move.at("position").get<std::string>());
      const std::vector<Move> replies = legal_moves(game, next);
      const auto losing = std::ranges::count_if(replies, [&](Move reply) {
        return rank(next.to_move, after(game, next, reply)) < rank(next.to_move, next);
      });
      CHECK(move.at("replies") == replies.size());
      CHECK(move.at("losing_replies") == losing);
      wins_given_up += move.at("winner") != "draw" && losing > 0 ? 1 : 0;
    }
  }
  CHECK(wins_given_up > 0);
  CHECK_THAT(run_on_triangle({"query", "--json"}).out, !has("replies"));
  CHECK_THAT(run_on_triangle({"query", "--replies"}).out, has("Losing replies"));
}

TEST_CASE("A review of several games ends with totals, which JSON has only when asked") {
  const std::string one = "[Goats \"Sita\"] [Tigers \"Ram\"] [Result \"goats\"]\nA4 A1A2 B4\n\n";
  const std::string all = one + "[Goats \"Ram\"] [Tigers \"Sita\"]\nB2\n\n[Event \"x\"]\njunk\n";
  CHECK_THAT(run_on_triangle({"review", "-"}, one).out, !has("Totals"));
  CHECK_THAT(run_on_triangle({"review", "-"}, all).out,
             has("\n\nTotals of 2 games, without 1 record that could not be reviewed\n"
                 "Won by the tigers 0, won by the goats 1, drawn 0, unfinished 1\n"
                 "Goats:  3 moves: "));
  CHECK_THAT(run_on_triangle({"review", "-", "-o", "-"}, all).out, !has("Totals"));
  CHECK(objects_printed(run_on_triangle({"review", "-", "--json"}, all)).size() == 3);

  const std::vector<nlohmann::json> objects =
      objects_printed(run_on_triangle({"review", "-", "--json", "--totals"}, all));
  REQUIRE(objects.size() == 4);
  const nlohmann::json& players = objects[3].at("totals").at("players");
  for (const char* count : {"moves", "best", "slower", "blunders", "only_moves"}) {
    CHECK(players.at("Ram").at(count) == objects[0].at("tigers").at(count).get<int>() +
                                             objects[1].at("goats").at(count).get<int>());
  }
  CHECK(players.at("Sita").at("moves") == 2);
}

TEST_CASE("Totals keep the result of a game with an illegal move, which is still an error") {
  const std::string games = "[Goats \"Uma\"] 1. A4 A1A2 2. A4 0-1\n1. B2 1-0\n";
  const Finished run = run_on_triangle({"review", "-", "--json", "--totals"}, games);
  CHECK(run.exit_code == 2);
  const nlohmann::json totals = objects_printed(run).at(2).at("totals");
  CHECK(totals.at("tigers_won") == 1);
  CHECK(totals.at("goats_won") == 1);
  CHECK(totals.at("not_reviewed") == 1);
  CHECK_THAT(run_on_triangle({"review", "-"}, games).out,
             has("Totals of 2 games, 1 of them by the result alone\n"));
}

TEST_CASE("A forfeit that names no game is counted with no database, and its notes are shown") {
  const ScratchFolder empty;
  const std::string forfeit = "[Goats \"Zo\xEB\"] [Result \"1-0\"]\n";
  const Finished text = run_bagh({"review", "-", "--totals", "--db", empty.path()}, forfeit);
  CHECK(text.exit_code == 0);
  CHECK_THAT(text.out, has("won by the goats 1") && !has("bagh-"));
  CHECK_THAT(text.err, has("Note on record 1: line 1 is not UTF-8"));
  const Finished json = run_bagh({"review", "-", "--json", "--db", empty.path()}, forfeit);
  CHECK(objects_printed(json).at(0).at("game").is_null());
}

TEST_CASE("A list of positions may have comments") {
  const Finished run = run_on_triangle({"query", "-", "--json"},
                                       "# openings\nstart ; a note\n2. T/XGX/XXX/XXX t @5 c0\n");
  CHECK(run.exit_code == 0);
  REQUIRE(objects_printed(run).size() == 2);
  CHECK(objects_printed(run)[1].at("position") == "T/XGX/XXX/XXX t @5 c0");
}

}  // namespace bagh
