// Uses a window with no display as a person would: it reads what is on the screen, and sends
// pointer and key events. The tests and the screenshots are made with it.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "viewer/window.hpp"

namespace bagh::viewer {

/// In pixels: a tablet, or half of a desktop.
inline constexpr Vec2 tall_window{800, 1280};

/// An action returns once the window is at rest. It throws std::runtime_error, with all that the
/// screen says, if what it needs is not there.
class Robot {
 public:
  Robot(Paths paths, const std::optional<Game>& game, Vec2 pixels = least_canvas);

  Window& window() { return window_; }
  Display& display() { return display_; }

  /// The `key_of` a button's label, such as "play.undo"; or "shed", "mouth", "graph", or "point
  /// C3".
  bool can_use(std::string_view name);
  Rect box_of(std::string_view name);
  void hover(std::string_view name);
  void click(std::string_view name) { click_at(box_of(name).centre()); }
  void click_at(Vec2 place);
  /// All its events come at once, as those of a fast hand do.
  void drag(std::string_view from, std::string_view to);
  void press(KeyPress key);
  void type(std::string_view text);
  void send(Event event);

  /// "C3 A1B1 A1C1(B1)", by clicks.
  void play(std::string_view moves);

  /// Each caption on a line of its own, with plain spaces for no-break ones.
  std::string text();
  std::string text_in(std::string_view name);
  bool shows(std::string_view words) { return text().find(words) != std::string::npos; }

  /// A line for each text that is cut short, and each button that is covered or out of the window.
  std::string flaws();

  void settle();
  /// For what takes real time, such as a solve. The window's own clock runs faster.
  void wait_until(const std::function<bool()>& condition);
  /// One frame, that much later by the window's clock.
  void step(double seconds);
  void save_picture(const std::filesystem::path& file);

 private:
  Ui& ui() { return window_.ui(); }

  Display display_;
  Window window_;
  double clock_ = 0;
};

}  // namespace bagh::viewer
