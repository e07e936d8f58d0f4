#include "engine/notation/catalog.hpp"
#include "engine/notation/notation.hpp"
#include "engine/rules/moves.hpp"
#include "support/plain_solver.hpp"
#include "support/samples.hpp"
#include "support/solved_folder.hpp"

namespace bagh {
namespace {

const SolvedFolder& len_choa_folder() {
  static const SolvedFolder folder({"--game", "len-choa"});
  return folder;
}

Value value_in(const nlohmann::json& object) {
  if (object.at("winner") == "draw") {
    REQUIRE(object.at("plies").is_null());
    return Value::draw(object.at("forced_kills").get<int>());
  }
  REQUIRE(object.at("forced_kills").is_null());
  return Value::win(object.at("winner") == "tigers" ? Side::tigers : Side::goats,
                    object.at("plies"));
}

}  // namespace

TEST_CASE("query --json prints one line in the agreed form") {
  const Finished run = len_choa_folder().run({"query", "T/G2/3/3 t @3 c2", "--json", "--line"});
  CHECK(run.exit_code == 0);
  CHECK(run.err.empty());
  CHECK(run.out.starts_with(
      R"({"game":"len-choa","position":"T/GXX/XXX/XXX t @3 c2","to_move":"tigers",)"
      R"("winner":"tigers","plies":1,"forced_kills":null,"moves":[{"move":"A1A3(A2))"
      R"(","winner":"tigers","plies":1,"forced_kills":null,)"
      R"("position":"X/XXX/TXX/XXX g @3 c3"},{)"));
  CHECK(objects_printed(run).at(0).at("line") == nlohmann::json{"A1A3(A2)"});
}

TEST_CASE("A batch gives each position and each of its moves the plain solver's value") {
  const Game game = built_in_game("len-choa");
  const PlainSolver plain(game);
  std::mt19937_64 random(1);
  std::vector<Position> positions(200);
  std::string input;
  for (Position& position : positions) {
    position = random_position(game, random);
    input += format_position(game, position) + "\n";
  }
  const auto answers = objects_printed(len_choa_folder().run({"query", "-", "--json"}, input));
  REQUIRE(answers.size() == positions.size());
  for (std::size_t i = 0; i < positions.size(); ++i) {
    REQUIRE(value_in(answers[i]) == plain.value(positions[i]));
    REQUIRE(answers[i].at("moves").size() == legal_moves(game, positions[i]).size());
    Value previous = plain.value(positions[i]);
    for (const nlohmann::json& move : answers[i].at("moves")) {
      const Position next = parse_position(game, move.at("position").get<std::string>());
      REQUIRE(value_in(move) == plain.value(next).earlier());
      REQUIRE_FALSE(prefers(positions[i].to_move, value_in(move), previous));
      previous = value_in(move);
    }
  }
}

TEST_CASE("query shows people the board, the verdict and the moves") {
  const Finished run = len_choa_folder().run({"query", "--moves", "A2", "--line"});
  CHECK_THAT(run.out, has("T/GXX/XXX/XXX t @5 c0") && has("Tigers to move, 5 in the shed") &&
                          has("A1A3(A2)") && has("Best line: ") && !has("\x1b"));
  CHECK_THAT(len_choa_folder().run({"query", "T/GGG/GGG/3 t @0"}).out,
             has("Goats win in 0 plies: the tigers are trapped."));
}

TEST_CASE("In a batch a bad line gets an error that stays text, and the rest go on") {
  const std::string hostile = "\"\\\x1b[2J\xFF";
  const Finished run = len_choa_folder().run(
      {"query", "-", "--json", "--value-only"},
      "\xEF\xBB\xBFstart\r\n" + hostile + "\n\n" + std::string(100'000, 'X') + "\nstart");
  CHECK(run.exit_code == 2);
  CHECK_THAT(run.out, !has("\x1b"));
  const std::vector<nlohmann::json> answers = objects_printed(run);
  REQUIRE(answers.size() == 4);
  CHECK(value_in(answers[0]) == Value::win(Side::goats, 13));
  CHECK_FALSE(answers[0].contains("moves"));
  CHECK_THAT(answers[1].at("input").get<std::string>(), has("\"\\\x1b[2J"));
  CHECK_THAT(answers[2].at("error").get<std::string>(), has("at most 65,536 bytes"));
  CHECK(answers[3] == answers[0]);
}

TEST_CASE("A batch answers before it waits, and sees a solve that ends meanwhile") {
  const ScratchFolder root;
  Process batch(bagh_command({"query", "-", "--json", "--game", "len-choa", "--db", root.path()}));
  batch.send("start\n");
  CHECK_THAT(batch.read_line(), has("not solved yet"));
  run_bagh({"solve", "--game", "len-choa", "--db", root.path()});
  batch.send("start\n");
  CHECK_THAT(batch.read_line(), has(R"("winner":"goats","plies":13)"));
  CHECK(batch.finish("junk\n").exit_code == 3);
}

TEST_CASE("With no database, query names the folder and the command that makes one") {
  const Finished run = run_bagh({"query", "--game", "bagh-chal"});
  CHECK(run.exit_code == 3);
  CHECK(run.out.empty());
  CHECK_THAT(run.err, has("/.local/share/bagh") && has("`bagh solve --game bagh-chal`"));
}

TEST_CASE("A closed pipe ends the program quietly, and a failed write is an error") {
  const auto in_a_shell = [](const std::string& script) {
    std::vector<std::string> words = len_choa_folder().command({"query", "-", "--json"});
    words.insert(words.begin(), {"bash", "-c", script, "bash"});
    return Process(words).finish();
  };
  const Finished closed = in_a_shell(R"(yes start 2>&- | "$@" | head -1; exit ${PIPESTATUS[1]})");
  CHECK(closed.exit_code == 0);
  CHECK(closed.err.empty());
  const Finished full = in_a_shell(R"(echo start | "$@" >/dev/full)");
  CHECK(full.exit_code == 1);
  CHECK_THAT(full.err, has("No space left on device"));
}

}  // namespace bagh
