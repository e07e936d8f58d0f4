#include "viewer/explorer/playback.hpp"

#include <algorithm>

#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {

std::optional<int> draw_steps(Ui& ui, Rect& row, int ply, int last) {
  std::optional<int> chosen;
  const auto step = [&](const Message& label, Icon icon, Key key, int wanted) {
    const int target = std::clamp(wanted, 0, last);
    // The key is used up even at the end of the line, or it would move the board's cursor.
    const bool pressed = ui.pressed(key);
    if (button(ui, row.take_left(36, 4), {label, icon, Look::icon_only, target != ply}) ||
        pressed) {
      chosen = target;
    }
  };
  step(say("explore.first"), Icon::first, Key::home, 0);
  step(say("explore.previous"), Icon::back, Key::left, ply - 1);
  step(say("explore.next"), Icon::forward, Key::right, ply + 1);
  step(say("explore.last"), Icon::last, Key::end, last);
  return chosen;
}

void Playback::play_to(int ply) {
  goal_ = ply;
  next_step_.reset();
}

bool Playback::is_due(Ui& ui, int ply) {
  constexpr double seconds_a_ply = 0.8;
  if (!goal_ || ply >= *goal_) {
    stop();
    return false;
  }
  const bool is_time = next_step_ && ui.now() >= *next_step_;
  if (is_time || !next_step_) {
    next_step_ = ui.now() + seconds_a_ply;
  }
  ui.wake_at(*next_step_);
  return is_time;
}

}  // namespace bagh::viewer
