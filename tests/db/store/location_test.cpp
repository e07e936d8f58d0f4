#include "db/store/location.hpp"

#include <fmt/format.h>

#include "db/index/hash.hpp"
#include "db/probe/ledger.hpp"
#include "db/store/ledger_file.hpp"
#include "db/store/open.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/game_file.hpp"
#include "support/catch.hpp"
#include "support/places.hpp"
#include "support/plain_solver.hpp"
#include "support/solving.hpp"
#include "support/without_kills.hpp"

namespace bagh {

TEST_CASE("Games share a database just when their values are the same") {
  const auto folder = [](const Game& game) { return database_folder(game, "root"); };
  const Game bagh_chal = built_in_game("bagh-chal");
  CHECK(folder(bagh_chal) == folder(built_in_game("bagh-bakri")));
  CHECK(folder(built_in_game("len-choa")) != folder(built_in_game("huli-mane-ata")));
  CHECK(folder(built_in_game("adu-huli")) ==
        folder(built_in_game("aadu-puli-aatam").with({.captures_to_win = 6})));
  CHECK(folder(bagh_chal) != folder(bagh_chal.with({.goats = 19})));
  CHECK(folder(bagh_chal) != folder(bagh_chal.with({.captures_to_win = 4})));
}

TEST_CASE("A game's name never becomes a path") {
  const Game game = built_in_game("len-choa");
  const Game renamed("../../etc", std::make_shared<const Board>(game.board()), game.rules());
  CHECK(database_folder(renamed, "root") == database_folder(game, "root"));
  CHECK(database_folder(renamed, "root").parent_path() == "root");
}

TEST_CASE("A database for other rules is refused by name, and left alone") {
  const ScratchFolder root;
  const Game game = built_in_game("len-choa");
  const Game other = built_in_game("huli-mane-ata");
  solve_into(game, root.path());
  const std::filesystem::path folder = database_folder(game, root.path());
  const std::vector<std::filesystem::path> before = files_below(folder);

  CHECK_THAT(refusal<MachineError>([&] { digest_of(other, folder); }),
             has("is for other rules, those of len-choa"));
  CHECK_THAT(refusal<MachineError>([&] { solve_into(other, folder); }), has("other rules"));
  CHECK(files_below(folder) == before);
}

TEST_CASE("A database of a newer format is refused by name, and left alone") {
  const ScratchFolder root;
  const Game game = built_in_game("len-choa");
  const std::string text = "bagh database format 4\nanything at all\n";
  const std::string ledger = fmt::format("{}{}\n", text, to_hex(hash_text(text)));
  root.write("bagh-ledger", ledger);

  CHECK_THAT(refusal<MachineError>([&] { digest_of(game, root.path()); }), has("newer format 4"));
  CHECK_THAT(refusal<MachineError>([&] { solve_into(game, root.path()); }), has("newer format 4"));
  CHECK(bytes_of(root.path() / "bagh-ledger") == ledger);
}

// These files were written by the first release, with RocksDB 7.8. They must never be made again.
TEST_CASE("The databases of format 1 open whole, and are brought up to date") {
  const std::filesystem::path fixtures = source_folder() / "tests/fixtures";
  const Game star = read_game_file(fixtures / "star.json");
  const PlainSolver plain(star);
  const ScratchFolder copy;
  std::filesystem::copy(fixtures / "databases", copy.path(),
                        std::filesystem::copy_options::recursive);

  CHECK(first_difference(WithoutKills(plain), open_tablebase(star, copy.path() / "distances"))
            .empty());
  solve_into(star, copy.path() / "distances");
  CHECK(digest_of(star, copy.path() / "distances") == digest_with(star));

  const SolveOptions outcomes{.outcomes_only = true};
  solve_into(star, copy.path() / "outcomes", outcomes);
  CHECK(digest_of(star, copy.path() / "outcomes") == digest_with(star, outcomes));
}

}  // namespace bagh
