#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <map>
#include <numeric>
#include <random>

#include <fmt/format.h>

#include "db/store/location.hpp"
#include "db/store/scan.hpp"
#include "engine/notation/catalog.hpp"
#include "faults/faulty_run.hpp"
#include "solver/verify/verify.hpp"
#include "support/catch.hpp"
#include "support/solving.hpp"

namespace bagh {
namespace {

/// The values of each slice that can be read whole.
std::map<Slice, std::vector<ValueByte>> readable_slices(const Game& game,
                                                        const std::filesystem::path& root) {
  std::map<Slice, std::vector<ValueByte>> slices;
  std::optional<Database> database;
  refusal<Error>([&] { database.emplace(game, root); });
  for (const Slice slice : database ? stored_slices(game) : std::vector<Slice>()) {
    const std::size_t size = database->index().class_size(slice.goats);
    std::vector<ValueByte> values(size * database->index().classes());
    refusal<Error>([&] {
      scan_slice(*database, slice, [&](ClassId id, std::span<const ValueByte> read) {
        std::ranges::copy(read, &values[id * size]);
      });
      slices[slice] = values;
    });
  }
  return slices;
}

/// Makes the state that the job starts from.
void prepare_for(std::string_view job, const Game& game, const std::filesystem::path& root) {
  if (job == "solve") {
    return;
  }
  solve_into(game, root, {.outcomes_only = job == "upgrade"});
  const std::filesystem::path folder = database_folder(game, root);
  if (job == "mend") {
    const std::vector<std::filesystem::path> tables = table_files(folder);
    remove(tables.at(2));
    std::fstream(tables.at(5)).seekp(40).put('?');
    remove(tables_folder(folder) / "CURRENT");
  }
}

/// A run of `bagh solve` on a copy of a folder.
class SolveOfCopy {
 public:
  SolveOfCopy(const Game& game, const std::filesystem::path& start, const std::string& fault,
              std::uint64_t call) {
    copy(start, root(), std::filesystem::copy_options::recursive);
    run_ = Process(faulty_command(
                       {"solve", "--game", game.name(), "--goats", std::to_string(game.goats()),
                        "--captures", std::to_string(game.captures_to_win())},
                       root(), fault, call))
               .finish();
  }

  const std::filesystem::path& root() const { return folder_.path(); }
  const Finished& run() const { return run_; }

