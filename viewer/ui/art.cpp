#include "viewer/ui/art.hpp"

#include <array>

#include <fmt/format.h>

namespace bagh::viewer {
namespace {

using namespace std::string_view_literals;

struct DrawingFile {
  std::string_view name;
  std::string_view svg;
};

constexpr auto drawing_files = std::to_array<DrawingFile>({
#include <algorithm>

#include "drawings.inc"
});

/// Strokes on a grid of 24, in the order of `Icon`.
constexpr auto icon_paths = std::to_array<std::string_view>({
    "",                                                                      // none
    "M15 5l-7 7 7 7",                                                        // back
    "M9 5l7 7-7 7",                                                          // forward
    "M6 5v14M18 5l-7 7 7 7",                                                 // first
    "M18 5v14M6 5l7 7-7 7",                                                  // last
    "M12 20V5M5 12l7-7 7 7",                                                 // up
    "M6 9l6 6 6-6",                                                          // down
    "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",                             // undo
    "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h4",                            // redo
    "M10 21h4M9 17c0-4-3-4-3-8a6 6 0 0 1 12 0c0 4-3 4-3 8z",                 // bulb
    "M6 21V4h13l-3 4.5 3 4.5H6",                                             // flag
    "M5 9h14M5 15h14",                                                       // equals
    "M12 5v14M5 12h14",                                                      // plus
    "M5 12h14",                                                              // minus
    "M12 4v11M7 10l5 5 5-5M5 20h14",                                         // save
    "M3 6h7l2 3h9v10H3z",                                                    // folder
    "M6 3h8l4 4v14H6zM9.5 12h5M9.5 16h5",                                    // page
    "M4 10.5a6.5 6.5 0 0 1 13 0a6.5 6.5 0 0 1-13 0M15.5 15.5L21 21",         // lens
    "M12 3l2.8 6 6.2.8-4.6 4.4 1.2 6.3-5.6-3-5.6 3 1.2-6.3L3 9.8 9.2 9z",    // star
    "M8 8.5a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3.5M12 19.8v.2",                  // question
    "M5.5 11h13v9h-13zM8 11V8a4 4 0 0 1 8 0v3",                              // lock
    "M5 13l5 5L19 7",                                                        // tick
    "M6 6l12 12M18 6L6 18",                                                  // cross
    "M7 4.5v15L19 12z",                                                      // play
    "M8 5v14M16 5v14",                                                       // pause
    "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",                                     // pencil
    "M9 9h11v11H9zM5 15H4V4h11v1",                                           // copy
    "M8 5H5v16h14V5h-3M9 3h6v4H9z",                                          // paste
    "M20 4v5h-5M19.5 9A8 8 0 1 0 19.5 15",                                   // rotate
    "M12 3v18M8 7v10H3zM16 7v10h5z",                                         // mirror
    "M12 3.5L22 20H2zM12 10v4M12 17v.1",                                     // warning
    "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",                                    // bin
    "M3 12a9 9 0 0 1 18 0a9 9 0 0 1-18 0M12 7v5l3 2",                        // clock
    "M4 5h16v11h-9l-4 4v-4H4z",                                              // comment
    "M12 7C10 5 6 5 3 5v13c3 0 7 0 9 2c2-2 6-2 9-2V5c-3 0-7 0-9 2v13",       // book
    "M3 12a9 9 0 0 1 18 0a9 9 0 0 1-18 0M8 12a4 4 0 0 1 8 0a4 4 0 0 1-8 0",  // target
    "M3 5h18v14H3zM3 17l6-6 6 8M13 16l3-3 5 4M16 9v.1",                      // picture
    "M4 4v16h17M8 15l4-5 3 3 5-7",                                           // chart
    "M5 4h14M12 20V9M7 14l5-5 5 5",                                          // promote
    "M8 8a4 4 0 0 1 8 0a4 4 0 0 1-8 0M4.5 21c0-8 15-8 15 0",                 // person
});
static_assert(icon_paths.size() == static_cast<std::size_t>(Icon::person) + 1);

}  // namespace

std::string_view svg_of(Drawing drawing) {
  constexpr std::array names{"tiger", "goat", "shed", "mouth", "mountains", "glow", "bagh"};
  return std::ranges::find(drawing_files, names.at(static_cast<std::size_t>(drawing)),
                           &DrawingFile::name)
      ->svg;
}

std::string_view svg_of(Side side) {
  return svg_of(side == Side::tigers ? Drawing::tiger : Drawing::goat);
}

std::string svg_of(Icon icon) {
  return fmt::format(R"(<svg width="24" height="24"><path d="{}" fill="none" stroke="#fff" )"
                     R"(stroke-width="2.1" stroke-linecap="round" stroke-linejoin="round"/></svg>)",
                     icon_paths.at(static_cast<std::size_t>(icon)));
}

}  // namespace bagh::viewer
