// One frame of the window at a time: a painter that also knows the pointer, the keys and the time.
// Screens reach Dear ImGui only through this.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "viewer/ui/input_queue.hpp"
#include "viewer/ui/painter.hpp"

struct ImGuiContext;

namespace bagh::viewer {

/// What the pointer and the keyboard are doing to a control.
struct Touch {
  bool hovered = false;
  bool held = false;
  bool clicked = false;
};

/// Back to front.
enum class Layer : std::uint8_t { screen, dialog, notices };

class Ui : public Painter {
 public:
  Ui(Display& display, Typeface typeface);

  void send(Event event);
  /// Builds a frame for that time, in seconds, and `present` shows it.
  void frame(double now, const std::function<void()>& draw);
  void present();

  /// Only one layer of a frame may be live; the others are drawn, but get no input.
  void layer(Layer layer, bool live, const std::function<void()>& draw);

  double now() const { return now_; }
  /// Frames are drawn only on demand: for input, for these two, or at `wake_at`.
  void animate();
  /// Looks again shortly, and goes on for a few frames, in which the work's result is drawn.
  void await_work();
  void wake_at(double time) { wake_ = std::min(wake_, time); }
  double next_frame_time() const { return wake_; }
  /// Whether input, an animation or background work has yet to finish.
  bool busy() const { return busy_; }

  Vec2 pointer() const { return input_.pointer * (1 / scale()); }
  bool hovers(Rect box) const { return live_ && box.contains(pointer()); }
  bool pointer_pressed() const { return live_ && input_.pressed; }
  bool pointer_down() const { return live_ && input_.button_down; }
  /// True once: the first to ask uses the key up.
  bool pressed(KeyPress key);
  bool pressed(Key key) { return pressed(KeyPress{key}); }
  std::string_view spelt() const { return live_ ? std::string_view(input_.spelt) : ""; }
  const std::optional<std::string>& dropped_file() const { return input_.dropped_file; }
  std::string clipboard() { return display().clipboard(); }
  void set_clipboard(const std::string& text) { display().set_clipboard(text); }

  /// Something to click, or to reach with Tab and press with Enter. It draws only the focus ring.
  Touch control(std::string_view name, Rect box, bool enabled = true);
  /// Names a place that handles the pointer by itself.
  void landmark(std::string name, Rect box);
  /// The controls and landmarks that could be used in the latest frame.
  const std::vector<Caption>& targets() const { return targets_; }
  /// Gives Enter and Space back to the screen.
  void drop_focus() { focus_ = 0; }

  /// Shown near the pointer, above everything.
  void set_tip(std::string text) { tip_ = std::move(text); }
  const std::string& tip() const { return tip_; }

  /// `draw` gets the box of the whole content. `reveal` is a depth in it to bring into view.
  void scroll(const char* name, Rect view, double height, const std::function<void(Rect)>& draw,
              std::optional<double> reveal = std::nullopt);
  /// Whether the box is in or near the part of a scrolled view that shows.
  bool is_in_view(Rect box) const;
  /// The room that a scrolled view keeps for its bar.
  static constexpr double scroll_bar_width = 10;

  /// A line of text to edit. It has the keyboard unless a control has.
  void text_field(Rect box, std::string& text);

 private:
  void move_focus();

  std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
  InputQueue queue_;
  FrameInput input_;
  double now_ = 0;
  double wake_ = 0;
  bool busy_ = true;
  int frames_owed_ = 0;
  bool awaits_work_ = false;
  bool live_ = false;
  std::vector<Caption> targets_;
  std::vector<std::size_t> tab_order_;
  std::size_t focus_ = 0;
  bool focus_moved_ = false;
  std::string tip_;
  std::string field_text_;
  int field_id_ = 0;
};

}  // namespace bagh::viewer
