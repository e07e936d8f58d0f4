// Measures a line of text, and sets it in pixels, with each script in a typeface that has it and
// shaped by its own rules.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

namespace bagh::viewer {

struct Type {
  double em_pixels = 16;
  bool bold = false;
};

struct SetLine {
  int width = 0;
  int height = 0;
  int baseline = 0;  ///< From the top.
  /// How much of each pixel is covered, row by row.
  std::vector<std::uint8_t> ink;
};

/// Takes any bytes, and shows them as `printable` does. Throws MachineError if a font is unusable.
class Typesetter {
 public:
  Typesetter();
  ~Typesetter();

  /// In pixels. It remembers its answers, as every frame asks the same.
  int width_of(std::string_view text, Type type) const;
  SetLine set(std::string_view text, Type type) const;

  /// Closes the fonts of the sizes used so far.
  void forget();

 private:
  class Fonts;
  std::unique_ptr<Fonts> fonts_;
};

}  // namespace bagh::viewer
