#include "viewer/state/database_link.hpp"

#include "db/store/location.hpp"
#include "db/store/open.hpp"
#include "io/errors.hpp"
#include "solver/solve.hpp"

namespace bagh::viewer {
namespace {

std::filesystem::file_time_type ledger_stamp(const Game& game, const std::filesystem::path& root) {
  std::error_code missing;
  return last_write_time(ledger_file(database_folder(game, root)), missing);
}

/// Another window may be solving the same game, and will be done in a moment.
void solve_quickly_or_wait(const Game& game, const std::filesystem::path& root) {
  try {
    solve_if_quick(game, root);
  } catch (const MachineError&) {
    std::this_thread::sleep_for(std::chrono::seconds(1));
    solve_if_quick(game, root);
  }
}

}  // namespace

DatabaseLink::State DatabaseLink::open(const Game& game, const std::filesystem::path& root) {
  State state;
  try {
    solve_quickly_or_wait(game, root);
    state.stamp = ledger_stamp(game, root);
    if (auto tablebase = std::make_shared<const Tablebase>(open_tablebase(game, root));
        tablebase->complete()) {
      state.has_distances = tablebase->has_distances();
      state.oracle = std::move(tablebase);
    }
  } catch (const NotSolvedError&) {
    return state;
  } catch (const std::exception& error) {
    state.stamp = ledger_stamp(game, root);
    state.problem = error.what();
  }
  return state;
}

SharedOracle DatabaseLink::oracle_for(const Game& game) {
  if (game_ != game) {
    game_ = game;
    state_ = {};
    reopen();
  }
  return state_.oracle;
}

void DatabaseLink::reopen() {
  if (game_) {
    opening_ =
        workers_.start([game = *game_, root = root_](const StopFlag&) { return open(game, root); });
  }
}

bool DatabaseLink::update() {
  if (std::optional<State> opened = opening_.take()) {
    problem_is_new_ = opened->problem && opened->problem != state_.problem;
    state_ = *std::move(opened);
  }
  return std::exchange(problem_is_new_, false);
}

bool DatabaseLink::poll() {
  if (!game_ || is_opening() || ledger_stamp(*game_, root_) == state_.stamp ||
      !is_solved(*game_, root_)) {
    return false;
  }
  reopen();
  return true;
}

bool DatabaseLink::fail(std::string problem) {
  if (!state_.oracle) {
    return false;
  }
  state_.oracle = nullptr;
  state_.problem = std::move(problem);
  problem_is_new_ = true;
  return true;
}

}  // namespace bagh::viewer
