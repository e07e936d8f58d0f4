#include "viewer/text/text_editor.hpp"

#include <utility>

#include "viewer/text/characters.hpp"

namespace bagh::viewer {

TextEditor::TextEditor(std::string text) : now_{std::move(text)} {
  move_to(now_.text.size());
}

std::string_view TextEditor::selection() const {
  return std::string_view(text()).substr(selection_start(), selection_end() - selection_start());
}

void TextEditor::move_to(std::size_t place, bool selects) {
  now_.caret = place;
  now_.anchor = selects ? now_.anchor : place;
}

void TextEditor::move_left(bool selects) {
  const bool steps = selects || selection().empty();
  move_to(steps ? previous_character(text(), caret()) : selection_start(), selects);
}

void TextEditor::move_right(bool selects) {
  const bool steps = selects || selection().empty();
  move_to(steps ? next_character(text(), caret()) : selection_end(), selects);
}

void TextEditor::select_all() {
  move_to(0);
  move_to(text().size(), true);
}

void TextEditor::insert(std::string_view text) {
  replace(selection_start(), selection_end(), text);
}

void TextEditor::erase_before() {
  replace(selection().empty() ? previous_code_point(text(), caret()) : selection_start(),
          selection_end(), "");
}

void TextEditor::erase_after() {
  replace(selection_start(),
          selection().empty() ? next_character(text(), caret()) : selection_end(), "");
}

void TextEditor::replace(std::size_t start, std::size_t end, std::string_view text) {
  if (start == end && text.empty()) {
    return;
  }
  constexpr std::size_t most_undone = 500;
  if (past_.size() == most_undone) {
    past_.erase(past_.begin());
  }
  past_.push_back(now_);
  future_.clear();
  now_.text.replace(start, end - start, text);
  move_to(start + text.size());
}

void TextEditor::restore(std::vector<State>& from, std::vector<State>& to) {
  if (!from.empty()) {
    to.push_back(std::exchange(now_, std::move(from.back())));
    from.pop_back();
  }
}

}  // namespace bagh::viewer
