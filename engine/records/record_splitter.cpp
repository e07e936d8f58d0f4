#include "engine/records/record_splitter.hpp"

#include <algorithm>
#include <utility>

#include "engine/notation/notation.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

bool is_written_move(const RecordToken& token) {
  return token.kind == RecordToken::Kind::word && looks_like_move(token.text);
}

bool is_any_tag(const RecordToken& token) {
  return token.kind == RecordToken::Kind::tag || token.kind == RecordToken::Kind::broken_tag;
}

bool is_move_number(const RecordToken& token) {
  return token.kind == RecordToken::Kind::number ||
         (token.kind == RecordToken::Kind::word && parse_count(token.text));
}

/// Whether the line starts with ordinary words. After a number, one move is enough to make it a
/// line of moves, with a mistake in it.
bool is_prose(const std::vector<RecordToken>& tokens) {
  const auto first = std::ranges::find_if(tokens, [](const RecordToken& token) {
    return token.kind == RecordToken::Kind::word || token.kind == RecordToken::Kind::comment ||
           is_any_tag(token);
  });
  if (first == tokens.end() || first->kind != RecordToken::Kind::word || is_written_move(*first)) {
    return false;
  }
  return !is_move_number(tokens.front()) || std::ranges::none_of(tokens, is_written_move);
}

void add_title_line(std::string& title, std::string_view line) {
  if (title.size() < max_line_bytes) {
    title += title.empty() ? "" : " ";
    title += trim(line);
  }
}

}  // namespace

std::optional<WrittenRecord> RecordSplitter::next() {
  while (ready_.empty() && !ended_) {
    if (const std::optional<TextInput::InputLine> line = input_.read_line(max_record_line_bytes)) {
      take_line(*line);
    } else {
      finish_input();
    }
  }
  if (ready_.empty()) {
    return std::nullopt;
  }
  WrittenRecord record = std::move(ready_.front());
  ready_.pop_front();
  return record;
}

void RecordSplitter::take_line(const TextInput::InputLine& line) {
  const bool is_first = !found_any_ && !draft_.has_begun();
  if ((is_first || line.too_long) && line.text.find('\0') != std::string::npos) {
    throw InputError({"records-not-text", "the records are not text; save them as UTF-8"});
  }
  if (lexer_.in_comment() && starts_as_tag(line.text)) {
    spoil(InputError(comment_not_closed));
    lexer_ = RecordLexer();
    finish_record();
  }
  const bool in_comment = lexer_.in_comment();
  std::vector<RecordToken> tokens = lexer_.read_line(line.text);
  if (line.too_long) {
    // Its start still says whether it opens a new record.
    tokens.resize(std::min<std::size_t>(tokens.size(), 1), {});
    lexer_ = RecordLexer();
  }
  if (!in_comment && !line.too_long && take_as_title(line.text, tokens)) {
    lexer_ = RecordLexer();
    tokens.clear();
  }
  for (RecordToken& token : tokens) {
    take(std::move(token));
    after_blank_line_ = false;
  }
  if (line.too_long) {
    overflow(InputError(
        {"record-line-too-long", "a line of it is longer than the limit of {limit:commas} bytes"},
        max_record_line_bytes));
  } else if (lexer_.in_comment()) {
    count_bytes(line.text.size() + 1);
  }
  if (draft_.is_too_long) {
    lexer_ = RecordLexer();
  }
  if (draft_.has_result && !lexer_.in_comment()) {
    finish_record();
  }
  after_blank_line_ = trim(line.text).empty();
}

bool RecordSplitter::take_as_title(std::string_view line, const std::vector<RecordToken>& tokens) {
  if (!is_prose(tokens)) {
    return false;
  }
  const bool numbered = tokens.front().kind == RecordToken::Kind::number;
  const bool has_moves = std::ranges::any_of(tokens, is_written_move);
  if (!draft_.has_begun()) {
    draft_.title_has_moves = draft_.title_has_moves || numbered || has_moves;
    add_title_line(draft_.record.title, line);
    return true;
  }
  // A mistyped last line of moves must not pass for the next title, so one sign is not enough.
  const bool starts_with_word = std::ranges::none_of(tokens.front().text, is_digit);
  const bool stands_apart = after_blank_line_ || !next_title_.empty();
  const int signs = (starts_with_word ? 1 : 0) + (stands_apart ? 1 : 0) + (has_moves ? 0 : 1);
  if (!draft_.has_play() || numbered || signs < 2) {
    return false;
  }
  add_title_line(next_title_, line);
  return true;
}

