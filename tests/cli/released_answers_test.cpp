// Replays the transcripts in fixtures/released, which scripts/record-answers took from released
// programs. A case is "$ " and a shell command, what that printed, and "exit N". The cases of one
// transcript run in order in one scratch folder, which is written <folder>. What has changed
// on purpose since is changed in the transcript, and is in CHANGELOG.md.

#include <algorithm>
#include <sstream>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "support/catch.hpp"
#include "support/program.hpp"

namespace bagh {
namespace {

using Printed = nlohmann::json;

/// The same keys with the same values, among any new ones.
bool keeps_released(const Printed& released, const Printed& now) {
  if (released == "<size>") {
    return now.is_number_unsigned();
  }
  if (released.type() != now.type()) {
    return false;
  }
  if (released.is_array()) {
    return std::ranges::equal(released.get_ref<const Printed::array_t&>(),
                              now.get_ref<const Printed::array_t&>(), keeps_released);
  }
  if (!released.is_object()) {
    return released == now;
  }
  return std::ranges::all_of(released.get_ref<const Printed::object_t&>(), [&](const auto& field) {
    return now.contains(field.first) && keeps_released(field.second, now[field.first]);
  });
}

/// A line that is no JSON object stays just as it was.
bool keeps_released_line(const std::string& released, const std::string& now) {
  if (!released.starts_with('{') || !Printed::accept(released)) {
    return released == now;
  }
  return Printed::accept(now) && keeps_released(Printed::parse(released), Printed::parse(now));
}

struct ReleasedCase {
  std::string command;
  std::vector<std::string> lines;  ///< The last has the exit code.
};

std::vector<ReleasedCase> read_transcript(const std::string& name) {
  std::vector<ReleasedCase> cases;
  std::istringstream text(bytes_of(source_folder() / "tests/fixtures/released" / name));
  for (std::string line; std::getline(text, line);) {
    if (line.starts_with("$ ")) {
      cases.push_back({line.substr(2), {}});
    } else if (!cases.empty()) {
      cases.back().lines.push_back(line);
    }
  }
  return cases;
}

std::vector<std::string> masked_lines(const Finished& run, const std::string& folder) {
  std::vector<std::string> lines;
  std::istringstream text(run.out + "exit " + std::to_string(run.exit_code));
  for (std::string line; std::getline(text, line);) {
    for (std::size_t at = line.find(folder); at != std::string::npos; at = line.find(folder)) {
      line.replace(at, folder.size(), "<folder>");
    }
    lines.push_back(line);
  }
  return lines;
}

void replay_transcript(const std::string& name) {
  const ScratchFolder scratch;
  const std::string folder = canonical(scratch.path());
  const std::vector<ReleasedCase> cases = read_transcript(name);
  REQUIRE_FALSE(cases.empty());
  for (const auto& [command, lines] : cases) {
    const std::string script = R"(cd "$0"; export PATH=$1:$PATH BAGH_DB=$0/db; )" + command;
    const Finished run =
        Process({"bash", "-o", "pipefail", "-c", script, folder, build_folder()}).finish();
    INFO(name << ": " << command << "\nprinted:\n"
              << run.out << run.err << "exit " << run.exit_code);
    CHECK(std::ranges::equal(lines, masked_lines(run, folder), keeps_released_line));
  }
}

}  // namespace

TEST_CASE("Released answers are kept: queries") {
  replay_transcript("query.txt");
}

TEST_CASE("Released answers are kept: reviews, puzzles and searches") {
  replay_transcript("analysis.txt");
}

TEST_CASE("Released answers are kept: a database in each of its states") {
  replay_transcript("databases.txt");
}

TEST_CASE("Released answers are kept: seeded games and the protocol") {
  replay_transcript("play.txt");
}

TEST_CASE("Released JSON may gain keys, and change their order and its spacing, and nothing else") {
  const std::string released = R"({"a": 1, "b": [{"c": null}]})";
  CHECK(keeps_released_line(released, R"({"new":0,"b":[{"c":null,"new":0}],"a":1})"));
  for (const char* changed :
       {R"({"a":1})", R"({"a":2,"b":[{"c":null}]})", R"({"a":1.0,"b":[{"c":null}]})",
        R"({"a":1,"b":[{}]})", R"({"a":1,"b":[{"c":null},1]})"}) {
    CHECK_FALSE(keeps_released_line(released, changed));
  }
}

}  // namespace bagh
