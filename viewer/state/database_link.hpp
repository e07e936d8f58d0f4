// The database of the game on the screen, as it comes and goes: opened off the window's thread,
// solved first if that is quick, noticed when someone else solves it, and dropped if it fails.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "engine/rules/oracle.hpp"
#include "viewer/state/workers.hpp"

namespace bagh::viewer {

using SharedOracle = std::shared_ptr<const Oracle>;

class DatabaseLink {
 public:
  DatabaseLink(std::filesystem::path root, Workers& workers)
      : root_(std::move(root)), workers_(workers) {}

  const std::filesystem::path& root() const { return root_; }

  /// Null unless the whole game is solved and open. All else here is about the game last asked for.
  SharedOracle oracle_for(const Game& game);
  const std::optional<Game>& game() const { return game_; }
  bool is_opening() const { return opening_.pending(); }
  bool has_distances() const { return state_.has_distances; }
  /// The database's own message, if it is there but cannot be used.
  const std::optional<std::string>& problem() const { return state_.problem; }

  /// Call in every frame. True, once, when there is a new problem.
  bool update();
  /// Call now and then. True if a solve has changed the database, which is then opened again.
  bool poll();
  void reopen();
  /// For what the oracle throws. False if no oracle was in use.
  bool fail(std::string problem);

 private:
  struct State {
    SharedOracle oracle;
    bool has_distances = true;
    std::optional<std::string> problem;
    std::filesystem::file_time_type stamp;
  };

  static State open(const Game& game, const std::filesystem::path& root);

  std::filesystem::path root_;
  Workers& workers_;
  std::optional<Game> game_;
  State state_;
  Job<State> opening_;
  bool problem_is_new_ = false;
};

}  // namespace bagh::viewer
