// The examples of the manual are its `console` blocks. A line of "..." stands for any lines, and
// "…" for any text. A block that needs the 25-point database has "full board" in a comment above
// it, and scripts/check-full-board runs it.

#include <cstdlib>

#include <fnmatch.h>

#include "cli/commands.hpp"
#include "db/store/location.hpp"
#include "io/folders.hpp"
#include "support/solved_folder.hpp"

namespace bagh {
namespace {

struct Example {
  std::string command;
  std::string output;
};

std::vector<std::filesystem::path> manual_pages() {
  std::vector<std::filesystem::path> pages = entries_of(source_folder() / "docs");
  std::erase_if(pages, [](const auto& page) { return page.extension() != ".md"; });
  pages.push_back(source_folder() / "README.md");
  return pages;
}

std::vector<Example> examples_of(const std::filesystem::path& page, bool full_board) {
  std::vector<Example> examples;
  std::istringstream lines(bytes_of(page));
  bool inside = false;
  for (std::string line, above; std::getline(lines, line); above = line) {
    if (line.starts_with("```")) {
      inside = line == "```console" && (above == "<!-- full board -->") == full_board;
    } else if (inside && line.starts_with("$ ")) {
      examples.push_back({line.substr(2)});
    } else if (inside) {
      examples.back().output += line + "\n";
    }
  }
  return examples;
}

std::string pattern_of(std::string_view shown) {
  std::string pattern;
  while (!shown.empty()) {
    const bool starts_line = pattern.empty() || pattern.back() == '\n';
    const std::string_view gap = starts_line && shown.starts_with("...\n") ? "...\n" : "…";
    const bool is_gap = shown.starts_with(gap);
    pattern += is_gap ? "*" : "\\" + std::string(shown.substr(0, 1));
    shown.remove_prefix(is_gap ? gap.size() : 1);
  }
  return pattern;
}

/// Runs each page's examples in order, in a folder that has only docs/, and counts them.
int check_examples(const std::filesystem::path& databases, bool full_board) {
  int count = 0;
  for (const std::filesystem::path& page : manual_pages()) {
    const ScratchFolder folder;
    create_directory_symlink(source_folder() / "docs", folder.path() / "docs");
    for (const Example& example : examples_of(page, full_board)) {
      const std::string script = R"(cd "$0"; export PATH=$1:$PATH BAGH_DB=$2; )" + example.command;
      const Finished run =
          Process({"bash", "-c", script, folder.path(), build_folder(), databases}).finish();
      INFO(page.filename() << ": " << example.command << "\nprinted:\n" << run.out << run.err);
      CHECK(run.exit_code == 0);
      CHECK(fnmatch(pattern_of(example.output).c_str(), run.out.c_str(), 0) == 0);
      ++count;
    }
  }
  return count;
}

}  // namespace

TEST_CASE("The manual's examples print what it shows") {
  const SolvedFolder folder({"--game", "len-choa"});
  REQUIRE(run_bagh({"solve", "--game", "square-4x4", "--db", folder.path()}).exit_code == 0);
  CHECK(check_examples(folder.path(), false) > 15);
}

TEST_CASE("The manual's examples on the 25-point board print what it shows", "[.][full-board]") {
  const char* const databases = std::getenv("BAGH_FULL_DB");
  REQUIRE(databases != nullptr);
  CHECK(check_examples(databases, true) > 0);
}

TEST_CASE("Each command has an example in its help, and each of its options is in the manual") {
  std::string manual;
  for (const std::filesystem::path& page : manual_pages()) {
    manual += bytes_of(page);
  }
  const std::string reference = bytes_of(source_folder() / "docs/commands.md");
  for (const auto& make : all_commands) {
    const std::string name = make()->help().name;
    const std::string help = run_bagh({name, "--help"}).out;
    CHECK_THAT(help, has("Example:"));
    CHECK_THAT(reference, has("[`" + name + "`]"));
    for (std::size_t at = help.find("--"); at != std::string::npos; at = help.find("--", at + 2)) {
      const std::string option = help.substr(at, help.find_first_of(" )\n", at) - at);
      INFO(name << " " << option);
      CHECK(manual.find(option) != std::string::npos);
    }
  }
}

}  // namespace bagh
