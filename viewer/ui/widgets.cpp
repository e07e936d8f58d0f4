#include "viewer/ui/widgets.hpp"

#include "io/text.hpp"

namespace bagh::viewer {
namespace {

constexpr double icon_size = 19;
constexpr double icon_gap = 7;

void draw_face(Ui& ui, Rect box, Colour colour, Touch touch) {
  ui.fill(box, colour, corner_radius);
  if (touch.hovered) {
    ui.fill(box, touch.held ? colours::black.faded(0.15) : colours::white.faded(0.12),
            corner_radius);
  }
}

double label_width(const Ui& ui, const Button& button) {
  if (button.look == Look::icon_only) {
    return icon_size;
  }
  return ui.width_of(button.label, Font::strong) +
         (button.icon == Icon::none ? 0 : icon_size + icon_gap);
}

double natural_width(const Ui& ui, const Button& button) {
  return label_width(ui, button) + (button.look == Look::icon_only ? 22 : 30);
}

}  // namespace

bool button(Ui& ui, Rect box, const Button& button) {
  const Touch touch = ui.control(button.label, box, button.enabled);
  const bool primary = button.look == Look::primary;
  const double strength = button.enabled ? 1 : 0.4;
  const Colour face = primary ? colours::saffron : colours::key;
  draw_face(ui, box, face.faded(button.look == Look::quiet ? 0 : strength), touch);

  const Colour ink = (primary ? colours::ink : colours::text).faded(strength);
  Button shown = button;
  if (button.look != Look::icon_only && label_width(ui, button) > box.w - 10) {
    shown.icon = Icon::none;
  }
  Rect inside = box.centred(std::min(label_width(ui, shown), box.w - 8), box.h);
  if (shown.icon != Icon::none) {
    ui.icon(button.icon, inside.take_left(icon_size, icon_gap).centre(), icon_size, ink);
  }
  if (button.look != Look::icon_only) {
    ui.text(inside, button.label, {Font::strong, ink});
  }
  if (touch.hovered && !touch.held) {
    const bool names_itself = button.tip.empty() && button.look == Look::icon_only;
    ui.set_tip(names_itself ? button.label : button.tip);
  }
  return touch.clicked || (button.enabled && button.shortcut && ui.pressed(*button.shortcut));
}

bool button_from_left(Ui& ui, Rect& row, const Button& each) {
  return button(ui, row.take_left(natural_width(ui, each), 8), each);
}

bool button_from_right(Ui& ui, Rect& row, const Button& each) {
  return button(ui, row.take_right(natural_width(ui, each), 8), each);
}

bool option(Ui& ui, Rect box, const Message& label, bool chosen) {
  const Touch touch = ui.control(label, box);
  draw_face(ui, box, chosen ? colours::text : colours::key, touch);
  ui.text(
      box.inset(4, 0), label,
      {chosen ? Font::strong : Font::body, chosen ? colours::ink : colours::text, Align::centre});
  return touch.clicked;
}

bool chooser(Ui& ui, Rect box, const Message& name, const Message& value) {
  const Touch touch = ui.control(name, box);
  draw_face(ui, box, colours::key, touch);
  Rect inside = box.inset(14, 0);
  ui.icon(Icon::down, inside.take_right(16, 4).centre(), 16, colours::faint);
  ui.text(inside.take_left(ui.width_of(name, Font::body), 10), name, {Font::body, colours::faint});
  ui.text(inside, value, {Font::strong});
  return touch.clicked;
}

Touch tile(Ui& ui, Rect box, const Message& name, bool chosen, bool enabled) {
  const Touch touch = ui.control(name, box, enabled);
  draw_face(ui, box, colours::key.faded(enabled ? 1 : 0.4), touch);
  if (chosen || touch.hovered) {
    ui.outline(box, chosen ? colours::saffron : colours::brass.faded(0.7), corner_radius, 2);
  }
  if (chosen) {
    ui.icon(Icon::tick, box.at(1, 0) + Vec2{-18, 18}, icon_size, colours::saffron);
  }
  return touch;
}

void list(Ui& ui, const char* name, Rect view, std::size_t count, double row_height,
          const std::function<void(std::size_t, Rect)>& draw_row,
          std::optional<std::size_t> reveal) {
  const auto draw_rows = [&](Rect content) {
    for (std::size_t i = 0; i < count; ++i) {
      if (const Rect row = content.take_top(row_height); ui.is_in_view(row)) {
        draw_row(i, row);
      }
    }
  };
  ui.scroll(
      name, view, static_cast<double>(count) * row_height, draw_rows,
      reveal ? std::optional((static_cast<double>(*reveal) + 0.5) * row_height) : std::nullopt);
}

Touch list_row(Ui& ui, Rect box, const Message& name, bool chosen, bool enabled) {
  const Touch touch = ui.control(name, box.inset(3, 1), enabled);
  if (chosen || touch.hovered) {
    ui.fill(box.inset(3, 1), colours::white.faded(chosen ? 0.16 : 0.1), 6);
  }
  return touch;
}

Rect card(Ui& ui, Rect box, std::optional<Colour> edge) {
  ui.fill(box, colours::card, 14);
  ui.outline(box, edge.value_or(colours::white.faded(0.08)), 14, edge ? 2 : 1);
  return box.inset(16, 12);
}

Rect dialog_sheet(Ui& ui, Vec2 size, const Message& title) {
  ui.fill(ui.canvas(), colours::black.faded(0.6));
  const Rect sheet = ui.canvas().centred(std::min(size.x, ui.canvas().w - 24),
                                         std::min(size.y, ui.canvas().h - 24));
  ui.fill(sheet, colours::sheet, 18);
  ui.outline(sheet, colours::white.faded(0.14), 18, 1);
  Rect inside = sheet.inset(28, 22);
  ui.text(inside.take_top(40, gap), title, {Font::heading});
  return inside;
}

void scrolled_paragraph(Ui& ui, const char* name, Rect box, const Message& text,
                        const TextStyle& style) {
  double height = ui.height_of(text, style.font, box.w);
  if (height > box.h) {
    height = ui.height_of(text, style.font, box.w - Ui::scroll_bar_width - 2);
  }
  ui.scroll(name, box, height, [&](Rect content) { ui.paragraph(content, text, style); });
}

Answer prompt(Ui& ui, Rect box, std::optional<Colour> edge, const Message& text,
              const Button& first, const Button& second) {
  Rect inside = card(ui, box, edge);
  const Rect row = inside.take_bottom(button_height, 2);
  ui.paragraph(inside, text);
  const bool took_first = button(ui, row.column(0, 2, gap), first);
  if (button(ui, row.column(1, 2, gap), second)) {
    return Answer::second;
  }
  return took_first ? Answer::first : Answer::none;
}

void message(Ui& ui, Rect box, std::string_view svg, const Message& heading, const Message& detail,
             Colour heading_colour) {
  if (!svg.empty()) {
    ui.picture(svg, box.take_left(68, 14).centred(68, 68));
  }
  const double heading_height = line_height(Font::heading) + 2;
  const double height = heading_height + ui.height_of(detail, Font::body, box.w);
  Rect inside = box.centred(box.w, std::min(height, box.h));
  const bool fits = ui.width_of(heading, Font::heading) * 0.8 <= box.w;
  ui.text(inside.take_top(heading_height), heading,
          {fits ? Font::heading : Font::strong, heading_colour});
  ui.paragraph(inside, detail, {Font::body, colours::even});
}

void progress_bar(Ui& ui, Rect box, double fraction) {
  ui.fill(box, colours::white.faded(0.15), box.h / 2);
  if (fraction > 0) {
    ui.fill({box.x, box.y, std::clamp(box.w * fraction, box.h, box.w), box.h}, colours::saffron,
            box.h / 2);
  }
}

void backdrop(Ui& ui) {
  const Rect canvas = ui.canvas();
  ui.fade(canvas, colours::sky, colours::horizon);
  // Drawn at one size and stretched, so that a resize does not rasterise it again.
  const double zoom = canvas.w / least_canvas.x + 0.002;
  const double height = least_canvas.x / 4;
  ui.picture(
      svg_of(Drawing::mountains),
      Rect::around(canvas.at(0.5, 1) - Vec2{0, height * zoom * 0.28}, least_canvas.x, height),
      colours::white, zoom);
}

}  // namespace bagh::viewer
