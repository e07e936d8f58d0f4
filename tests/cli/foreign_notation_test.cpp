// Each way by which another program's notation reaches `bagh`.

#include <string>

#include "support/catch.hpp"
#include "support/places.hpp"
#include "support/program.hpp"

namespace bagh {

TEST_CASE("Each command takes the notation of baghchal for Bagh-Chal") {
  const std::string fen = "BG2B/1G3/5/5/B3B G 2";
  const auto note = has("read as bagh-chal");
  CHECK_THAT(run_bagh({"query", fen}).err, note);
  CHECK_THAT(run_bagh({"query", "-"}, fen + "\n").err, note);
  CHECK_THAT(run_bagh({"diagram", "--moves", "G33"}).err, note);
  CHECK_THAT(run_bagh({"play", fen, "--as", "both"}).err, note);
  CHECK_THAT(run_bagh({"engine"}, "position fen " + fen + "\n").out, note);
  CHECK_THAT(run_bagh({"engine"}, "position startpos moves G33\nquery p1turn\n").out,
             has("response false"));
}

TEST_CASE("Changed rules are checked against the game that is named, and not the default") {
  CHECK_THAT(run_bagh({"games", "len-choa", "--goats", "4"}).out, has("\"goats\": 4,"));
  const ScratchFolder folder;
  const std::string file = folder.write("game.txt", "[Game \"len-choa\"] B2").string();
  const Finished played =
      run_bagh({"play", file, "--goats", "4", "--as", "both"}, "A1A2\nrecord\n");
  CHECK_THAT(played.out, has("[Goats \"4\"]") && has("1. B2 A1A2"));
  CHECK(run_bagh({"perft", "1", "--goats", "4"}).exit_code == 2);
}

}  // namespace bagh
