// A box to type in, of one line or of several.
#pragma once

#include <string>
#include <string_view>

#include "viewer/ui/ui.hpp"

namespace bagh::viewer {

struct TextField {
  Message name;
  Message placeholder;
  bool is_multiline = false;
  /// It takes the focus whenever nothing else has it, as the first field of a dialog should.
  bool keeps_keyboard = false;
  /// Typing or pasting past this is refused, and the field says so.
  std::size_t most_bytes = 4096;
};

/// Whether the person changed the text. While the field has the focus, the screen's keys are off.
/// Escape, Ctrl+Enter, and Enter in a single line, go to a dialog's buttons, or else end the
/// typing.
bool text_field(Ui& ui, Rect box, const TextField& field, std::string& text);

}  // namespace bagh::viewer
