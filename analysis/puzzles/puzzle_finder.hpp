// Finds puzzles: in games between two fallible players, or in the mistakes of a real one.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "analysis/puzzles/puzzles.hpp"
#include "engine/records/record.hpp"

namespace bagh {

struct PuzzleFilter {
  std::optional<Side> side;
  std::vector<Goal> goals{all_goals.begin(), all_goals.end()};
  std::optional<Difficulty> difficulty;
  std::optional<GamePhase> phase;
  std::optional<Theme> theme;

  bool admits(const Puzzle& puzzle) const;
};

/// In each puzzle just one first move is right. Three in four are sought while goats are being
/// placed, as that is when games are decided. The same seed gives the same puzzles, and no two of
/// them are mirror images.
class PuzzleFinder {
 public:
  /// The oracle must outlive the finder.
  PuzzleFinder(const Oracle& oracle, std::uint64_t seed, const PuzzleFilter& filter = {});
  PuzzleFinder(PuzzleFinder&&) noexcept;
  PuzzleFinder& operator=(PuzzleFinder&&) noexcept;
  ~PuzzleFinder();

  /// Nothing once many games in a row have brought no new puzzle, as happens on small boards. That
  /// can take seconds, so a window calls this off its own thread.
  std::optional<Puzzle> next();

 private:
  class Hunt;

  std::unique_ptr<Hunt> hunt_;
};

/// One for each mistake that the position alone shows, but for a win too long to see to its end.
/// Several first moves may be right. Throws InputError if the moves break the record's ban.
std::vector<Puzzle> puzzles_from(const Oracle& oracle, const Record& record);

}  // namespace bagh
