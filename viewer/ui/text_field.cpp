#include "viewer/ui/text_field.hpp"

#include <algorithm>
#include <cmath>

#include "io/text.hpp"

namespace bagh::viewer {
namespace {

/// Taller than a line of Latin text, for the marks above and below the letters of India.
constexpr double field_line_height = 24;

/// Where the lines of a field's text are, and the places between their characters.
class FieldLayout {
 public:
  FieldLayout(const Ui& ui, std::string_view text, bool is_multiline, double width)
      : ui_(ui),
        text_(text),
        lines_(is_multiline ? ui.lines_of(text, Font::body, width) : std::vector{text}) {}

  std::size_t line_count() const { return lines_.size(); }
  std::size_t start_of(std::size_t line) const { return lines_[line].data() - text_.data(); }
  std::size_t end_of(std::size_t line) const { return start_of(line) + lines_[line].size(); }

  std::size_t line_of(std::size_t place) const {
    std::size_t line = 0;
    while (line + 1 < lines_.size() && start_of(line + 1) <= place) {
      ++line;
    }
    return line;
  }

  /// From the start of that line, or to its nearest end if the place is not on it.
  double across(std::size_t line, std::size_t place) const {
    const std::size_t bytes = std::clamp(place, start_of(line), end_of(line)) - start_of(line);
    return ui_.distance_to(lines_[line], bytes);
  }

  /// The top of a caret there.
  Vec2 spot_of(std::size_t place) const {
    const std::size_t line = line_of(place);
    return {across(line, place), static_cast<double>(line) * field_line_height};
  }

  std::size_t place_at(Vec2 spot) const {
    const auto line = static_cast<std::size_t>(
        std::clamp(spot.y / field_line_height, 0.0, static_cast<double>(lines_.size() - 1)));
    return start_of(line) + ui_.place_at(lines_[line], spot.x);
  }

  std::string_view operator[](std::size_t line) const { return lines_[line]; }

