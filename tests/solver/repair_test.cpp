#include "db/store/writing/repair.hpp"

#include <algorithm>
#include <fstream>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>

#include "db/store/ledger_file.hpp"
#include "db/store/location.hpp"
#include "db/store/open.hpp"
#include "db/store/rocksdb/table_file.hpp"
#include "engine/notation/catalog.hpp"
#include "io/system/descriptor.hpp"
#include "solver/verify/verify.hpp"
#include "support/catch.hpp"
#include "support/plain_solver.hpp"
#include "support/program.hpp"
#include "support/solving.hpp"

namespace bagh {
namespace {

struct SolvedLenChoa {
  explicit SolvedLenChoa(const SolveOptions& options = {}) {
    solve_into(game, root.path(), options);
  }

  /// With the database's own folder as --db.
  Finished run(std::vector<std::string> words, const std::string& name = "len-choa") const {
    words.insert(words.end(), {"--game", name, "--db", folder});
    return run_bagh(words);
  }

  std::map<std::filesystem::path, std::string> contents() const {
    std::map<std::filesystem::path, std::string> all;
    for (const std::filesystem::path& file : files_below(root.path())) {
      all[file] = bytes_of(file);
    }
    return all;
  }

  /// Writes a table again, under sound checksums, with each value changed.
  static void rewrite(const std::filesystem::path& file,
                      const std::function<std::string(std::string_view)>& change) {
    const TableCache cache;
    const std::unique_ptr<TableReader> old = TableReader::open(file, cache);
    remove(file);
    TableWriter table(file);
    old->scan([&](std::string_view key, std::string_view value) {
      table.put(key, change(value));
      return true;
    });
    table.finish();
  }

