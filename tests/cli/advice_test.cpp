#include <random>

#include "cli/shared_options.hpp"
#include "db/store/location.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/game_file.hpp"
#include "support/catch.hpp"
#include "support/damage.hpp"
#include "support/places.hpp"
#include "support/program.hpp"
#include "support/samples.hpp"
#include "support/solving.hpp"

namespace bagh {
namespace {

/// Gives a shell the command that the message quotes.
Finished follow_advice(const std::string& message) {
  const std::size_t start = message.find("`bagh ");
  REQUIRE(start != std::string::npos);
  const std::string command = message.substr(start + 1, message.find('`', start + 1) - start - 1);
  return Process({"bash", "-c", R"(PATH="$0:$PATH"; )" + command, build_folder()}).finish();
}

}  // namespace

TEST_CASE("Advice names a game by its name or its file, and only the rules that were changed") {
  const ScratchFolder folder;
  const Game game = built_in_game("len-choa");
  const std::string file = folder.write("my board.json", format_game(game.with({.goats = 4})));
  CHECK(options_for(built_in_game("bagh-bakri"), "d") == " --db d");
  CHECK(options_for(game.with({.goats = 4}), "d") == " --game len-choa --goats 4 --db d");
  CHECK(options_for(read_game_file(file), "d") == fmt::format(" --game '{}' --db d", file));
  CHECK(options_for(read_game_file(file).with({.goats = 6}), "d") ==
        fmt::format(" --game '{}' --goats 6 --db d", file));
}

TEST_CASE("With two files damaged at a time, the advice of verify gives back the same database",
          "[long]") {
  const auto [name, outcomes_only] =
      GENERATE(table<std::string, bool>({{"star", false}, {"star", true}, {"small-piles", false}}));
  const std::string file = source_folder() / "tests/fixtures" / (name + ".json");
  const Game game = read_game_file(file);
  const ScratchFolder scratch;
  const std::filesystem::path root = scratch.path() / "it's mine";
  SolveOptions options = in_tables(2, 60);
  options.outcomes_only = outcomes_only;
  solve_into(game, root, options);
  const std::string digest = digest_of(game, root);
  const auto verify = [&] { return run_bagh({"verify", "--game", file, "--db", root}); };

  // Harm that goes unnoticed stays, and must not stop a later mend.
  constexpr int rounds = 15;
  int mends = 0;
  std::mt19937_64 random(name.size() + (outcomes_only ? 1 : 0));
  for (int round = 0; round < rounds; ++round) {
    harm(file_to_harm(root, random), random);
    harm(file_to_harm(root, random), random);
    const Finished checked = verify();
    INFO(name << ", round " << round << ": " << checked.err);
    if (checked.exit_code != 0) {
      ++mends;
      REQUIRE(checked.exit_code == 4);
      REQUIRE(follow_advice(checked.err).exit_code == 0);
      REQUIRE(verify().exit_code == 0);
    }
    REQUIRE(digest_of(game, root) == digest);
  }
  CHECK(mends > rounds / 2);
}

}  // namespace bagh
