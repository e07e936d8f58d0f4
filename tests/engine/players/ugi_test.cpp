#include "engine/players/ugi.hpp"

#include "io/text.hpp"
#include "support/catch.hpp"
#include "support/generators.hpp"
#include "support/plain_solver.hpp"
#include "support/property.hpp"

namespace bagh {
namespace {

std::shared_ptr<const Oracle> nothing_solved(const Game& /*game*/) {
  throw NotSolvedError({"unsolved-in-test", "it is not solved"});
}

UgiEngine unsolved_engine(const GameChoice& games = GameChoice(built_in_game("bagh-chal"))) {
  return {games, std::nullopt, 1, nothing_solved};
}

std::string all_queries(UgiEngine& engine) {
  std::string answers;
  for (const std::string question : {"gameover", "p1turn", "result"}) {
    answers += engine.reply("query " + question);
  }
  return answers;
}

TEST_CASE("an engine with no database says so, and offers no perfect level") {
  UgiEngine engine = unsolved_engine();
  const std::string greeting = engine.reply("ugi");
  CHECK_THAT(greeting, has("info string the level is casual, because it is not solved\nugiok\n"));
  CHECK_THAT(greeting, !has("perfect"));
  CHECK(engine.reply("  IsReady \r") == "readyok\n");
  CHECK(engine.reply("setoption name Level value Club").empty());
  CHECK(refusal<NotSolvedError>([&] { engine.reply("setoption name Level value perfect"); }) ==
        "it is not solved");
  CHECK(engine.reply("quit").empty());
  CHECK(engine.has_quit());
}

TEST_CASE("the goats are player 1 in every query") {
  UgiEngine engine = unsolved_engine();
  CHECK(all_queries(engine) == "response false\nresponse true\nresponse none\n");
  engine.reply("position fen TGGGT/GGXGG/GXGXG/GGXGG/TGGGT t @3 c0");
  CHECK(all_queries(engine) == "response true\nresponse false\nresponse p1win\n");
  engine.reply("position startpos moves B1 A1C1 B1 C1A1 B1 A1C1 B1 C1A1 B1 A1C1");
  CHECK(all_queries(engine) == "response true\nresponse true\nresponse p2win\n");
  CHECK_THAT(engine.reply("go"), has("the tigers have won\nbestmove none\n"));
  engine.reply(
      "position fen TGGGT/GGGGG/GGXXG/GGGXG/TGGXT t @0 c3 moves E5D5 C2C3 D5E5 C3C2 E5D5 C2C3 D5E5 "
      "C3C2");
  CHECK(all_queries(engine) == "response true\nresponse false\nresponse draw\n");
  engine.reply("uginewgame");
  CHECK(engine.reply("query gameover") == "response false\n");
}

TEST_CASE("go gives a move under every kind of limit, and go infinite waits for stop") {
  UgiEngine engine = unsolved_engine();
  engine.reply("position fen TGXXT/XXXXX/XXXXX/XXXXX/TXGXT t @14 c4");
  for (const std::string limit : {"", "depth 0", "nodes 1", "movetime 9000000000000000000",
                                  "p1time 100 p2time -5 p1inc 0 p2inc 0"}) {
    CHECK(engine.reply("go " + limit) == "bestmove A1C1(B1)\n");
  }
  CHECK(engine.reply("go infinite").empty());
  CHECK(engine.reply("isready") == "readyok\n");
  CHECK(engine.reply("stop") == "bestmove A1C1(B1)\n");
  CHECK(engine.reply("stop").empty());
}

TEST_CASE("a refused position gets its reason, and no answer about the one before it") {
  UgiEngine engine = unsolved_engine();
  CHECK(engine.reply("position startpos moves B1 A1C2") ==
        "info string error: ply 2, " + in_quotes("A1C2") + ": A1 and C2 are not on one line\n");
  CHECK_THAT(engine.reply("go"), has("\nbestmove none\n"));
  CHECK_THAT(engine.reply("query gameover"), has("was refused\nresponse true\n"));
  CHECK_THAT(engine.reply("query p1turn"), has("\nresponse true\n"));
  CHECK_THAT(engine.reply("query result"), has("\nresponse none\n"));
  CHECK(engine.reply("position startpos").empty());
  CHECK_THAT(engine.reply("position startpos" + std::string(max_line_bytes, ' ') + "moves C3"),
             has("longer than the limit"));
  CHECK_THAT(engine.reply("go"), has("\nbestmove none\n"));
}

TEST_CASE("a refused line still gets the answer that the other program waits for") {
  UgiEngine engine = unsolved_engine();
  const std::string padding(max_line_bytes, ' ');
  CHECK(engine.reply("isready" + padding).ends_with("bytes\nreadyok\n"));
  CHECK(engine.reply("ugi" + padding).ends_with("\nugiok\n"));
  CHECK(engine.reply("query gameover" + padding).ends_with("\nresponse false\n"));
  CHECK(engine.reply("query p1turn please").ends_with("\nresponse true\n"));
  CHECK(engine.reply("query").ends_with("\nresponse none\n"));
  CHECK(engine.reply("go depth deep").ends_with("\nbestmove none\n"));
  engine.reply("go infinite");
  CHECK_THAT(engine.reply("stop" + padding), has("\nbestmove ") && !has("none"));
  engine.reply("quit" + padding);
  CHECK(engine.has_quit());
}

TEST_CASE("with no game named, UGI reads bagh-chal's moves as bagh-chal, with a note") {
  UgiEngine engine = unsolved_engine(GameChoice());
  CHECK(engine.reply("position startpos moves C3 C2").empty());
  CHECK_THAT(engine.reply("position startpos moves C3 A1B1"), has("info string read as bagh-chal"));
  UgiEngine named = unsolved_engine(GameChoice(built_in_game("bagh-bakri")));
  CHECK_THAT(named.reply("position startpos moves C3 A1B1"), has("info string error"));
}

TEST_CASE("two perfect engines play len-choa to its known end: the goats win in 13 plies") {
  UgiEngine engine(GameChoice(built_in_game("len-choa")), std::nullopt, 1,
                   [](const Game& game) { return std::make_shared<PlainSolver>(game); });
  std::string position = "position startpos moves";
  for (int ply = 0; ply < 13; ++ply) {
    position += " " + std::string(split_words(engine.reply("go")).at(1));
    REQUIRE(engine.reply(position).empty());
  }
  CHECK(engine.reply("query result") == "response p1win\n");
}

TEST_CASE("any jumble of words gets printable lines of the protocol in reply") {
  const std::vector<std::string_view> words = split_words(
      "position go query setoption stop startpos fen moves name value Seed Level depth nodes "
      "infinite result C3 A1B1 -1 99999999999999999999 \x1b[2J \xff {} %s");
  const auto lines = rc::gen::exec([&] {
    std::string line(words[*gen::between(0, 4)]);
    for (int count = *gen::between(0, 4); count > 0; --count) {
      line += " " + std::string(*rc::gen::elementOf(words));
    }
    return line;
  });
  check_property(100, gen::lists(20, lines), [&](const std::vector<std::string>& session) {
    UgiEngine engine = unsolved_engine();
    for (const std::string& line : session) {
      std::string answer = engine.reply(line);
      std::erase(answer, '\n');
      if (answer != printable(answer)) {
        return false;
      }
    }
    return true;
  });
}

}  // namespace
}  // namespace bagh
