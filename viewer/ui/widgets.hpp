// The buttons, cards and lists that screens are made of.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "viewer/ui/ui.hpp"

namespace bagh::viewer {

enum class Look : std::uint8_t { plain, primary, quiet, icon_only };

struct Button {
  Message label;
  Icon icon = Icon::none;
  Look look = Look::plain;
  bool enabled = true;
  std::optional<KeyPress> shortcut;
  Message tip;
};

/// Whether it was clicked, or its shortcut pressed.
bool button(Ui& ui, Rect box, const Button& button);

/// Buttons at their own widths, from one end of a row.
bool button_from_left(Ui& ui, Rect& row, const Button& each);
bool button_from_right(Ui& ui, Rect& row, const Button& each);

/// A button that stays down: a tab, a tool, or a setting that is on.
bool option(Ui& ui, Rect box, const Message& label, bool chosen);

/// A setting's name and value, which opens the choices.
bool chooser(Ui& ui, Rect box, const Message& name, const Message& value);

/// The face of a large control that draws its own contents.
Touch tile(Ui& ui, Rect box, const Message& name, bool chosen = false, bool enabled = true);

/// A scrolled list that draws only the rows in view.
void list(Ui& ui, const char* name, Rect view, std::size_t count, double row_height,
          const std::function<void(std::size_t, Rect)>& draw_row,
          std::optional<std::size_t> reveal = std::nullopt);
Touch list_row(Ui& ui, Rect box, const Message& name, bool chosen = false, bool enabled = true);

/// These draw a backing, and return the room inside it. No sheet is larger than the window.
Rect card(Ui& ui, Rect box, std::optional<Colour> edge = std::nullopt);
Rect dialog_sheet(Ui& ui, Vec2 size, const Message& title);

/// Wrapped, with a scroll bar if it is too long for the box.
void scrolled_paragraph(Ui& ui, const char* name, Rect box, const Message& text,
                        const TextStyle& style = {});

/// A card with a few sentences over two buttons.
enum class Answer : std::uint8_t { none, first, second };
Answer prompt(Ui& ui, Rect box, std::optional<Colour> edge, const Message& text,
              const Button& first, const Button& second);

/// A heading and a few sentences, beside a picture, in the middle of the box's height.
void message(Ui& ui, Rect box, std::string_view svg, const Message& heading, const Message& detail,
             Colour heading_colour = colours::text);

/// A short message in a box of its own size, as near to `centre` as it can be without covering a
/// control or another message.
void bubble(Ui& ui, Vec2 centre, const Message& text, Icon icon, Colour colour);

void progress_bar(Ui& ui, Rect box, double fraction);
void backdrop(Ui& ui);

}  // namespace bagh::viewer
