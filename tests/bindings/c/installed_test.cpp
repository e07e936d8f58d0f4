// The library as a C programmer gets it: installed, and found by pkg-config or by CMake.

#include <regex>
#include <set>

#include <fmt/format.h>

#include "bindings/c/calls.hpp"
#include "engine/notation/notation.hpp"
#include "support/plain_solver.hpp"
#include "support/solved_folder.hpp"

namespace bagh::c {
namespace {

/// A sanitized library loads only into a program that the same compiler has sanitized.
constexpr bool is_sanitized = BAGH_SANITIZED != 0;

class InstalledLibrary {
 public:
  InstalledLibrary() {
    output_of(R"(cmake --install "$1" --prefix "$PWD/prefix")", {build_folder() / "bindings/c"});
  }

  const ScratchFolder& folder() const { return folder_; }

  /// Runs a script beside the prefix, with $lib as the library's folder. It must succeed.
  std::string output_of(const std::string& script, const std::vector<std::string>& words = {},
                        const std::string& input = "") const {
    std::vector<std::string> command{
        "bash", "-ec", R"(cd "$0"; lib=$(find "$PWD" -name libbagh.so -printf %h); )" + script,
        folder_.path()};
    command.insert(command.end(), words.begin(), words.end());
    const Finished run = Process(command).finish(input);
    INFO(script << "\n" << run.err);
    REQUIRE(run.exit_code == 0);
    return run.out;
  }

 private:
  ScratchFolder folder_;
};

/// What the first group of the pattern matches, wherever it does.
std::set<std::string> matches_in(const std::string& text, const std::regex& pattern) {
  return {std::sregex_token_iterator(text.begin(), text.end(), pattern, 1), {}};
}

/// The first block in that language in the section on C.
std::string block_of_manual(const std::string& language) {
  const std::string page = bytes_of(source_folder() / "docs/programs.md");
  const std::string fence = "```" + language + "\n";
  const std::size_t start = page.find(fence, page.find("\n## C\n"));
  REQUIRE(start != std::string::npos);
  const std::string rest = page.substr(start + fence.size());
  return rest.substr(0, rest.find("```"));
}

}  // namespace

TEST_CASE("libbagh has a soname, and exports the functions of its header and nothing else") {
  const InstalledLibrary installed;
  const std::string header = installed.output_of("cat prefix/include/bagh.h");
  const std::string symbols = installed.output_of(R"(nm -D --defined-only "$lib/libbagh.so")");
  const std::set<std::string> declared = matches_in(header, std::regex(R"((bagh_\w+)\()"));
  CHECK(declared.contains("bagh_value"));
  CHECK(matches_in(symbols, std::regex(R"((\S+)\n)")) == declared);
  CHECK_THAT(installed.output_of(R"(readelf -d "$lib/libbagh.so")"), has("[libbagh.so.1]"));
}

TEST_CASE("The manual's C example, built with pkg-config, prints what the manual shows") {
  if (is_sanitized) {
    SKIP("the library is sanitized");
  }
  const InstalledLibrary installed;
  installed.folder().write("example.c", block_of_manual("c"));
  const std::string script = R"(export PATH=$1:$PATH PKG_CONFIG_PATH=$lib/pkgconfig
    compiler=${CC:-cc}
    cc() { command $compiler -std=c99 -Wall -Wextra -Wpedantic -Werror -Wl,-rpath,"$lib" "$@"; }
    )" + block_of_manual("sh");
  CHECK(installed.output_of(script, {build_folder()}).ends_with(block_of_manual("text")));
}

TEST_CASE("A C program built with find_package gets the plain solver's values on four threads") {
  if (is_sanitized) {
    SKIP("the library is sanitized");
  }
  const Game game = read_game_file(star_file());
  const PlainSolver truth(game);
  std::string positions;
  std::string values;
  std::string outcomes;
  for_each_position(game, [&](const Position& position) {
    const auto [winner, plies] = numbers_of(truth.value(position));
    positions += format_position(game, position) + "\n";
    values += fmt::format("{} {}\n", winner, plies);
    // A pack has distances from the placing of the last goat on.
    const bool is_late = position.shed <= (position.to_move == Side::goats ? 1 : 0);
    outcomes += fmt::format("{} {}\n", winner, is_late || plies == 0 ? plies : -1);
  });

  const InstalledLibrary installed;
  installed.output_of(R"(mv prefix "moved here"
    cmake -S "$1" -B . -G Ninja -DCMAKE_PREFIX_PATH="$PWD/moved here"; cmake --build .)",
                      {source_folder() / "tests/bindings/c/user"});
  const SolvedFolder folder({"--game", star_file()});
  CHECK(installed.output_of(R"(./lookup "$@")", {folder.path(), star_file()}, positions) == values);
  CHECK(installed.output_of(R"(./lookup "$@")", {star_pack()}, positions) == outcomes);
}

}  // namespace bagh::c
