// Somewhere to draw: a window on the desktop, or pixels in memory.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "io/errors.hpp"
#include "viewer/platform/event.hpp"

struct ImDrawData;

namespace bagh::viewer {

inline constexpr ErrorCode no_display{"no-display", "there is no display to open a window on"};

/// Must not outlive its display. Empty if it could not be made.
using Texture = std::shared_ptr<void>;

class Display {
 public:
  /// A window of that shape, sized to suit the desktop. Throws MachineError if there is none.
  static Display on_desktop(Vec2 shape, std::string_view icon_svg);
  static Display in_memory(Vec2 pixels);
  Display(Display&&) noexcept;
  ~Display();

  Vec2 pixels() const;

  /// Returns as soon as there are events, or with none after that many seconds.
  std::vector<Event> wait(double seconds);

  Texture make_texture(unsigned char* rgba, int width, int height);
  /// As large as fits those pixels without changing its shape.
  Texture rasterise(std::string_view svg, int width, int height);

  void present(const ImDrawData& frame);
  /// What was last presented in memory. Throws MachineError.
  void save_png(const std::filesystem::path& path) const;

  /// A display in memory has a clipboard of its own. The text lasts until the next call.
  const std::string& clipboard();
  void set_clipboard(const std::string& text);

  /// Where an input method should show its choices, in pixels.
  void place_input_method(Rect caret);

 private:
  struct Parts;
  explicit Display(std::unique_ptr<Parts> parts);

  std::unique_ptr<Parts> parts_;
};

}  // namespace bagh::viewer
