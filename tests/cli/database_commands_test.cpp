#include <fstream>

#include "db/store/location.hpp"
#include "engine/notation/catalog.hpp"
#include "io/folders.hpp"
#include "support/solved_folder.hpp"

namespace bagh {

TEST_CASE("solve says what it needs, and ends with the value, the size and what to try") {
  const Finished run = run_bagh({"solve", "--game", "square-4x4", "--threads", "2"});
  CHECK(run.exit_code == 0);
  CHECK_THAT(run.err, has("on 2 threads") && has("of memory and") && has("of disk"));
  CHECK_THAT(run.out, has("Tigers win in 26 plies") && has(" MB in ") &&
                          has("bagh query --game square-4x4\n"));
}

TEST_CASE("The databases' folder comes from --db, $BAGH_DB or $XDG_DATA_HOME, in that order") {
  const ScratchFolder root;
  const auto searched = [&](std::vector<std::string> words, const std::string& option) {
    words.insert(words.begin(), "env");
    words.insert(words.end(), {build_folder() / "bagh", "info", option});
    return Process(words).finish().err;
  };
  CHECK_THAT(searched({"XDG_DATA_HOME=/nowhere/x"}, "--json"), has(" /nowhere/x/bagh;"));
  CHECK_THAT(searched({"XDG_DATA_HOME=/x", "BAGH_DB=/nowhere/b"}, "--json"), has(" /nowhere/b;"));
  CHECK_THAT(searched({"BAGH_DB=/b"}, "--db=/nowhere/d"), has(" /nowhere/d;"));
}

TEST_CASE("info, stats and verify describe a database") {
  const SolvedFolder folder({"--game", "square-4x4"});
  const nlohmann::json info = objects_printed(folder.run({"info", "--json"})).at(0);
  CHECK(info.at("complete") == true);
  CHECK(info.at("format_version") == 3);
  CHECK(info.at("forced_kills") == true);
  const std::string digest = info.at("digest");
  CHECK_THAT(folder.run({"info"}).out, has(digest) && has("solved, with distances"));
  CHECK_THAT(folder.run({"verify", "--full"}).out, has(digest + ", the known one") && has("Proof"));

  // The first two slices as a separate solver counts them.
  CHECK(folder.run({"stats", "--csv"})
            .out.starts_with("to_move,captured,goats_on_board,tigers_win,draw,goats_win,"
                             "longest_tiger_win,longest_goat_win\n"
                             "goats,0,0,9,8,235,38,25\ngoats,0,1,584,76,2103,38,27\n"));
  const std::vector<nlohmann::json> slices = objects_printed(folder.run({"stats", "--json"}));
  CHECK(slices.size() == 72);
  CHECK(slices.at(1).at("goats_win") == 2103);
  CHECK_THAT(folder.run({"stats"}).out, has("2,103"));
}

TEST_CASE("Counts that leave out a game's opening say so") {
  const SolvedFolder folder({"--game", "len-choa"});
  for (const char* command : {"info", "stats"}) {
    CHECK_THAT(folder.run({command, "--opening-goats", "3"}).out, has("with one opening goat"));
    CHECK_THAT(folder.run({command}).out, has("11,560") && !has("opening"));
  }
}

TEST_CASE("With its tables emptied, every command that reads them exits 4 and says what to do") {
  const SolvedFolder folder({"--game", "len-choa"});
  const Game game = built_in_game("len-choa");
  for (const auto& table : table_files(database_folder(game, folder.path()))) {
    resize_file(table, 0);
  }
  for (const std::vector<std::string>& command :
       std::vector<std::vector<std::string>>{{"query"},
                                             {"info"},
                                             {"verify"},
                                             {"openings"},
                                             {"puzzles"},
                                             {"find", "--count"},
                                             {"review", "-"},
                                             {"diagram", "--values"},
                                             {"play", "--as", "tiger"},
                                             {"match", "perfect", "beginner"}}) {
    INFO(command.front());
    const Finished run = folder.run(command, "A4\n");
    CHECK(run.exit_code == 4);
    CHECK_THAT(run.err, has("is damaged") && has("run `bagh solve --game len-choa --db "));
  }
  CHECK_THAT(folder.run({"solve"}).err, has("must be solved again"));
  CHECK_THAT(folder.run({"solve"}).out, has("Already solved"));
  CHECK(folder.run({"verify"}).exit_code == 0);
}

TEST_CASE("A database that had lost only its lists is called mended, not already solved") {
  const SolvedFolder folder({"--game", "len-choa"});
  const std::filesystem::path database = database_folder(built_in_game("len-choa"), folder.path());
  for (const char* file : {"bagh-ledger", "tables/CURRENT"}) {
    REQUIRE(remove(database / file));
    CHECK_THAT(folder.run({"solve"}).out, has("Mended; checked"));
    CHECK_THAT(folder.run({"solve"}).out, has("Already solved"));
  }
}

TEST_CASE("info --all lists what takes up the disk, and remove deletes one game after asking") {
  const SolvedFolder folder({"--game", "len-choa"});
  run_bagh({"solve", "--game", "huli-mane-ata", "--db", folder.path()});
  CHECK_THAT(folder.run({"info", "--all"}).out,
             has("len-choa (") && has("huli-mane-ata (") && has("in 2 databases"));

  CHECK_THAT(folder.run({"remove"}, "no\n").out, has("Nothing was deleted"));
  CHECK(folder.run({"remove"}).exit_code == 2);
  CHECK(folder.run({"query"}).exit_code == 0);
  CHECK_THAT(folder.run({"remove"}, "Y\n").out, has("Deleted the database of len-choa"));
  CHECK(folder.run({"query"}).exit_code == 3);
  const auto left = objects_printed(folder.run({"info", "--all", "--json"}));
  REQUIRE(left.size() == 1);
  CHECK(left[0].at("game") == "huli-mane-ata");
}

TEST_CASE("info --all lists a damaged database too, and no folder that is not ours") {
  const SolvedFolder folder({"--game", "len-choa"});
  const auto ledger = ledger_file(database_folder(built_in_game("len-choa"), folder.path()));
  create_directory(folder.path() / "photos-0123456789abcdef");
  if (GENERATE(true, false)) {
    std::filesystem::remove(ledger);
  } else {
    resize_file(ledger, file_size(ledger) / 2);
  }
  const Finished listed = folder.run({"info", "--all"});
  CHECK(listed.exit_code == 4);
  CHECK_THAT(listed.out, has("damaged: ") && has("`bagh solve`") && !has("photos"));
  const auto objects = objects_printed(folder.run({"info", "--all", "--json"}));
  REQUIRE(objects.size() == 1);
  CHECK(objects[0].at("bytes") == bytes_in(ledger.parent_path()));
}

TEST_CASE("A file as --db, or a limit on the size of files, is an error and not a crash") {
  const ScratchFolder folder;
  const std::filesystem::path file = folder.write("file", "mine");
  CHECK(run_bagh({"solve", "--game", "len-choa", "--db", file}).exit_code == 1);
  CHECK(bytes_of(file) == "mine");

  const Finished limited = Process({"bash", "-c", R"(ulimit -f 16; "$0" solve --game square-4x4)",
                                    build_folder() / "bagh"})
                               .finish();
  CHECK(limited.exit_code == 1);
  CHECK_THAT(limited.err, has("File too large"));
}

}  // namespace bagh