 private:
  ScratchFolder folder_;
  Finished run_;
};

/// With $BAGH_EVERY_CALL every one of them, and otherwise one at random.
std::vector<std::uint64_t> calls_to_try(std::uint64_t calls, std::mt19937_64& random) {
  std::vector<std::uint64_t> all(calls);
  std::iota(all.begin(), all.end(), 1);
  return calls == 0 || std::getenv("BAGH_EVERY_CALL") != nullptr
             ? all
             : std::vector{1 + random() % calls};
}

TEST_CASE("Whichever system call fails, what was sound stays readable, and one more solve ends it",
          "[long]") {
  const std::string job = GENERATE("solve", "check", "mend", "upgrade");
  const Game game = built_in_game("len-choa").with({.goats = 4, .captures_to_win = 2});
  const ScratchFolder start;
  const ScratchFolder solved;
  prepare_for(job, game, start.path());
  solve_into(game, solved.path());
  const auto before = readable_slices(game, start.path());
  const auto truth = readable_slices(game, solved.path());
  const std::string digest = digest_of(game, solved.path());
  REQUIRE(
      before.size() ==
      std::map<std::string, std::size_t>{{"solve", 0}, {"check", 11}, {"mend", 9}, {"upgrade", 11}}
          .at(job));

  int failures = 0;
  const auto attempt = [&](const std::string& fault, std::uint64_t call) {
    INFO(job << ", " << fault << " at call " << call);
    const SolveOfCopy solve(game, start.path(), fault, call);
    INFO(solve.run().err);
    REQUIRE(solve.run().exit_code <= 1);
    failures += solve.run().exit_code;

    const auto after = readable_slices(game, solve.root());
    for (const auto& [slice, values] : before) {
      REQUIRE((after.contains(slice) &&
               (after.at(slice) == values || after.at(slice) == truth.at(slice))));
    }
    solve_into(game, solve.root());
    const Database database(game, solve.root());
    REQUIRE(database.ledger().digest() == digest);
    REQUIRE(check_blocks(database, [](double) {}) > 0);
    check_manifest(database);
    REQUIRE(table_files(database.folder()).size() == database.ledger().slices.size());
  };

  std::mt19937_64 random(job.size());
  for (const char* name :
       {"open", "readdir", "read", "pread", "stat", "lstat", "fstat", "flock", "write", "fsync",
        "fdatasync", "mkdir", "rename", "link", "unlink", "remove"}) {
    const std::string count =
        SolveOfCopy(game, start.path(), fmt::format("{}:0", name), 0).run().err;
    const std::uint64_t calls = std::stoull(count.substr(count.rfind("calls: ") + 7));
    for (const int error : {EIO, ENOSPC, EPERM, EXDEV}) {
      for (const std::uint64_t call : calls_to_try(calls, random)) {
        attempt(fmt::format("{}:{}{}", name, error, random() % 2 == 0 ? "+" : ""), call);
      }
    }
  }
  CHECK(failures > 15);
}

TEST_CASE("A failure to read is the machine's fault in every command, and touches nothing") {
  const Game game = built_in_game("len-choa");
  const ScratchFolder scratch;
  const std::filesystem::path root = scratch.path() / std::string(200, 'a') / std::string(200, 'b');
  solve_into(game, root);
  const std::vector<std::filesystem::path> files = files_below(root);

  for (const char* command : {"solve", "verify", "query", "info"}) {
    for (const std::string& fault :
         {fmt::format("pread:{}+", EIO), fmt::format("pread:{}+", ESTALE),
          fmt::format("read:{}+", ENOMEM), fmt::format("open:{}+", EMFILE),
          fmt::format("open:{}+", EACCES), fmt::format("readdir:{}+", EIO)}) {
      INFO(command << ", " << fault);
      const Finished run =
          Process(faulty_command({command, "--game", game.name()}, root, fault, 1)).finish();
      CHECK(run.exit_code == 1);
      CHECK_THAT(run.err, !has("damaged"));
    }
  }
  CHECK(files_below(root) == files);
}

TEST_CASE("A solve, an upgrade and a mend need no hard links") {
  const Game game = built_in_game("len-choa");
  const ScratchFolder root;
  const auto solve = [&](std::vector<std::string> words) {
    words.insert(words.begin(), {"solve", "--game", game.name()});
    return Process(faulty_command(words, root.path(), fmt::format("link:{}+", EPERM), 1))
        .finish()
        .exit_code;
  };
  CHECK(solve({"--outcomes-only"}) == 0);
  CHECK(solve({}) == 0);
  remove(table_files(database_folder(game, root.path())).at(3));
  CHECK(solve({}) == 0);
  CHECK(digest_of(game, root.path()) == "42807e4ce2a8af95");
}

TEST_CASE("A removal that is cut short leaves the game not solved, never damaged") {
  const Game game = built_in_game("len-choa");
  const std::uint64_t call = GENERATE(3, 10, 25);
  const ScratchFolder root;
  solve_into(game, root.path());
  const std::vector<std::string> remove{"remove", "--yes", "--game", game.name()};
  REQUIRE(Process(faulty_command(remove, root.path(), "kill", call)).finish().exit_code > 128);

  CHECK(run_bagh({"query", "--game", game.name(), "--db", root.path()}).exit_code == 3);
  CHECK(Process(faulty_command(remove, root.path(), "kill", 0)).finish().exit_code == 0);
  CHECK(is_empty(root.path()));
}

TEST_CASE("The advice after a stopped solve of outcomes is the command that resumes it") {
  const ScratchFolder root;
  const std::vector<std::string> solve{"solve", "--outcomes-only", "--game", "len-choa"};
  REQUIRE(Process(faulty_command(solve, root.path(), "kill", 12)).finish().exit_code > 128);
  CHECK_THAT(run_bagh({"query", "--game", "len-choa", "--db", root.path()}).err,
             has("--outcomes-only` to finish it"));
}

}  // namespace
}  // namespace bagh
