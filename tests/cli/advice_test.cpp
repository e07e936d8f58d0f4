#include "cli/shared_options.hpp"
#include "db/store/location.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/game_file.hpp"
#include "support/catch.hpp"
#include "support/places.hpp"
#include "support/samples.hpp"

namespace bagh {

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

}  // namespace bagh
