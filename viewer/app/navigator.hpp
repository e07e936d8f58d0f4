// Which screen is showing, with those to go back to, and the dialogs over it.
#pragma once

#include <memory>
#include <vector>

namespace bagh::viewer {

class Ui;

/// A dialog is a screen too.
class Screen {
 public:
  virtual ~Screen() = default;

  /// Before the first frame in which it is on top, each time.
  virtual void appear() {}
  /// Draws a frame, and acts on its input.
  virtual void draw(Ui& ui) = 0;
};

using ScreenPtr = std::unique_ptr<Screen>;

/// A screen may call these as it draws: one that is removed lives until the next frame.
class Navigator {
 public:
  void push(ScreenPtr screen);
  void back();
  /// In place of the one on top, unless that is the first screen.
  void replace(ScreenPtr screen);
  /// Straight above the first screen.
  void start_over(ScreenPtr screen);

  void open_dialog(ScreenPtr dialog);
  void close_dialog();
  void close_dialogs() { retire(dialogs_, 0); }

  void draw(Ui& ui);

 private:
  void retire(std::vector<ScreenPtr>& stack, std::size_t kept);

  std::vector<ScreenPtr> screens_;
  std::vector<ScreenPtr> dialogs_;
  std::vector<ScreenPtr> retired_;
  const Screen* showing_ = nullptr;
};

}  // namespace bagh::viewer
