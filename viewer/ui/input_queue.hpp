// Deals events out to frames. A frame sees at most one click or key, so that none is lost however
// fast they come.
#pragma once

#include <deque>
#include <optional>
#include <string>

#include "viewer/platform/event.hpp"

namespace bagh::viewer {

struct FrameInput {
  Vec2 pointer{-1000, -1000};  ///< In pixels.
  bool button_down = false;
  bool pressed = false;
  bool released = false;
  double wheel = 0;
  std::optional<KeyPress> key;
  std::string typed;
  std::string composed;  ///< By an input method, and not yet typed.
  std::string spelt;     ///< The Latin letters and digits that the keys stand for.
  std::optional<std::string> dropped_file;
};

class InputQueue {
 public:
  void push(Event event) { events_.push_back(std::move(event)); }
  bool empty() const { return events_.empty(); }
  FrameInput next_frame();

 private:
  std::deque<Event> events_;
  FrameInput previous_;
  char last_sign_ = 0;  ///< Its key may type it as well, and it must not be spelt twice.
};

}  // namespace bagh::viewer
