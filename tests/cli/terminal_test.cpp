// What `bagh play` does only for a person at a terminal.

#include "support/catch.hpp"
#include "support/program.hpp"

namespace bagh {

TEST_CASE("At a terminal play asks for a side, and asks again before it replaces a file") {
  if (!is_installed("script")) {
    SKIP("this test needs script, from util-linux");
  }
  const ScratchFolder folder;
  const std::filesystem::path file = folder.write("mine", "precious");
  const auto type = [&](const std::string& lines) {
    Process terminal({"env", "-C", folder.path(), "SHELL=/bin/sh", "NO_COLOR=1",
                      "BAGH=" + (build_folder() / "bagh").string(), "script", "--quiet", "--return",
                      "--command", R"("$BAGH" play --game bagh-chal)", "/dev/null"});
    const Finished run = terminal.finish(lines + "quit\n");
    CHECK(run.exit_code == 0);
    return run.out;
  };
  CHECK_THAT(type(""), has("Two Players Mode") && !has("In the shed"));
  CHECK_THAT(type("7\nGoats\n"), has("you play the goats"));
  CHECK_THAT(type("3\nC3\nsave mine\n"), has("two players") && has("save again to replace it"));
  CHECK(bytes_of(file) == "precious");
  type("3\nC3\nsave mine\nsave mine\n");
  CHECK_THAT(bytes_of(file), has("1. C3"));
}

}  // namespace bagh
