#include "viewer/text/typesetter.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <string>
#include <tuple>

#include <pango/pangocairo.h>

#include "io/errors.hpp"
#include "viewer/text/characters.hpp"

namespace bagh::viewer {
namespace {

/// Left to itself, Fontconfig may choose a serif face for a script, or one that cannot shape it.
constexpr const char* preferred_families =
    "Inter,Noto Sans,Ubuntu,Liberation Sans,DejaVu Sans Condensed,DejaVu Sans,"
    "Noto Sans Devanagari,Noto Sans Bengali,Noto Sans Oriya,Noto Sans Gurmukhi,Noto Sans Tamil,"
    "Noto Sans Kannada,sans-serif";

template <typename Object, typename Release>
auto released_by(Release release, Object* object) {
  return std::unique_ptr<Object, Release>(object, release);
}

template <typename Object>
using Counted = std::unique_ptr<Object, decltype(&g_object_unref)>;

auto font_of(Type type) {
  auto font = released_by(pango_font_description_free, pango_font_description_new());
  pango_font_description_set_family_static(font.get(), preferred_families);
  pango_font_description_set_weight(font.get(),
                                    type.bold ? PANGO_WEIGHT_SEMIBOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size(font.get(), type.em_pixels * PANGO_SCALE);
  return font;
}

int pango_width(double pixels) {
  return pango_units_from_double(std::clamp(pixels, 0.0, 1e6));
}

/// Pango hangs a Latin word from the headline of the Devanagari before it, off the baseline.
void stand_on_baseline(PangoLayoutLine& line) {
  for (const GSList* run = line.runs; run != nullptr; run = run->next) {
    static_cast<PangoGlyphItem*>(run->data)->y_offset = 0;
  }
}

Ink draw_ink(PangoLayoutLine& line, Type type) {
  stand_on_baseline(line);
  PangoRectangle box{};
  pango_layout_line_get_pixel_extents(&line, &box, nullptr);
  // Hinting moves an outline by up to a pixel. Users' text can be of any length, and can pile up
  // marks to any height.
  constexpr int widest_texture = 16'384;
  const int reach = static_cast<int>(2 * type.em_pixels);
  const int top = std::clamp(box.y - 1, -reach, 0);
  Ink ink{.left = box.x - 1,
          .top = top,
          .width = std::clamp(box.width + 2, 1, widest_texture),
          .height = std::clamp(box.y + box.height + 1, 1, reach + 1) - top};

  const int stride = cairo_format_stride_for_width(CAIRO_FORMAT_A8, ink.width);
  std::vector<std::uint8_t> cover(static_cast<std::size_t>(stride) * ink.height);
  const auto surface = released_by(
      cairo_surface_destroy, cairo_image_surface_create_for_data(cover.data(), CAIRO_FORMAT_A8,
                                                                 ink.width, ink.height, stride));
  const auto pen = released_by(cairo_destroy, cairo_create(surface.get()));
  cairo_move_to(pen.get(), -ink.left, -ink.top);
  // As outlines, because cairo 1.16 moves each glyph to a whole pixel, which spoils the spacing.
  pango_cairo_layout_line_path(pen.get(), &line);
  cairo_fill(pen.get());
  cairo_surface_flush(surface.get());

  const auto width = static_cast<std::size_t>(ink.width);
  ink.rgba.assign(4 * width * ink.height, 255);
  for (std::size_t pixel = 0; pixel < width * ink.height; ++pixel) {
    ink.rgba[4 * pixel + 3] = cover[pixel / width * stride + pixel % width];
  }
  return ink;
}

}  // namespace

class Typesetter::Layouts {
 public:
  static constexpr int one_line = -1;

  Layouts() {
    // Letters keep their true widths, so that what fits at one scale fits at another.
    const auto options = released_by(cairo_font_options_destroy, cairo_font_options_create());
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_SLIGHT);
    cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context_.get(), options.get());
    pango_context_set_round_glyph_positions(context_.get(), FALSE);
    set_language("en");
    if (!released_by(g_object_unref, pango_context_load_font(context_.get(), font_of({}).get()))) {
      throw MachineError({"no-font", "the window needs a font, and Fontconfig finds none"});
    }
  }

  /// The layouts notice, and shape themselves again.
  void set_language(const std::string& tag) {
    pango_context_set_language(context_.get(), pango_language_from_string(tag.c_str()));
  }

