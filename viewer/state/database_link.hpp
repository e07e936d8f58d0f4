// The database of the game on the screen, as it comes and goes: opened off the window's thread,
// solved first if that is quick, noticed when someone else solves, upgrades or removes it, and
// dropped if it fails.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <utility>

#include "db/store/open.hpp"
#include "engine/rules/oracle.hpp"
#include "io/errors.hpp"
#include "viewer/state/workers.hpp"

namespace bagh {
class Pack;
}

namespace bagh::viewer {

using SharedOracle = std::shared_ptr<const Oracle>;

class DatabaseLink {
 public:
  enum class News : std::uint8_t { none, problem, no_longer_solved, lacks_kills };

  DatabaseLink(std::filesystem::path root, Workers& workers)
      : root_(std::move(root)), workers_(workers) {}

  const std::filesystem::path& root() const { return root_; }

  /// From now on it answers for its rules, in place of any database, for as long as it is there.
  void add_pack(const Pack& pack);

  /// The pack that answers for the game, or else the root.
  std::filesystem::path place_of(const Game& game) const;

  /// Null unless the whole game is solved and open. All else here is about the game last asked for.
  SharedOracle oracle_for(const Game& game);
  const std::optional<Game>& game() const { return game_; }
  bool is_opening() const { return opening_.pending(); }
  /// Whether it was solved, or was being solved, with outcomes only.
  bool is_outcomes_only() const { return state_.outcomes_only; }
  /// Why it cannot be used, unless that is just that it is not solved.
  const std::optional<Error>& problem() const { return state_.problem; }

  /// Call in every frame. Each piece of news is given once.
  News update();
  /// Call now and then. True if another process has changed the database.
  bool poll();
  /// Forgets any problem, and starts afresh.
  void reopen();
  /// For what the oracle throws. False if no oracle was in use.
  bool fail(const Error& error);

 private:
  struct State {
    SharedOracle oracle;
    bool outcomes_only = false;
    std::optional<Error> problem;
    std::optional<Glance> glance;
    bool lacks_kills = false;
  };

  static State open(const Game& game, const std::filesystem::path& root, bool may_solve);
  void start_opening(bool may_solve);
  void change_to(State next);

  std::filesystem::path root_;
  std::map<std::uint64_t, std::filesystem::path> packs_;  ///< By the fingerprint of their rules.
  Workers& workers_;
  std::optional<Game> game_;
  State state_;
  Job<State> opening_;
  bool was_solved_ = false;
  News news_ = News::none;
};

}  // namespace bagh::viewer