bool RecordSplitter::starts_record(const RecordToken& token) const {
  if (is_any_tag(token)) {
    const bool names_game_again = draft_.names_game && to_lower(token.text) == "game";
    return draft_.has_moves || draft_.tags_are_over || draft_.has_result || names_game_again;
  }
  if (token.kind == RecordToken::Kind::position) {
    return position_starts_record(token.text);
  }
  if (draft_.has_result) {
    return is_move_number(token) || is_written_move(token);
  }
  return draft_.has_moves && is_move_number(token) && parse_count(token.text) == 1 &&
         (draft_.depth == 0 || after_blank_line_);
}

/// A blank line alone does not divide a list of positions, which may be double-spaced.
bool RecordSplitter::position_starts_record(const std::string& position) const {
  return draft_.has_result || !next_title_.empty() ||
         (after_blank_line_ && (draft_.has_moves || position == draft_.first_position));
}

void RecordSplitter::take(RecordToken token) {
  if (starts_record(token)) {
    finish_record();
  }
  refuse_next_title();
  switch (token.kind) {
    case RecordToken::Kind::broken_tag:
      spoil(InputError({"tag-not-closed", "the tag {text:quoted} does not end with '\"]'"},
                       token.text));
      draft_.has_tags = true;
      return;
    case RecordToken::Kind::tag:
      draft_.has_tags = true;
      draft_.names_game = draft_.names_game || to_lower(token.text) == "game";
      break;
    case RecordToken::Kind::word:
      draft_.has_moves = draft_.has_moves || !is_move_number(token);
      break;
    case RecordToken::Kind::position:
      // A single position may stand above the tags, as a title does.
      draft_.tags_are_over = draft_.has_begun();
      if (draft_.first_position.empty()) {
        draft_.first_position = token.text;
      }
      break;
    case RecordToken::Kind::open:
      ++draft_.depth;
      break;
    case RecordToken::Kind::close:
      draft_.depth = std::max(draft_.depth - 1, 0);
      break;
    case RecordToken::Kind::result:
      if (!draft_.has_begun()) {
        return;
      }
      draft_.has_result = draft_.depth == 0;
      break;
    default:
      break;
  }
  keep(std::move(token));
}

void RecordSplitter::keep(RecordToken token) {
  count_bytes(token.text.size() + token.value.size() + 1);
  if (++draft_.parts == max_record_parts + 1) {
    overflow(InputError(
        {"record-has-too-many-parts",
         "it has more than the limit of {limit:commas} moves, numbers, marks, comments and tags"},
        max_record_parts));
  }
  if (draft_.record.mistake) {
    return;
  }
  if (token.kind == RecordToken::Kind::tag) {
    draft_.record.tags.push_back({std::move(token.text), std::move(token.value)});
  } else {
    draft_.record.movetext.push_back(std::move(token));
  }
}

void RecordSplitter::refuse_next_title() {
  if (!next_title_.empty()) {
    const std::string words = std::exchange(next_title_, "");
    keep({RecordToken::Kind::word, std::string(split_words(words).front())});
  }
}

void RecordSplitter::count_bytes(std::size_t bytes) {
  draft_.bytes += bytes;
  if (draft_.bytes > max_record_bytes && !draft_.is_too_long) {
    overflow(InputError(record_too_long, max_record_bytes));
  }
}

void RecordSplitter::overflow(const InputError& mistake) {
  draft_.has_moves = draft_.has_moves || !draft_.record.mistake;
  draft_.is_too_long = true;
  spoil(mistake);
}

void RecordSplitter::spoil(const InputError& mistake) {
  if (!draft_.record.mistake) {
    draft_.record.mistake = mistake;
  }
}

void RecordSplitter::finish_record() {
  ready_.push_back(std::exchange(draft_, {}).record);
  draft_.record.title = std::exchange(next_title_, "");
  found_any_ = true;
}

void RecordSplitter::finish_input() {
  ended_ = true;
  refuse_next_title();
  if (lexer_.in_comment()) {
    spoil(InputError(comment_not_closed));
  }
  // Words after the last record are a footer, unless they look like a game that went wrong.
  const std::string& title = draft_.record.title;
  if (!draft_.has_begun() && !title.empty() && (!found_any_ || draft_.title_has_moves)) {
    spoil(InputError({"not-a-record", "{text:quoted} does not start with a tag or a move"}, title));
  }
  if (draft_.has_begun() || draft_.record.mistake) {
    finish_record();
  }
}

}  // namespace bagh