  Counted<PangoLayout> make(std::string_view text, Type type, int width) const {
    auto layout = released_by(g_object_unref, pango_layout_new(context_.get()));
    pango_layout_set_text(layout.get(), as_valid_utf8(text).c_str(), -1);
    pango_layout_set_font_description(layout.get(), font_of(type).get());
    pango_layout_set_single_paragraph_mode(layout.get(), width == one_line ? TRUE : FALSE);
    pango_layout_set_width(layout.get(), width);
    pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
    // Lines are drawn one by one, so a hyphen would take room and never show.
    const auto attributes = released_by(pango_attr_list_unref, pango_attr_list_new());
    pango_attr_list_insert(attributes.get(), pango_attr_insert_hyphens_new(FALSE));
    pango_layout_set_attributes(layout.get(), attributes.get());
    return layout;
  }

  /// It lasts until the next call.
  PangoLayout* remembered(std::string_view text, Type type, int width = one_line) {
    const auto found = kept_.find(std::tuple(width, type.em_pixels, type.bold, text));
    if (found != kept_.end()) {
      return found->second.get();
    }
    constexpr std::size_t most_bytes = 32'000'000;
    if (rough_bytes_ > most_bytes) {
      kept_.clear();
      rough_bytes_ = 0;
    }
    rough_bytes_ += 1000 + 32 * text.size();
    return kept_.emplace(Key(width, type.em_pixels, type.bold, text), make(text, type, width))
        .first->second.get();
  }

  PangoLayoutLine* line(std::string_view text, Type type) {
    return pango_layout_get_line_readonly(remembered(text, type), 0);
  }

 private:
  using Key = std::tuple<int, double, bool, std::string>;

  Counted<PangoContext> context_{pango_font_map_create_context(pango_cairo_font_map_get_default()),
                                 g_object_unref};
  std::map<Key, Counted<PangoLayout>, std::less<>> kept_;
  std::size_t rough_bytes_ = 0;
};

Typesetter::Typesetter() : layouts_(std::make_unique<Layouts>()) {}
Typesetter::~Typesetter() = default;

void Typesetter::set_language(std::string_view tag) {
  layouts_->set_language(std::string(tag));
}

std::vector<std::string_view> Typesetter::lines_of(std::string_view text, Type type,
                                                   double width) const {
  PangoLayout* const layout = layouts_->remembered(text, type, pango_width(width));
  std::vector<std::string_view> lines;
  for (const GSList* each = pango_layout_get_lines_readonly(layout); each != nullptr;
       each = each->next) {
    const auto& line = *static_cast<const PangoLayoutLine*>(each->data);
    if (line.is_paragraph_start == 0 && lines.back().ends_with(' ')) {
      lines.back().remove_suffix(1);
    }
    lines.push_back(text.substr(line.start_index, line.length));
  }
  return lines;
}

double Typesetter::width_of(std::string_view line, Type type) const {
  int width = 0;
  pango_layout_get_size(layouts_->remembered(line, type), &width, nullptr);
  return pango_units_to_double(width);
}

double Typesetter::distance_to(std::string_view line, Type type, std::size_t place) const {
  int distance = 0;
  pango_layout_line_index_to_x(layouts_->line(line, type), static_cast<int>(place), FALSE,
                               &distance);
  return pango_units_to_double(distance);
}

std::size_t Typesetter::place_at(std::string_view line, Type type, double distance) const {
  int start = 0;
  pango_layout_line_x_to_index(layouts_->line(line, type), pango_width(distance), &start, nullptr);
  const std::size_t after = next_character(line, start);
  const std::size_t before = previous_character(line, after);
  const auto gap = [&](std::size_t place) {
    return std::abs(distance_to(line, type, place) - distance);
  };
  return gap(before) < gap(after) ? before : after;
}

Ink Typesetter::ink_of(std::string_view line, Type type, std::optional<double> most_width) const {
  const Counted<PangoLayout> layout = layouts_->make(line, type, Layouts::one_line);
  if (most_width) {
    pango_layout_set_width(layout.get(), pango_width(*most_width));
    pango_layout_set_ellipsize(layout.get(), PANGO_ELLIPSIZE_END);
  }
  return draw_ink(*pango_layout_get_line(layout.get(), 0), type);
}

}  // namespace bagh::viewer
