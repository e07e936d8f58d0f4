// What `review -o` and `diagram -o` do to the files and streams that they are given.

#include <filesystem>
#include <string>

#include "support/catch.hpp"
#include "support/program.hpp"

namespace bagh {
namespace {

/// A scratch folder with len-choa solved, a file of many `games`, and an `old` file.
class OutputDesk {
 public:
  OutputDesk() {
    std::string games;
    for (int i = 0; i < 1000; ++i) {
      games += "[Game \"len-choa\"]\n1. B2 A1B3 2. A4\n\n";
    }
    folder_.write("games", games);
    folder_.write("old", "precious\n");
    REQUIRE(run("bagh solve --game len-choa").exit_code == 0);
  }

  Finished run(const std::string& script) const {
    return Process({"bash", "-o", "pipefail", "-c",
                    R"(cd "$0"; export PATH=$1:$PATH BAGH_DB=db; )" + script, folder_.path(),
                    build_folder()})
        .finish();
  }

  std::string old() const { return bytes_of(folder_.path() / "old"); }

 private:
  ScratchFolder folder_;
};

}  // namespace

TEST_CASE("A review that cannot be written whole leaves the old file, and no draft") {
  const OutputDesk desk;
  CHECK(desk.run("ulimit -f 2; bagh review games -o old >/dev/null").exit_code == 1);
  CHECK(desk.run("bagh review games -o old >/dev/full").exit_code == 1);
  CHECK(desk.run("echo junk | bagh review - -o old").exit_code == 2);
  const Finished damaged = desk.run(
      "bagh solve --game len-choa --goats 5 && truncate --size 9 db/*-5g-*/bagh-ledger && "
      R"(printf 'B2\n[Goats "5"]\nB2\n' | bagh review - --game len-choa -o old)");
  CHECK(damaged.exit_code == 4);
  CHECK_THAT(damaged.err, has("old is left as it was"));
  CHECK(desk.old() == "precious\n");
  CHECK(desk.run("ls").out == "db\ngames\nold\n");
}

TEST_CASE("A review writes its whole file although the reader of its report has gone") {
  const OutputDesk desk;
  CHECK(desk.run("bagh review games -o old | head -1").exit_code == 0);
  CHECK(desk.run("grep -c Game old").out == "1000\n");
}

TEST_CASE("Output to the standard output by its name is appended") {
  const OutputDesk desk;
  const std::string svg = desk.run("bagh diagram").out;
  CHECK(desk.run("bagh diagram -o /dev/stdout >>old").exit_code == 0);
  CHECK(desk.old() == "precious\n" + svg);
  CHECK(desk.run("head -2 games | bagh review - -o /dev/stderr 2>>old").exit_code == 0);
  CHECK(desk.old().starts_with("precious\n" + svg + "[Game \"len-choa\"]"));
}

TEST_CASE("A file is replaced where modes cannot be set, but not where setting one fails") {
  const OutputDesk desk;
  if (desk.run("strace -o /dev/null true").exit_code != 0) {
    SKIP("this test needs strace");
  }
  // The leak checker of a sanitized build cannot work under a tracer.
  const std::string traced =
      "ASAN_OPTIONS=detect_leaks=0 strace -o /dev/null -e inject=fchmod,fchown:error=";
  CHECK(desk.run(traced + "EIO bagh diagram -o old").exit_code == 1);
  CHECK(desk.old() == "precious\n");
  CHECK(desk.run(traced + "EPERM bagh diagram -o old").exit_code == 0);
  CHECK(desk.old().starts_with("<svg"));
}

TEST_CASE("No command writes under a name that promises another kind of file") {
  const ScratchFolder folder;
  const auto [command, name] = GENERATE(table<std::vector<std::string>, std::string>({
      {{"review", "-"}, "handout.pdf"},
      {{"review", "-"}, "handout.svg"},
      {{"review", "-", "--json"}, "review.json"},
      {{"match", "beginner", "beginner"}, "games.txt.gz"},
      {{"puzzles"}, "sheet.DOCX"},
      {{"puzzles", "--json"}, "sheet.html"},
      {{"pack"}, "pack.zip"},
  }));
  std::vector<std::string> words = command;
  words.insert(words.end(), {"--db", folder.path(), "-o", folder.path() / name});
  const Finished run = run_bagh(words, "B2");
  CHECK(run.exit_code == 2);
  CHECK_THAT(run.err, has("names another kind of file"));
  CHECK(is_empty(folder.path()));
}

TEST_CASE("A diagram is not written under the name of another kind of picture") {
  const ScratchFolder folder;
  for (const char* name : {"x.png", "x.JPG", "x.pdf"}) {
    const Finished run = run_bagh({"diagram", "-o", folder.path() / name});
    CHECK(run.exit_code == 2);
    CHECK_THAT(run.err, has(".svg"));
  }
  CHECK(is_empty(folder.path()));
  CHECK(run_bagh({"diagram", "-o", folder.path() / "x.xml"}).exit_code == 0);
}

}  // namespace bagh
