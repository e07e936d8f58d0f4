#include "viewer/sessions/puzzle_run.hpp"

#include "analysis/puzzles/puzzle_finder.hpp"
#include "engine/players/player.hpp"
#include "viewer/state/puzzle_progress.hpp"

namespace bagh::viewer {

/// A search may outlive the run, so it shares the finder and keeps the oracle alive.
struct PuzzleRun::Hunt {
  SharedOracle oracle;
  PuzzleFinder finder;
};

PuzzleRun::PuzzleRun(App& app, SharedOracle oracle) : app_(app), oracle_(std::move(oracle)) {
  const PuzzleFilter filter{.side = app.settings().puzzle_side,
                            .difficulty = app.settings().puzzle_difficulty,
                            .theme = app.settings().puzzle_theme};
  hunt_ = std::make_shared<Hunt>(Hunt{oracle_, PuzzleFinder(*oracle_, fresh_seed(), filter)});
  next();
}

PuzzleRun::PuzzleRun(App& app, SharedOracle oracle, const Puzzle& given)
    : app_(app), oracle_(std::move(oracle)) {
  if (is_sound(*oracle_, given)) {
    attempt_.emplace(*oracle_, given);
  }
}

void PuzzleRun::next() {
  attempt_.reset();

  app_.attempt({}, [&] { solved_.merge(solved_puzzles(app_.puzzle_file())); });
  search_ = app_.workers.start([hunt = hunt_, solved = solved_](const StopFlag& stop) {
    std::optional<Puzzle> puzzle = hunt->finder.next();
    while (puzzle && !stop.stop_requested() &&
           solved.contains(puzzle_id(hunt->oracle->game(), puzzle->position))) {
      puzzle = hunt->finder.next();
    }
    return puzzle;
  });
}

void PuzzleRun::update() {
  if (std::optional<Puzzle> found = search_.take().value_or(std::nullopt)) {
    attempt_.emplace(*oracle_, *std::move(found));
  }
}

void PuzzleRun::play(Move move) {
  if (!attempt_->play(move).right) {
    app_.attempt(say("failed.progress"), [&] {
      app_.training.change(oracle_->game(), [&](TrainingLog& log) {
        log.set(drill_of(attempt_->puzzle(), app_.training.now()));
      });
    });
  } else if (attempt_->solved() && !attempt_->was_helped()) {
    const std::string id = puzzle_id(oracle_->game(), attempt_->puzzle().position);
    solved_.insert(id);
    app_.attempt(say("failed.progress"), [&] { record_solved_puzzle(app_.puzzle_file(), id); });
  }
}

}  // namespace bagh::viewer
