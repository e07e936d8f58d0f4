// The way along a line: by buttons and keys, or by itself at a pace that a person can follow.
#pragma once

#include <optional>

#include "viewer/ui/ui.hpp"

namespace bagh::viewer {

/// Takes four buttons from the left of the row. Returns the ply that they or their keys lead to.
std::optional<int> draw_steps(Ui& ui, Rect& row, int ply, int last);

class Playback {
 public:
  void play_to(int ply);
  void stop() { goal_.reset(); }
  bool is_playing() const { return goal_.has_value(); }

  /// Call in every frame, with the ply on the board. True when it is time for the next one.
  bool is_due(Ui& ui, int ply);

 private:
  std::optional<int> goal_;
  std::optional<double> next_step_;
};

}  // namespace bagh::viewer
