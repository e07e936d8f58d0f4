// One frame of the window at a time: a painter that also knows the pointer, the keys and the time.
// Screens reach Dear ImGui only through this.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "analysis/sounds/sounds.hpp"
#include "viewer/text/text_editor.hpp"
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

/// What lasts between frames of the one text field that has the keyboard.
struct FieldState {
  TextEditor editor;
  Vec2 scrolled;
  bool is_full = false;
};

struct FieldTouch {
  Touch touch;
  FieldState* state = nullptr;  ///< Only if it has the keyboard.
};

/// Back to front.
enum class Layer : std::uint8_t { screen, dialog, notices };

class Ui : public Painter {
 public:
  Ui(Display& display, const Language& language);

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

  /// Of several before it is taken, the last counts.
  void make_sound(Sound sound) { sound_ = sound; }
  std::optional<Sound> take_sound() { return std::exchange(sound_, std::nullopt); }
  /// Whether input, an animation or background work has yet to finish.
  bool busy() const { return busy_; }

  Vec2 pointer() const { return input_.pointer * (1 / scale()); }
  bool hovers(Rect box) const { return live_ && box.contains(pointer()); }
  bool pointer_pressed() const { return live_ && input_.pressed; }
  bool pointer_down() const { return live_ && input_.button_down; }
  double wheel() const { return live_ ? input_.wheel : 0; }
  /// True once: the first to ask uses the key up. A text field with the keyboard comes first.
  bool pressed(KeyPress key);
  bool pressed(Key key) { return pressed(KeyPress{key}); }
  std::string_view spelt() const {
    return live_ && !is_typing() ? std::string_view(input_.spelt) : "";
  }
  const std::optional<std::string>& dropped_file() const { return input_.dropped_file; }
  std::string clipboard() { return display().clipboard(); }
  void set_clipboard(const std::string& text) { display().set_clipboard(text); }

  /// Something to click, or to reach with Tab and press with Enter. It draws only the focus ring.
  /// It is known by the `key_of` its label, which is the same in every language.
  Touch control(const Message& label, Rect box, bool enabled = true);
  /// Names a place that handles the pointer by itself.
  void landmark(std::string name, Rect box);
  /// The controls and landmarks that could be used in the latest frame.
  const std::vector<Caption>& targets() const { return targets_; }
  /// What shows of the live layer's controls, enabled or not, and of the messages over them.
  const std::vector<Caption>& controls() const { return controls_; }
  const std::vector<Caption>& messages() const { return messages_; }
  void note_message(std::string text, Rect box) { messages_.push_back({std::move(text), box}); }
  /// All the words of a text under the pointer that was cut short, if there is one.
  std::string_view cut_text_at_pointer() const;
  /// Gives the keys back to the screen.
  void drop_focus() { focus_ = 0; }

  /// Shown near the pointer, above everything.
  void set_tip(const Message& words) { tip_ = text_of(words); }
  const std::string& tip() const { return tip_; }

  /// `draw` gets the box of the whole content. `reveal` is a depth in it to bring into view.
  void scroll(const char* name, Rect view, double height, const std::function<void(Rect)>& draw,
              std::optional<double> reveal = std::nullopt);
  /// Whether the box is in or near the part of a scrolled view that shows.
  bool is_in_view(Rect box) const;
  /// The room that a scrolled view keeps for its bar.
  static constexpr double scroll_bar_width = 10;

  // For `text_field`.

  /// A control that keeps the focus once it is clicked.
  FieldTouch field(const Message& label, Rect box, bool keeps_keyboard);
  /// Leaves a dialog the keys that answer it.
  std::optional<KeyPress> take_editing_key(bool is_multiline);
  std::string_view typed() const { return input_.typed; }
  std::string_view composed() const { return input_.composed; }
  void place_input_method(Rect caret);

 private:
  void move_focus();
  bool is_typing() const { return focus_ != 0 && focus_ == field_; }
  std::size_t id_of(std::string_view name) const;

  Texture atlas_;
  std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
  InputQueue queue_;
  FrameInput input_;
  double now_ = 0;
  double wake_ = 0;
  std::optional<Sound> sound_;
  bool busy_ = true;
  int frames_owed_ = 0;
  bool awaits_work_ = false;
  bool live_ = false;
  std::vector<Caption> targets_;
  std::vector<std::size_t> tab_order_;
  std::size_t focus_ = 0;
  bool focus_moved_ = false;
  std::string tip_;
  std::vector<Caption> controls_;
  std::vector<Caption> messages_;
  Layer live_layer_ = Layer::screen;
  std::size_t first_live_caption_ = 0;
  std::size_t field_ = 0;  ///< The text field that last had the focus.
  FieldState field_state_;
};

}  // namespace bagh::viewer
