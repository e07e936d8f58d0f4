// `bagh play`, `bagh engine` and `bagh match`, as a script would run them.

#include <algorithm>

#include "engine/notation/catalog.hpp"
#include "engine/players/seated_game.hpp"
#include "engine/records/record_reader.hpp"
#include "io/text.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"

namespace bagh {
namespace {

Finished play_chal(const std::string& input, const std::string& start = "start",
                   const std::string& side = "both") {
  return run_bagh({"play", start, "--game", "bagh-chal", "--as", side, "--seed", "1"}, input);
}

TEST_CASE("play ends at the fifth kill, and refuses a further move") {
  const Finished run = play_chal("B1 A1C1 B1 C1A1 B1 A1C1 B1 C1A1 B1 A1C1\nC3\n");
  CHECK(run.exit_code == 0);
  CHECK_THAT(run.out, has("Killed: 5 of 5\nTigers win: the tigers have killed 5 goats."));
  CHECK_THAT(run.err, has("Refused: the game is over"));
}

TEST_CASE("play says who won and why when a side has no move") {
  CHECK_THAT(play_chal("", "XTGGG/TTGGG/GGGGG/GGGGG/GGGGT g @0 c0", "tiger").out,
             has("Tigers win: the goats have no move."));
  CHECK_THAT(play_chal("", "TGGGT/GGXGG/GXGXG/GGXGG/TGGGT t @3 c0", "goat").out,
             has("Trapped: A1 E1 A5 E5\nGoats win: the tigers are trapped."));
}

TEST_CASE("play gives the reason for each refusal, and goes on") {
  const Finished run = play_chal("B1\nA1C2\na1 c2\nhlep\n\x1b[2J\nundo 2\n" +
                                 std::string(100'000, 'x') + "\nA1 C1\n");
  CHECK_THAT(run.err, has("Refused: A1 and C2 are not on one line.\nRefused: A1 and C2 are not"));
  CHECK_THAT(run.err, has("try `help`"));
  CHECK_THAT(run.err, has("\\x1b[2J") && !has("\x1b"));
  CHECK_THAT(run.err, has("undo stands alone"));
  CHECK_THAT(run.err, has("longer than the limit"));
  CHECK_THAT(run.out, has("Killed: 1 of 5"));
}

TEST_CASE("help in the terminal gives the game's own numbers, and two players may agree a draw") {
  const Finished run =
      run_bagh({"play", "--game", "adu-huli", "--as", "both"}, "help\nundo\nredo\ndraw\nnew\n");
  CHECK_THAT(run.out, has("with 15 in the shed") && has("With 6 kills") && has("\nDraw"));
  CHECK(run.out.ends_with("Goats to move. Place a goat on an empty point.\n"));
  CHECK_THAT(run.err, has("no move to take back") && has("no move to play again"));
}

TEST_CASE("the computer moves when all its moves lose") {
  const Finished run = play_chal("moves\n", "TGXXT/XXXXX/XXXXX/XXXXX/TXXGT g @14 c4", "tiger");
  CHECK_THAT(run.out, has("The goats play ") && has("Tigers to move."));
}

TEST_CASE("with no database play starts against casual, and calls nothing perfect") {
  const Finished run = run_bagh({"play", "--as", "goat"}, "A2\nhint\nA3 A4 B1\ndraw\nresign\n");
  CHECK(run.exit_code == 0);
  CHECK_THAT(run.out, has("against casual") && !has("perfect"));
  CHECK_THAT(run.out, has("before the tigers move: 3") && has("not proven"));
  CHECK_THAT(run.out, has("declines: there are still goats in the shed"));
  CHECK_THAT(run.out, has("Tigers win: the goats resigned."));
  CHECK_THAT(run.err, has("bagh solve"));
  for (const std::string command : {"play", "engine"}) {
    CHECK(run_bagh({command, "--level", "perfect"}).exit_code == 3);
  }
  CHECK(run_bagh({"match", "perfect", "club"}).exit_code == 3);
}

TEST_CASE("a quick game is solved on first use, and perfect wins it by the shortest way") {
  // len-choa is a win for the goats in 13 plies.
  const Finished run = run_bagh({"play", "--game", "len-choa", "--as", "tiger"}, "hint\n");
  CHECK_THAT(run.out, has("against perfect") && has("the goats can win in 12 plies"));
  CHECK(run.err.empty());
}

TEST_CASE("the coach in the terminal warns of a losing move, and undo takes it back") {
  const Finished run = run_bagh(
      {"play", "--game", "len-choa", "--captures", "1", "--as", "goat", "--coach"}, "B2\nundo\n");
  CHECK_THAT(run.out, has("Coach: That move loses: the tigers can now win in 1 ply."));
  CHECK(run.out.ends_with(
      "In the shed: 6   Killed: 0 of 1\nGoats to move. Place a goat on an empty point.\n"));
}

TEST_CASE("a seed repeats a game in the terminal, however the lines were typed") {
  const std::string plain = play_chal("C1\nA3\nundo\nredo\nrecord\n", "start", "goat").out;
  CHECK(play_chal("\xEF\xBB\xBF c1\r\n\r\n2. a3\r\nUNDO\r\nRedo \r\nrecord", "start", "goat").out ==
        plain);
  CHECK_THAT(plain, has("2. A3"));
}

TEST_CASE("a saved game goes on where it stopped, under its own rules") {
  const ScratchFolder folder;
  const std::string file = (folder.path() / "My Game.txt").string();
  run_bagh({"play", "--as", "both", "--game", "bagh-chal", "--captures", "2"},
           "B1 A1C1\nsave \"" + file + "\"\n");
  CHECK_THAT(run_bagh({"play", file, "--as", "both"}, "B1 C1A1\n").out,
             has("Tigers win: the tigers have killed 2 goats."));
  CHECK_THAT(run_bagh({"play", "--as", "both"}, "load " + file + "\n").out, has("Killed: 1 of 2"));
}

TEST_CASE("a game saved in the terminal says who plays whom, so that the window can play on") {
  const ScratchFolder folder;
  const std::filesystem::path file = folder.path() / "game.txt";
  run_bagh({"play", "--as", "tiger", "--game", "bagh-chal", "--level", "club"},
           "save " + file.string() + "\n");
  const Record record = parse_record(bytes_of(file));
  CHECK(can_play_on(record));
  CHECK(seating_of(record).value().person == Side::tigers);
  CHECK(seating_of(record).value().level == Level::club);
}

TEST_CASE("a failed save or load is shown, and the game is kept") {
  const ScratchFolder folder;
  const Finished run =
      play_chal("C3\nsave " + (folder.path() / "absent" / "game").string() + "\nload " +
                folder.write("bad", "1. G33 junk").string() + "\nrecord\n");
  CHECK(run.exit_code == 1);
  CHECK_THAT(run.err, has("Not saved: cannot write") && has("junk"));
  CHECK_THAT(run.out, has("1. C3") && !has("Saved"));
}

TEST_CASE("loading a game that perfect cannot play yet is refused, and the game goes on") {
  const ScratchFolder folder;
  const std::string quick = folder.write("quick", "[Game \"len-choa\"]\n1. C4\n").string();
  const std::string slow = folder.write("slow", "[Game \"bagh-chal\"]\n1. C3\n").string();
  const Finished run = run_bagh({"play", quick, "--as", "tiger", "--level", "perfect"},
                                "load " + slow + "\nrecord\n");
  CHECK(run.exit_code == 0);
  CHECK_THAT(run.err, has("Refused: bagh-chal is not solved yet"));
  CHECK_THAT(run.out, has("1. C4"));
}

TEST_CASE("with no game named, play reads bagh-chal's moves and positions with a note") {
  const Finished moves = run_bagh({"play", "--as", "both"}, "B1 A1C1\n");
  CHECK_THAT(moves.err, has("read as bagh-chal"));
  CHECK_THAT(moves.out, has("Killed: 1 of 5"));
  CHECK_THAT(run_bagh({"play", "--as", "both", "B3B/5/2G2/5/B3B B 1"}).err,
             has("read as bagh-chal"));
  CHECK_THAT(run_bagh({"play", "--as", "both", "--game", "bagh-bakri"}, "B1 A1C1\n").err,
             has("Refused: the goats place 4 before the tigers move"));
}

TEST_CASE("the terminal shows each piece and point of every built-in board within 80 columns") {
  for (const CatalogEntry& entry : catalog()) {
    const Game game = built_in_game(entry.name);
    const std::string out = run_bagh({"play", "--as", "both", "--game", game.name()}).out;
    const std::size_t first = out.find("\n\n");
    const std::string board = out.substr(first, out.rfind("\n\n", out.find("Killed: ")) - first);
    INFO(board);
    CHECK(std::ranges::count(board, 'T') == game.tigers());
    // An empty point is a cross on a grid, and otherwise its name.
    const auto named = std::ranges::count_if(game.board().points(), [&](Point point) {
      return board.find(" " + to_lower(game.board().name(point))) != std::string::npos;
    });
    const int goats = game.start().goats.size();
    CHECK(std::max(named, std::ranges::count(board, '+') + game.tigers() + goats) ==
          game.board().size());
    for (std::size_t at = 0; at != std::string::npos; at = board.find('\n', at + 1)) {
      CHECK(std::min(board.find('\n', at + 1), board.size()) - at <= 81);
    }
  }
}

TEST_CASE("a damaged database ends play, engine and match with exit 4 and no move") {
  const ScratchFolder folder;
  const auto run = [&](std::vector<std::string> words) {
    words.insert(words.end(), {"--game", "len-choa", "--db", folder.path().string()});
    return run_bagh(words, "go\n");
  };
  REQUIRE(run({"solve"}).exit_code == 0);
  for (const auto& file : std::filesystem::recursive_directory_iterator(folder.path())) {
    if (file.path().extension() == ".sst") {
      resize_file(file.path(), file.file_size() / 2);
    }
  }
  for (const Finished& each :
       {run({"play", "--as", "tiger"}), run({"engine"}), run({"match", "perfect", "club"})}) {
    CHECK(each.exit_code == 4);
    CHECK(each.out.empty());
  }
  const Finished weaker = run({"play", "--as", "tiger", "--level", "club"});
  CHECK_THAT(weaker.err, has("going on without the database"));
  CHECK_THAT(weaker.out, has("The goats play"));
}

TEST_CASE("with no database the engine says which command solves the game") {
  CHECK_THAT(run_bagh({"engine"}, "ugi\n").out, has("the level is casual") && has("`bagh solve"));
}

TEST_CASE("a draw that was loaded, and not played, is no feat") {
  const ScratchFolder folder;
  const std::string rules = "[Game \"huli-mane-ata\"]\n[Goats \"3\"]\n[Captures \"3\"]\n";
  const Finished run =
      run_bagh({"play", folder.write("draw", rules + "1. B4 A1B2 1/2-1/2\n").string()});
  CHECK_THAT(run.out,
             has("against perfect") && has("Draw: the record says so.") && !has("You held"));
}

TEST_CASE("the engine answers each line before it waits for the next") {
  Process engine(bagh_command({"engine", "--game", "bagh-chal", "--level", "club"}));
  engine.send("isready\n");
  CHECK(engine.read_line() == "readyok");
  engine.send("position fen TGXXT/XXXXX/XXXXX/XXXXX/TXGXT t @14 c4\ngo movetime 100\n");
  CHECK(engine.read_line() == "bestmove A1C1(B1)");
  const Finished end = engine.finish("quit\nisready\n");
  CHECK(end.exit_code == 0);
  CHECK(end.out.empty());
}

TEST_CASE("a match between perfect players of a won game goes to the winning side each time") {
  const Finished run =
      run_bagh({"match", "perfect", "random-best", "--game", "len-choa", "--games", "20"});
  CHECK_THAT(run.out, has("as tigers          0       0      10     0.0%   0.0% to 27.8%\n"
                          "as goats          10       0       0   100.0%   72.2% to 100.0%\n"));
  CHECK(run_bagh({"match", "club", "wizard"}).exit_code == 2);
  CHECK(run_bagh({"match", "club", "club", "--games", "0"}).exit_code == 2);
}

}  // namespace
}  // namespace bagh
