// One go at a practice in the window: the computer's turns, hints, and what the go means for the
// drills.
#pragma once

#include <cstdint>
#include <optional>

#include "analysis/coach/advice.hpp"
#include "analysis/training/drill_keeper.hpp"
#include "analysis/training/practice.hpp"
#include "engine/players/player.hpp"
#include "viewer/app/app.hpp"

namespace bagh::viewer {

/// Whatever asks the oracle can throw what it throws.
class PracticeSession {
 public:
  /// Both throw InputError if that side has nothing to practise there.
  PracticeSession(App& app, SharedOracle oracle, const Position& start, Side side);
  PracticeSession(App& app, SharedOracle oracle, const Drill& drill);

  const Practice& practice() const { return practice_; }
  bool is_working() const { return practice_.is_computers_turn() || hinting_.pending(); }

  /// Call in every frame that has an oracle. The computer's move waits while `is_watching`.
  void update(const SharedOracle& oracle, bool is_watching);
  void play(Move move);
  void take_back();

  void ask_for_hint();
  const std::optional<Hint>& hint() const { return hint_; }

  /// When the position comes back, or that it is learnt; empty while there is nothing to say.
  const Message& drill_news() const { return drill_news_; }

 private:
  void keep(const std::optional<DrillChange>& change);

  App& app_;
  SharedOracle oracle_;
  Practice practice_;
  DrillKeeper keeper_;
  Message drill_news_;
  std::uint64_t seed_ = fresh_seed();
  Job<Move> reply_;
  Job<Hint> hinting_;
  std::optional<Hint> hint_;
};

}  // namespace bagh::viewer