  Game game = built_in_game("len-choa");
  ScratchFolder root;
  std::filesystem::path folder = database_folder(game, root.path());
};

TEST_CASE("With its ledger damaged, a database is still not given up to another game") {
  SolvedLenChoa solved;
  if (GENERATE(true, false)) {
    rename(solved.folder, solved.root.path() / "renamed");
    solved.folder = solved.root.path() / "renamed";
  }
  resize_file(ledger_file(solved.folder), 100);
  const auto before = solved.contents();

  for (const std::vector<std::string>& command :
       std::vector<std::vector<std::string>>{{"play"}, {"solve"}, {"query"}, {"remove", "--yes"}}) {
    const Finished run = solved.run(command, "huli-mane-ata");
    CHECK(run.exit_code == 1);
    CHECK_THAT(run.err, has("are not those of huli-mane-ata"));
  }
  CHECK((solved.contents() == before));
}

TEST_CASE("A database's own folder with no ledger is damaged, and is mended from its tables") {
  SolvedLenChoa solved({.outcomes_only = true});
  if (GENERATE(true, false)) {
    rename(solved.folder, solved.root.path() / "renamed");
    solved.folder = solved.root.path() / "renamed";
  }
  const std::string ledger = bytes_of(ledger_file(solved.folder));
  remove(ledger_file(solved.folder));

  const Finished query = solved.run({"query"});
  CHECK(query.exit_code == 4);
  CHECK_THAT(query.err, has("--outcomes-only` to mend it"));
  CHECK_THAT(solved.run({"solve", "--outcomes-only"}).out, has("Mended; checked"));
  CHECK(bytes_of(ledger_file(solved.folder)) == ledger);
}

TEST_CASE("A table that has strayed in from another game outlives a mend and a removal") {
  const SolvedLenChoa solved;
  const Game other = built_in_game("huli-mane-ata");
  const ScratchFolder elsewhere;
  solve_into(other, elsewhere.path());
  const std::filesystem::path replaced = table_files(solved.folder).at(4);
  const std::string stray = bytes_of(table_files(database_folder(other, elsewhere.path())).at(0));
  std::ofstream(replaced, std::ios::binary) << stray;

  CHECK(solve_into(solved.game, solved.root.path()) == 1);
  CHECK(solved.run({"verify"}).exit_code == 0);
  CHECK_THAT(solved.run({"solve"}).out, has("Already solved"));
  CHECK(solved.run({"remove", "--yes"}).exit_code == 0);
  CHECK((bytes_of(replaced) == stray));
  CHECK(solved.run({"query"}).exit_code == 3);
}

TEST_CASE("A table of an unknown coding is of a newer format, and nothing is touched") {
  const SolvedLenChoa solved;
  SolvedLenChoa::rewrite(table_files(solved.folder).at(0), [](std::string_view value) {
    return value.starts_with("bagh") ? std::string(value) : '\x07' + std::string(value.substr(1));
  });
  const auto before = solved.contents();
  for (const char* command : {"solve", "verify"}) {
    const Finished run = solved.run({command});
    CHECK(run.exit_code == 1);
    CHECK_THAT(run.err, has("coding 7") && has("newer"));
  }
  CHECK((solved.contents() == before));
}

TEST_CASE("Where nothing shows whose the tables are, they are set aside and not deleted") {
  const SolvedLenChoa solved;
  remove(ledger_file(solved.folder));
  const std::vector<std::filesystem::path> tables = table_files(solved.folder);
  for (const std::filesystem::path& table : tables) {
    std::ofstream(table) << "of a later kind";
  }
  CHECK(solve_into(solved.game, solved.root.path()) == stored_slices(solved.game).size());
  CHECK(bytes_of(tables.back().string() + ".unknown") == "of a later kind");
}

TEST_CASE("Tables that are read-only, or behind a link, are upgraded and mended") {
  const SolvedLenChoa solved({.outcomes_only = true});
  const std::filesystem::path elsewhere = solved.root.path() / "big disk";
  rename(tables_folder(solved.folder), elsewhere);
  create_directory_symlink(elsewhere, tables_folder(solved.folder));

  for (const bool upgrades : {true, false}) {
    for (const std::filesystem::path& file : files_below(elsewhere)) {
      permissions(file, std::filesystem::perms::owner_read);
    }
    remove(table_files(solved.folder).at(1));
    CHECK((solve_into(solved.game, solved.root.path()) > 1) == upgrades);
    CHECK_THAT(solved.run({"verify"}).out, has("the known one"));
  }
  CHECK(is_symlink(tables_folder(solved.folder)));

  rename(elsewhere, solved.root.path() / "unmounted");
  CHECK(solved.run({"query"}).exit_code == 1);
  CHECK(solved.run({"solve"}).exit_code == 1);
  CHECK(read_ledger(solved.folder)->complete());
}

TEST_CASE("A mend that version 0.1 left half done is read and finished") {
  const SolvedLenChoa solved;
  Ledger ledger = *read_ledger(solved.folder);
  create_directory(old_drafts_folder(solved.folder));
  for (const std::filesystem::path& table : table_files(solved.folder)) {
    rename(table, old_drafts_folder(solved.folder) / table.filename());
  }
  ledger.slices.clear();
  write_ledger(solved.folder, ledger);

  CHECK(solve_into(solved.game, solved.root.path()) == 0);
  CHECK(solved.run({"verify"}).exit_code == 0);
  CHECK(!exists(old_drafts_folder(solved.folder)));
}

TEST_CASE(
    "An open database goes on through an upgrade and a mend, and is then not solved if removed") {
  const SolvedLenChoa solved({.outcomes_only = true});
  const SolvedLenChoa untouched({.outcomes_only = true});
  const Tablebase expected = open_tablebase(solved.game, untouched.root.path());
  const Tablebase early = open_tablebase(solved.game, solved.root.path(), 0);
  const Tablebase idle = open_tablebase(solved.game, solved.root.path(), 0);

  solve_into(solved.game, solved.root.path());
  CHECK(first_difference(expected, early).empty());

  // The reader holds the very file that is harmed.
  resize_file(table_files(solved.folder).at(3), 50);
  CHECK(solve_into(solved.game, solved.root.path()) == 1);
  CHECK(first_difference(expected, early).empty());

  CHECK(solved.run({"remove", "--yes"}).exit_code == 0);
  CHECK_THAT(refusal<NotSolvedError>([&] { idle.value(solved.game.start()); }),
             has("not solved yet"));
}

TEST_CASE(
    "Blocks of outcomes are read from the smaller blocks that an upgrade puts in their place") {
  // Its largest class has two blocks of outcomes.
  const Game game = built_in_game("aadu-puli-aatam");
  Rules rules = game.with({.goats = 7, .captures_to_win = 1}).rules();
  rules.tiger_starts = PointSet::first(1);
  const Game small("one tiger", std::make_shared<const Board>(game.board()), rules);
  const ScratchFolder root;
  solve_into(small, root.path(), {.outcomes_only = true});
  const Database database(small, root.path());
  const Slice slice{Side::tigers, 0, 6};
  const auto last_block = [&] {
    const Shape& shape = database.index().shape(1, slice.goats);
    const BlockPlace place =
        database.locate(database.summary(slice), 1, shape.goats_at(shape.size() - 1));
    REQUIRE(place.offset + 1 < shape.size());
    std::vector<ValueByte> values;
    database.read(place.block, values);
    values.resize(place.offset + 1);
    return values;
  };
  const std::vector<ValueByte> before = last_block();
  database.expect_tables();  // Which closes them.
  solve_into(small, root.path());
  CHECK((last_block() == before));
}

TEST_CASE("Several programs that start together on an unsolved small game all play") {
  const ScratchFolder root;
  const std::vector<std::string> command =
      bagh_command({"engine", "--game", "len-choa", "--level", "perfect", "--db", root.path()});
  Process first(command);
  Process second(command);
  Process third(command);
  for (Process* engine : {&first, &second, &third}) {
    CHECK_THAT(engine->finish("go\n").out, has("bestmove ") && !has("none"));
  }
}

TEST_CASE("A solve on another host, which holds only the lock file, keeps this one out") {
  const SolvedLenChoa solved({.outcomes_only = true});
  const Descriptor held(open(lock_file(solved.folder).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
  REQUIRE(flock(held.get(), LOCK_EX) == 0);
  const auto before = solved.contents();
  CHECK_THAT(solved.run({"solve"}).err, has("another solve is running"));
  CHECK_THAT(solved.run({"remove", "--yes"}).err, has("another solve is running"));
  CHECK((solved.contents() == before));
}

}  // namespace
}  // namespace bagh
