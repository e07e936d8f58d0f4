#include "support/damage.hpp"

#include <algorithm>
#include <fstream>
#include <random>

#include "db/store/location.hpp"
#include "db/store/open.hpp"
#include "db/store/writing/repair.hpp"
#include "engine/notation/catalog.hpp"
#include "solver/verify/verify.hpp"
#include "support/catch.hpp"
#include "support/places.hpp"
#include "support/plain_solver.hpp"
#include "support/solving.hpp"

namespace bagh {
namespace {

namespace fs = std::filesystem;

fs::path file_starting_with(const fs::path& root, std::string_view start) {
  const std::vector<fs::path> files = files_below(root);
  const auto found = std::ranges::find_if(
      files, [&](const fs::path& file) { return file.filename().string().starts_with(start); });
  REQUIRE(found != files.end());
  return *found;
}

/// By the checks of `bagh verify` that read files.
bool is_called_sound(const Game& game, const fs::path& root) {
  try {
    const Database database(game, root);
    check_blocks(database, [](double) {});
    database.expect_complete();
    check_manifest(database);
    return true;
  } catch (const DamageError&) {
    return false;
  }
}

}  // namespace

TEST_CASE("500 corruptions give no wrong answer, and each is mended with the least work",
          "[long]") {
  const Game game = built_in_game("len-choa");
  const PlainSolver truth(game);
  const ScratchFolder sound;
  solve_into(game, sound.path(), in_tables(3, 60));
  const std::string digest = digest_of(game, sound.path());

  int noticed = 0;
  for (int seed = 0; seed < 500; ++seed) {
    std::mt19937_64 random(seed);
    const ScratchFolder root;
    fs::copy(sound.path(), root.path(), fs::copy_options::recursive);
    const fs::path file = file_to_harm(root.path(), random);
    const bool harms_table = table_number(file).has_value();
    INFO("seed " << seed << ", " << file.filename());
    harm(file, random);

    const Probes probes = probe_every_slice(truth, root.path());
    REQUIRE(probes.wrong == 0);
    REQUIRE(probes.not_solved == 0);
    noticed += probes.damaged > 0 ? 1 : 0;
    REQUIRE(solve_into(game, root.path()) <= (harms_table ? 1U : 0U));
    const Tablebase mended = open_tablebase(game, root.path());
    REQUIRE(check_blocks(Database(game, root.path()), [](double) {}) > 0);
    REQUIRE(mended.digest() == digest);
  }
  CHECK(noticed > 200);
}

TEST_CASE(
    "No flipped byte of a table stops a mend, which keeps the table just if it is called sound",
    "[long]") {
  const Game game = built_in_game("len-choa").with({.goats = 1, .captures_to_win = 1});
  const ScratchFolder root;
  solve_into(game, root.path());
  const fs::path folder = database_folder(game, root.path());
  const std::string digest = digest_of(game, root.path());
  // Each mend numbers the tables anew, in the order of their slices.
  const std::string sound = bytes_of(table_files(folder).back());

  std::mt19937_64 random(1);
  std::size_t unnoticed = 0;
  for (std::size_t place = 0; place < sound.size(); ++place) {
    INFO("byte " << place << " of " << sound.size());
    const std::vector<fs::path> tables = table_files(folder);
    std::ofstream(tables.back(), std::ios::binary) << with_flipped_bit(sound, place, random);
    const bool is_kept = is_called_sound(game, root.path());
    unnoticed += is_kept ? 1 : 0;

    remove(tables.front());
    REQUIRE(solve_into(game, root.path(), {.threads = 1}) == (is_kept ? 1U : 2U));
    REQUIRE(is_called_sound(game, root.path()));
    REQUIRE(digest_of(game, root.path()) == digest);
  }
  // Only the footer's padding, which nothing reads.
  CHECK(unnoticed < 40);
}

TEST_CASE("A table whose footer denies its checksums is damaged, and is solved again") {
  const Game game = built_in_game("len-choa");
  const ScratchFolder root;
  solve_into(game, root.path());
  const fs::path table = table_files(database_folder(game, root.path())).back();
  std::string bytes = bytes_of(table);
  constexpr std::size_t footer_bytes = 53;
  bytes[bytes.size() - footer_bytes] = 0;
  std::ofstream(table, std::ios::binary) << bytes;
  CHECK_FALSE(is_called_sound(game, root.path()));
  CHECK(solve_into(game, root.path()) == 1);
  CHECK(is_called_sound(game, root.path()));
}

TEST_CASE("A MANIFEST cut short at any place is damage, and costs no value") {
  const Game game = built_in_game("len-choa");
  const PlainSolver truth(game);
  const ScratchFolder root;
  solve_into(game, root.path());
  for (const std::size_t tenths : {0, 3, 6, 9}) {
    const fs::path manifest = file_starting_with(root.path(), "MANIFEST");
    resize_file(manifest, file_size(manifest) * tenths / 10);
    CHECK(first_difference(truth, open_tablebase(game, root.path())).empty());
    CHECK_THAT(refusal<DamageError>([&] { check_manifest(Database(game, root.path())); }),
               has("is damaged"));
    CHECK(solve_into(game, root.path()) == 0);
    CHECK_NOTHROW(check_manifest(Database(game, root.path())));
  }
}

TEST_CASE("Two tables that change places still give the right values") {
  const Game game = built_in_game("len-choa");
  const PlainSolver truth(game);
  const ScratchFolder root;
  solve_into(game, root.path());
  const std::vector<fs::path> tables = table_files(database_folder(game, root.path()));
  rename(tables[3], root.path() / "aside");
  rename(tables[4], tables[3]);
  rename(root.path() / "aside", tables[4]);
  CHECK(first_difference(truth, open_tablebase(game, root.path())).empty());

  CHECK(solve_into(game, root.path()) == 0);
  CHECK(first_difference(truth, open_tablebase(game, root.path())).empty());
}

TEST_CASE("Mending and removing keep every file that is not ours") {
  const Game game = built_in_game("len-choa");
  const ScratchFolder root;
  solve_into(game, root.path());
  const fs::path folder = database_folder(game, root.path());
  create_directory(old_drafts_folder(folder));
  std::vector foreign{root.path() / "000001.sst", root.path() / "CURRENT", folder / "notes.tmp",
                      tables_folder(folder) / "LOG.txt", old_drafts_folder(folder) / "mine.sst"};
  for (const fs::path& file : foreign) {
    std::ofstream(file) << "mine";
  }
  remove(tables_folder(folder) / "CURRENT");
  solve_into(game, root.path());
  remove_database(folder, Keys(Ledger::begin(game)));

  std::ranges::sort(foreign);
  CHECK(files_below(root.path()) == foreign);
  CHECK(
      std::ranges::all_of(foreign, [](const fs::path& file) { return bytes_of(file) == "mine"; }));
}

TEST_CASE("Reading a database writes nothing") {
  const Game game = built_in_game("len-choa");
  const ScratchFolder root;
  solve_into(game, root.path());
  const auto snapshot = [&] {
    std::vector<std::pair<fs::path, fs::file_time_type>> times;
    for (const fs::path& entry : fs::recursive_directory_iterator(root.path())) {
      times.emplace_back(entry, last_write_time(entry));
    }
    return times;
  };
  const auto before = snapshot();
  CHECK(check_sample(Database(game, root.path())) > 0);
  CHECK(solve_into(game, root.path()) == 0);
  CHECK((snapshot() == before));
}

}  // namespace bagh
