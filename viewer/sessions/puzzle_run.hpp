// One puzzle after another, leaving out those that the person has solved before.
#pragma once

#include <optional>
#include <set>
#include <string>

#include "analysis/puzzles/puzzles.hpp"
#include "viewer/app/app.hpp"

namespace bagh::viewer {

class PuzzleRun {
 public:
  /// For the side, the difficulty and the theme in the settings.
  PuzzleRun(App& app, SharedOracle oracle);
  /// Of just that puzzle, or of none if the database does not bear it out.
  PuzzleRun(App& app, SharedOracle oracle, const Puzzle& given);

  const SharedOracle& oracle() const { return oracle_; }
  /// Not for a run of one given puzzle.
  void next();
  /// Call in every frame. Throws what the oracle throws.
  void update();
  bool is_searching() const { return search_.pending(); }
  /// None while one is being found, and when there are no more.
  const std::optional<PuzzleAttempt>& attempt() const { return attempt_; }
  std::size_t solved_count() const { return solved_.size(); }

  /// The computer's reply is played at once. A wrong move makes the puzzle a drill.
  void play(Move move);
  void ask_for_hint() { attempt_->ask_for_hint(); }

 private:
  struct Hunt;

  App& app_;
  SharedOracle oracle_;
  std::shared_ptr<Hunt> hunt_;
  std::set<std::string> solved_;
  Job<std::optional<Puzzle>> search_;
  std::optional<PuzzleAttempt> attempt_;
};

}  // namespace bagh::viewer
