// A copy of one of the databases that each format has left in tests/fixtures. They fix the formats'
// codes, which are computed, and must never be made again.
#pragma once

#include <filesystem>
#include <string>

#include "engine/notation/game_file.hpp"
#include "support/places.hpp"

namespace bagh {

class FrozenCopy {
 public:
  /// Of a folder such as "databases-2/outcomes".
  explicit FrozenCopy(const std::string& name)
      : game_file_(source_folder() / "tests/fixtures" /
                   (name.ends_with("piles") ? "tiny-piles.json" : "star.json")),
        game_(read_game_file(game_file_)) {
    copy(source_folder() / "tests/fixtures" / name, root(),
         std::filesystem::copy_options::recursive);
  }

  const std::filesystem::path& game_file() const { return game_file_; }
  const Game& game() const { return game_; }
  const std::filesystem::path& root() const { return root_.path(); }

 private:
  std::filesystem::path game_file_;
  Game game_;
  ScratchFolder root_;
};

}  // namespace bagh
