// Holds the source to what docs/architecture.md says of its layout.

#include <map>
#include <regex>
#include <set>
#include <sstream>
#include <string>

#include "support/catch.hpp"
#include "support/places.hpp"

namespace bagh {
namespace {

using Uses = std::map<std::string, std::set<std::string>>;

/// Of each file of the product, by its path from the root: what it includes, with its opening mark.
Uses includes_of_product() {
  const std::regex include(R"(#include ([<"][^>"]+).*)");
  Uses includes;
  for (const char* layer : {"analysis", "bindings", "cli", "db", "engine", "io", "language",
                            "packaging", "server", "solver", "viewer"}) {
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(source_folder() / layer)) {
      const std::filesystem::path& file = entry.path();
      std::istringstream text(
          file.extension() == ".cpp" || file.extension() == ".hpp" ? bytes_of(file) : "");
      std::smatch found;
      for (std::string line; std::getline(text, line);) {
        if (line.starts_with('#') && std::regex_match(line, found, include)) {
          includes[file.lexically_relative(source_folder())].insert(found[1]);
        }
      }
    }
  }
  return includes;
}

/// What is left once all that uses nothing has been taken away, again and again.
std::set<std::string> caught_in_circles(Uses uses) {
  while (std::erase_if(uses, [&](const auto& user) {
           return std::ranges::none_of(user.second, [&](const std::string& used) {
             return used != user.first && uses.contains(used);
           });
         }) > 0) {
  }
  std::set<std::string> left;
  for (const auto& user : uses) {
    left.insert(user.first);
  }
  return left;
}

TEST_CASE("Only io/system includes the headers of the operating system") {
  const std::regex system(
      R"(<(csignal|(sys|linux|netinet|arpa)/.*|)"
      R"((dirent|dlfcn|fcntl|malloc|netdb|poll|pthread|pwd|sched|signal|spawn|termios|unistd)\.h))");
  std::set<std::string> folders;
  for (const auto& [file, names] : includes_of_product()) {
    for (const std::string& name : names) {
      if (std::regex_match(name, system)) {
        folders.insert(std::filesystem::path(file).parent_path());
      }
    }
  }
  CHECK(folders == std::set<std::string>{"io/system"});
}

TEST_CASE("No files include each other in a circle, and folders side by side go one way") {
  REQUIRE(caught_in_circles({{"a", {"b"}}, {"b", {"a", "c"}}, {"c", {}}}).size() == 2);
  Uses files;
  Uses folders;
  for (const auto& [file, names] : includes_of_product()) {
    for (const std::string& name : names) {
      const std::filesystem::path from = file;
      const std::filesystem::path to = name.substr(1);
      if (name.starts_with('"') && to.has_parent_path()) {
        files[from].insert(to);
        // A folder's own files may stand both above and below its subfolders.
        const auto [own, other] = std::ranges::mismatch(from, to);
        if (own != from.end() && !own->has_extension() && !other->has_extension()) {
          std::filesystem::path shared;
          std::for_each(from.begin(), own, [&](const auto& part) { shared /= part; });
          folders[shared / *own].insert(shared / *other);
        }
      }
    }
  }
  REQUIRE(folders.contains("engine/players"));
  const std::set<std::string> none;
  CHECK(caught_in_circles(files) == none);
  CHECK(caught_in_circles(folders) == none);
}

}  // namespace
}  // namespace bagh
