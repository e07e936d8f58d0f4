// Has Pango choose the fonts for a text, shape it, break it into lines and draw it. Lengths are in
// pixels, and places in a text are offsets in bytes. Any bytes will do, and none is markup.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace bagh::viewer {

struct Type {
  double em_pixels = 16;
  bool bold = false;
};

/// The pixels that a line touches.
struct Ink {
  int left = 0;  ///< From the start of the line.
  int top = 0;   ///< From the baseline, downward.
  int width = 0;
  int height = 0;
  /// White, as opaque as each pixel is covered, row by row.
  std::vector<std::uint8_t> rgba;
};

/// It remembers the texts that it has shaped, up to a bound, as every frame asks the same.
class Typesetter {
 public:
  /// Throws MachineError if no font is installed.
  Typesetter();
  ~Typesetter();

  /// A tag such as "ne". Languages that share a script can differ in the forms of its letters.
  void set_language(std::string_view tag);

  /// Parts of `text`, at least one, without the space or the '\n' at which each ends. A word that
  /// no line has room for is broken between characters.
  std::vector<std::string_view> lines_of(std::string_view text, Type type, double width) const;

  double width_of(std::string_view line, Type type) const;
  /// How far along the line a caret at that place stands, and the place nearest to a distance.
  double distance_to(std::string_view line, Type type, std::size_t place) const;
  std::size_t place_at(std::string_view line, Type type, double distance) const;

  /// A line that is wider than `most_width` ends in an ellipsis.
  Ink ink_of(std::string_view line, Type type, std::optional<double> most_width = {}) const;

 private:
  class Layouts;
  std::unique_ptr<Layouts> layouts_;
};

}  // namespace bagh::viewer