 private:
  const Ui& ui_;
  std::string_view text_;
  std::vector<std::string_view> lines_;
};

std::string fit_to_insert(std::string_view text, bool is_multiline) {
  std::string clean;
  for (const char byte : text) {
    if (byte != '\r') {
      clean += is_space(byte) && (byte != '\n' || !is_multiline) ? ' ' : byte;
    }
  }
  return clean;
}

void insert_into(FieldState& state, const TextField& field, std::string_view text) {
  TextEditor& editor = state.editor;
  state.is_full = editor.text().size() - editor.selection().size() + text.size() > field.most_bytes;
  if (!state.is_full) {
    editor.insert(text);
  }
}

void obey_shortcut(Ui& ui, FieldState& state, const TextField& field, KeyPress key) {
  TextEditor& editor = state.editor;
  if (key.key == Key::a) {
    editor.select_all();
  } else if ((key.key == Key::c || key.key == Key::x) && !editor.selection().empty()) {
    ui.set_clipboard(std::string(editor.selection()));
    if (key.key == Key::x) {
      editor.insert("");
    }
  } else if (key.key == Key::v) {
    const std::string pasted = fit_to_insert(ui.clipboard(), field.is_multiline);
    insert_into(state, field, field.is_multiline ? pasted : trim(pasted));
  } else if (key.key == Key::y || (key.key == Key::z && key.shift)) {
    editor.redo();
  } else if (key.key == Key::z) {
    editor.undo();
  } else if (key.key == Key::home || key.key == Key::end) {
    editor.move_to(key.key == Key::home ? 0 : editor.text().size(), key.shift);
  }
}

void obey_key(FieldState& state, const TextField& field, const FieldLayout& layout, KeyPress key) {
  TextEditor& editor = state.editor;
  const std::size_t line = layout.line_of(editor.caret());
  if (key.key == Key::left) {
    editor.move_left(key.shift);
  } else if (key.key == Key::right) {
    editor.move_right(key.shift);
  } else if (key.key == Key::up || key.key == Key::down) {
    const Vec2 step{0, field_line_height * (key.key == Key::up ? -0.5 : 1.5)};
    editor.move_to(layout.place_at(layout.spot_of(editor.caret()) + step), key.shift);
  } else if (key.key == Key::home || key.key == Key::end) {
    editor.move_to(key.key == Key::home ? layout.start_of(line) : layout.end_of(line), key.shift);
  } else if (key.key == Key::backspace) {
    editor.erase_before();
  } else if (key.key == Key::erase) {
    editor.erase_after();
  } else if (key.key == Key::enter && field.is_multiline) {
    insert_into(state, field, "\n");
  }
}

/// Whether there was any input for the field.
bool edit_field(Ui& ui, Rect inside, const TextField& field, FieldState& state, Touch touch) {
  const FieldLayout layout(ui, state.editor.text(), field.is_multiline, inside.w);
  const std::optional<KeyPress> key = ui.take_editing_key(field.is_multiline);
  if (!touch.held && !key && ui.typed().empty()) {
    return false;
  }
  state.is_full = false;
  if (touch.held) {
    state.editor.move_to(layout.place_at(ui.pointer() - inside.at(0, 0) + state.scrolled),
                         !ui.pointer_pressed());
  } else if (key && key->control) {
    obey_shortcut(ui, state, field, *key);
  } else if (key) {
    obey_key(state, field, layout, *key);
  } else {
    insert_into(state, field, fit_to_insert(ui.typed(), field.is_multiline));
  }
  return true;
}

void scroll_field(FieldState& state, const FieldLayout& layout, Rect inside, double wheel,
                  bool follows_caret) {
  Vec2& by = state.scrolled;
  const Vec2 caret = layout.spot_of(state.editor.caret());
  by.y -= wheel * field_line_height;
  if (follows_caret) {
    by.x = std::clamp(by.x, caret.x - inside.w, std::max(caret.x - inside.w / 4, 0.0));
    by.y = std::clamp(by.y, caret.y - std::max(inside.h - field_line_height, 0.0), caret.y);
  }
  const double height = static_cast<double>(layout.line_count()) * field_line_height;
  const double width = std::max(layout.across(0, 0), layout.across(0, layout.end_of(0)));
  by = {std::clamp(by.x, 0.0, std::max(width - inside.w, 0.0)),
        std::clamp(by.y, 0.0, std::max(height - inside.h, 0.0))};
}

void paint_field_lines(Ui& ui, const FieldLayout& layout, Vec2 origin, Rect inside,
                       const TextEditor& editor) {
  for (std::size_t line = 0; line < layout.line_count(); ++line) {
    const double top = origin.y + static_cast<double>(line) * field_line_height;
    if (top > inside.y - 2 * field_line_height && top < inside.bottom() + field_line_height) {
      const double start = layout.across(line, editor.selection_start());
      const double end = layout.across(line, editor.selection_end());
      if (end != start) {
        ui.fill({origin.x + std::min(start, end), top, std::abs(end - start), field_line_height},
                colours::advice.faded(0.35));
      }
      ui.bare_text({origin.x, top + field_line_height / 2}, layout[line]);
    }
  }
}

/// With what an input method has yet to finish, over the text that follows.
void paint_caret(Ui& ui, Vec2 top) {
  const Rect composed{top.x, top.y, ui.width_of(ui.composed(), Font::body), field_line_height};
  if (!ui.composed().empty()) {
    ui.fill(composed, colours::key);
    ui.bare_text(composed.at(0, 0.5), ui.composed());
    ui.line(composed.at(0, 1), composed.at(1, 1), colours::text, 1);
    ui.describe(composed, std::string(ui.composed()));
  }
  const Rect caret{composed.right(), top.y + 2, 1.5, field_line_height - 4};
  ui.fill(caret, colours::saffron);
  ui.place_input_method(caret);
}

}  // namespace

bool text_field(Ui& ui, Rect box, const TextField& field, std::string& text) {
  const Rect inside =
      field.is_multiline ? box.inset(12, 8) : box.centred(box.w - 24, field_line_height);
  const auto [touch, state] = ui.field(field.name, box, field.keeps_keyboard);
  bool is_changed = false;
  bool follows_caret = false;
  if (state != nullptr) {
    if (state->editor.text() != text) {
      *state = {TextEditor(text)};
      follows_caret = !touch.held;
    }
    follows_caret = edit_field(ui, inside, field, *state, touch) || follows_caret;
    is_changed = state->editor.text() != text;
    text = state->editor.text();
  }

  ui.fill(box, colours::black.faded(0.35), corner_radius);
  ui.outline(box, state != nullptr ? colours::saffron : colours::brass.faded(0.4), corner_radius,
             1);
  ui.describe(box, text);
  const FieldLayout layout(ui, text, field.is_multiline, inside.w);
  ui.clipped(box.inset(8, 3), [&] {
    if (text.empty()) {
      ui.bare_text({inside.x, inside.y + field_line_height / 2}, ui.text_of(field.placeholder),
                   colours::faint.faded(0.7));
    }
    if (state == nullptr) {
      paint_field_lines(ui, layout, inside.at(0, 0), inside, TextEditor());
      return;
    }
    scroll_field(*state, layout, inside, touch.hovered ? ui.wheel() : 0, follows_caret);
    const Vec2 origin = inside.at(0, 0) - state->scrolled;
    paint_field_lines(ui, layout, origin, inside, state->editor);
    paint_caret(ui, origin + layout.spot_of(state->editor.caret()));
  });
  if (state != nullptr && state->is_full) {
    ui.outline(box, colours::bad, corner_radius, 2);
    ui.set_tip(say("field.too-long", {{"bytes", field.most_bytes}}));
  }
  return is_changed;
}

}  // namespace bagh::viewer
