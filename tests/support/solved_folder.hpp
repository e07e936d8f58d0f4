// A folder of databases, and the program run on it.
#pragma once

#include <sstream>

#include <nlohmann/json.hpp>

#include "support/catch.hpp"
#include "support/program.hpp"

namespace bagh {

class SolvedFolder {
 public:
  /// `game` is the options that choose it.
  explicit SolvedFolder(std::vector<std::string> game) : options_(std::move(game)) {
    options_.insert(options_.end(), {"--db", path()});
    REQUIRE(run({"solve"}).exit_code == 0);
  }

  const std::filesystem::path& path() const { return folder_.path(); }

  std::vector<std::string> command(std::vector<std::string> words) const {
    words.insert(words.end(), options_.begin(), options_.end());
    return bagh_command(words);
  }

  Finished run(const std::vector<std::string>& words, const std::string& input = "") const {
    return Process(command(words)).finish(input);
  }

 private:
  ScratchFolder folder_;
  std::vector<std::string> options_;
};

inline std::vector<nlohmann::json> objects_printed(const Finished& finished) {
  std::vector<nlohmann::json> objects;
  std::istringstream lines(finished.out);
  for (std::string line; std::getline(lines, line);) {
    objects.push_back(nlohmann::json::parse(line));
  }
  return objects;
}

}  // namespace bagh
