#include "cli/commands.hpp"
#include "support/solved_folder.hpp"

namespace bagh {
namespace {

class Installed {
 public:
  Installed() {
    const Finished run =
        Process({"cmake", "--install", build_folder(), "--prefix", path("")}).finish();
    INFO(run.err);
    REQUIRE(run.exit_code == 0);
  }

  std::string path(const std::string& name) const { return folder_.path() / "my programs" / name; }

  /// What Tab offers for the last of the words, among the installed games' files.
  std::string offers(const std::vector<std::string>& words) const {
    const std::string script = R"(cd "$0"; . bash-completion/completions/bagh; cd bagh/games
      COMP_WORDS=(bagh "$@") COMP_CWORD=$#; _bagh; printf '%s\n' "${COMPREPLY[@]}" | sort | xargs)";
    std::vector<std::string> command{"env", "LC_ALL=C", "bash", "-c", script, path("share")};
    command.insert(command.end(), words.begin(), words.end());
    return Process(command).finish().out;
  }

 private:
  ScratchFolder folder_;
};

}  // namespace

TEST_CASE("An installed bagh works, and brings its games, its man page and its completion") {
  const Installed installed;

  const std::string game = installed.path("share/bagh/games/len-choa.json");
  CHECK_THAT(Process({installed.path("bin/bagh"), "solve", "--game", game}).finish().out,
             has("Goats win in 13 plies"));

  const std::string page = bytes_of(installed.path("share/man/man1/bagh.1"));
  for (const auto& make : all_commands) {
    CHECK_THAT(page, has(".SS \\&bagh " + make()->help().name));
  }
  CHECK_THAT(page, has(R"(\-\-outcomes\-only)"));

  CHECK(installed.offers({"p"}) == "pack perft play puzzles\n");
  CHECK(installed.offers({"solve", "--o"}) == "--opening-goats --outcomes-only\n");
  CHECK(installed.offers({"solve", "--kernel", ""}) == "auto scalar\n");
  CHECK(installed.offers({"solve", "--threads", ""}) == "\n");
  CHECK(installed.offers({"play", "--level", "=", "c"}) == "casual club\n");
  CHECK(installed.offers({"query", "--game", "len"}) == "len-choa len-choa.json\n");
  CHECK(installed.offers({"review", "--json", "sq"}) == "square-4x4.json\n");
  CHECK(installed.offers({"match", "club", "n"}) == "novice\n");
}

}  // namespace bagh
