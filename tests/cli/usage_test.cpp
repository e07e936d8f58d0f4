#include "db/store/location.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/game_file.hpp"
#include "support/solved_folder.hpp"

namespace bagh {

TEST_CASE("A bare bagh says what to do first, and --version gives the version") {
  const Finished bare = run_bagh({});
  CHECK(bare.exit_code == 0);
  CHECK_THAT(bare.out, has("First steps:\n  bagh solve"));
  CHECK(run_bagh({"--version"}).out.starts_with("bagh 0."));
}

TEST_CASE("Bad usage exits 2 and names the cause") {
  using Words = std::vector<std::string>;
  const auto [words, cause] = GENERATE(table<Words, std::string>({
      {Words{"slove"}, "did you mean solve?"},
      {Words{"--game", "len-choa", "query"}, "must come after the command's name"},
      {Words{"info", "--jsno"}, "--jsno"},
      {Words{"solve", "--threads", "0"}, "from 1 to 1024, not '0'"},
      {Words{"solve", "--threads", "99999999999999999999"}, "from 1 to 1024"},
      {Words{"solve", "--memory", "lots"}, "a size such as 2G"},
      {Words{"solve", "--kernel", "fast"}, "one of auto, scalar"},
      {Words{"perft", "-1"}, "bagh: "},
      {Words{"perft", "1", "--goats", "22"}, "more pieces than points"},
      {Words{"stats", "--csv", "--json"}, "excludes"},
      {Words{"query", "--moves", "B1 A1C2"}, "A1 and C2 are not on one line"},
      {Words{"query", "\x1b[2J"}, R"('\x1b[2J')"},
  }));
  const Finished run = run_bagh(words);
  CHECK(run.exit_code == 2);
  CHECK(run.out.empty());
  CHECK_THAT(run.err, has(cause));
}

TEST_CASE("perft ends with the number, and follows changed rules") {
  CHECK(run_bagh({"perft", "5"}).out.ends_with(" 1674432\n"));
  CHECK(run_bagh({"perft", "4", "--opening-goats", "1"}).out.ends_with(" 68204\n"));
}

TEST_CASE("games lists each game with its state here, and prints a file that is that game") {
  const SolvedFolder folder({"--game", "len-choa"});
  const std::string list = run_bagh({"games", "--db", folder.path()}).out;
  for (const CatalogEntry& entry : catalog()) {
    const std::size_t start = list.find(std::string(entry.name) + " ");
    const std::string row = list.substr(start, list.find('\n', start) - start);
    CHECK(row.ends_with("yes") == (database_folder(built_in_game(entry.name), "") ==
                                   database_folder(built_in_game("len-choa"), "")));
    CHECK_THAT(row, has(std::string(entry.region)));
  }
  CHECK(parse_game(run_bagh({"games", "Aadu", "Huli"}).out) == built_in_game("adu-huli"));
}

}  // namespace bagh
