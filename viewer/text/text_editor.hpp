// What typing and the editing keys do to a text, its caret and its selection.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace bagh::viewer {

/// Places are offsets in bytes, between characters.
class TextEditor {
 public:
  TextEditor() = default;
  /// With the caret at the end.
  explicit TextEditor(std::string text);

  const std::string& text() const { return now_.text; }
  std::size_t caret() const { return now_.caret; }
  std::size_t selection_start() const { return std::min(now_.anchor, now_.caret); }
  std::size_t selection_end() const { return std::max(now_.anchor, now_.caret); }
  std::string_view selection() const;

  void move_to(std::size_t place, bool selects = false);
  void move_left(bool selects);
  void move_right(bool selects);
  void select_all();

  /// In place of the selection.
  void insert(std::string_view text);
  /// One code point, so that a wrong vowel sign can be mended without its consonant.
  void erase_before();
  /// A whole character, so that no mark is left without its letter.
  void erase_after();

  void undo() { restore(past_, future_); }
  void redo() { restore(future_, past_); }

 private:
  struct State {
    std::string text;
    std::size_t caret = 0;
    std::size_t anchor = 0;  ///< The other end of the selection.
  };

  void replace(std::size_t start, std::size_t end, std::string_view text);
  void restore(std::vector<State>& from, std::vector<State>& to);

  State now_;
  std::vector<State> past_;
  std::vector<State> future_;
};

}  // namespace bagh::viewer
