#include "viewer/state/database_link.hpp"

#include "db/pack/pack.hpp"
#include "db/store/database_errors.hpp"
#include "db/store/open.hpp"
#include "solver/solve.hpp"

namespace bagh::viewer {
namespace {

bool is_about_outcomes_only(const Error& error) {
  const std::optional<DatabaseSubject> subject = DatabaseSubject::of(error);
  return subject && subject->outcomes_only;
}

}  // namespace

DatabaseLink::State DatabaseLink::open(const Game& game, const std::filesystem::path& root,
                                       bool may_solve) {
  State state;
  state.glance = glance_at(game, root);
  try {
    if (may_solve && solve_if_quick(game, root)) {
      state.glance = glance_at(game, root);
    }
    auto tablebase = std::make_shared<const Tablebase>(open_tablebase(game, root));
    tablebase->expect_complete();
    state.outcomes_only = !tablebase->has_distances();
    state.lacks_kills = !tablebase->has_kills();
    state.oracle = std::move(tablebase);
  } catch (const NotSolvedError& error) {
    state.outcomes_only = is_about_outcomes_only(error);
  } catch (const Error& error) {
    state.outcomes_only = is_about_outcomes_only(error);
    state.problem = error;
  } catch (const std::exception& error) {
    state.problem =
        MachineError({"database-not-opened", "cannot open the database: {reason}"}, error.what());
  }
  return state;
}

void DatabaseLink::add_pack(const Pack& pack) {
  packs_[pack.ledger().rules.fingerprint] = absolute(pack.path());
  if (game_ && RulesFingerprint::of(*game_) == pack.ledger().rules) {
    reopen();
  }
}

std::filesystem::path DatabaseLink::place_of(const Game& game) const {
  const auto pack = packs_.find(RulesFingerprint::of(game).fingerprint);
  std::error_code gone;
  return pack != packs_.end() && is_regular_file(pack->second, gone) ? pack->second : root_;
}

SharedOracle DatabaseLink::oracle_for(const Game& game) {
  if (game_ != game) {
    game_ = game;
    state_ = {};
    was_solved_ = false;
    news_ = News::none;
    reopen();
  }
  return state_.oracle;
}

void DatabaseLink::start_opening(bool may_solve) {
  opening_ = workers_.start([game = *game_, root = place_of(*game_), may_solve](const StopFlag&) {
    return open(game, root, may_solve);
  });
}

void DatabaseLink::reopen() {
  if (game_) {
    state_.problem.reset();
    start_opening(true);
  }
}

void DatabaseLink::change_to(State next) {
  if (next.problem && next.problem != state_.problem) {
    news_ = News::problem;
  } else if (was_solved_ && !next.oracle && !next.problem) {
    news_ = News::no_longer_solved;
  } else if (next.lacks_kills && !state_.lacks_kills) {
    news_ = News::lacks_kills;
  }
  // An open database outlasts a mend, and a new oracle would make the screens start again.
  if (next.oracle && state_.oracle && next.outcomes_only == state_.outcomes_only &&
      next.lacks_kills == state_.lacks_kills) {
    next.oracle = state_.oracle;
  }
  was_solved_ = next.oracle != nullptr;
  state_ = std::move(next);
}

DatabaseLink::News DatabaseLink::update() {
  if (std::optional<State> opened = opening_.take()) {
    change_to(*std::move(opened));
  }
  return std::exchange(news_, News::none);
}

bool DatabaseLink::poll() {
  const std::optional<Glance> glance =
      game_ && !is_opening() ? glance_at(*game_, place_of(*game_)) : std::nullopt;
  if (!glance || glance == state_.glance) {
    return false;
  }
  // It is not opened to see why the ledger has gone: half a removal would look like damage.
  if (!glance->ledger) {
    change_to({.glance = glance});
    return true;
  }
  if (is_solved(*game_, place_of(*game_))) {
    start_opening(false);
  }
  return is_opening();
}

bool DatabaseLink::fail(const Error& error) {
  if (!state_.oracle) {
    return false;
  }
  const std::optional<Glance> glance = glance_at(*game_, place_of(*game_));
  if (glance && !glance->ledger) {
    change_to({.glance = glance});
  } else if (error.kind() == ErrorKind::not_solved) {
    state_.oracle = nullptr;
    start_opening(false);
  } else {
    change_to(
        {nullptr, state_.outcomes_only || is_about_outcomes_only(error), error, state_.glance});
  }
  return true;
}

}  // namespace bagh::viewer
