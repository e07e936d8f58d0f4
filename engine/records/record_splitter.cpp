#include "engine/records/record_splitter.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "engine/notation/notation.hpp"
#include "io/bad_bytes.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

bool is_written_move(const RecordToken& token) {
  return token.kind == RecordToken::Kind::word && looks_like_move(token.text);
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
           token.is_any_tag();
  });
  if (first == tokens.end() || first->kind != RecordToken::Kind::word || is_written_move(*first)) {
    return false;
  }
  return !is_move_number(tokens.front()) || std::ranges::none_of(tokens, is_written_move);
}

/// Python's `baghchal` puts the same sign before a result.
bool is_hash_comment(std::string_view line, const std::vector<RecordToken>& tokens) {
  return trim(line).starts_with("# ") &&
         (tokens.empty() || tokens.front().kind != RecordToken::Kind::result);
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
    if (std::optional<TextInput::InputLine> line = input_.read_line(max_record_line_bytes)) {
      take_line(*std::move(line));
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

void RecordSplitter::put_back(std::vector<WrittenRecord> records) {
  std::ranges::move(records.rbegin(), records.rend(), std::front_inserter(ready_));
}

void RecordSplitter::take_line(TextInput::InputLine line) {
  ++line_;
  const bool is_first = !found_any_ && !draft_.has_begun();
  if ((is_first || line.too_long) && line.text.find('\0') != std::string::npos) {
    throw InputError({"records-not-text", "the records are not text; save them as UTF-8"});
  }
  if (!line.too_long && spell_out_bad_bytes(line.text)) {
    garbled_line_ = garbled_line_.value_or(line_);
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
    take({std::move(token), line_, gap_, std::exchange(garbled_line_, std::nullopt)});
    gap_ = 0;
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
  gap_ = trim(line.text).empty() ? gap_ + 1 : 0;
}

bool RecordSplitter::take_as_title(std::string_view line, const std::vector<RecordToken>& tokens) {
  if (is_hash_comment(line, tokens)) {
    next_title_is_comment_ = next_title_is_comment_ || next_title_.empty();
    add_title_line(draft_.has_begun() ? next_title_ : draft_.record.title, line);
    return true;
  }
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
  const bool stands_apart = gap_ > 0 || !next_title_.empty();
  const int signs = (starts_with_word ? 1 : 0) + (stands_apart ? 1 : 0) + (has_moves ? 0 : 1);
  if (!draft_.has_play() || numbered || signs < 2) {
    return false;
  }
  next_title_is_comment_ = false;
  add_title_line(next_title_, line);
  return true;
}

bool RecordSplitter::starts_record(const RecordToken& token) const {
  if (token.is_any_tag()) {
    return !draft_.takes_tags() || (draft_.is_too_long && draft_.head.repeats(token));
  }
  if (token.kind == RecordToken::Kind::position) {
    return position_starts_record(token.text);
  }
  if (draft_.has_result) {
    return is_move_number(token) || is_written_move(token);
  }
  if (!draft_.has_moves || !is_move_number(token) || (draft_.depth > 0 && gap_ == 0)) {
    return false;
  }
  const std::optional<int> number = parse_count(token.text);
  const bool is_first = number == 1 || (number == 0 && token.kind == RecordToken::Kind::number);
  const bool goes_on_from_zero = draft_.last_number == 0 && (number == 1 || gap_ == 0);
  return is_first && !goes_on_from_zero;
}

/// A blank line alone does not divide a list of positions, which may be double-spaced.
bool RecordSplitter::position_starts_record(const std::string& position) const {
  return draft_.has_result || (draft_.has_play() && !next_title_.empty()) ||
         (gap_ > 0 && (draft_.has_moves || position == draft_.first_position));
}

void RecordSplitter::take(PlacedToken placed) {
  if (starts_record(placed.token)) {
    finish_record();
  }
  if (draft_.head.repeats(placed.token)) {
    take_repeated_tag(std::move(placed));
  } else {
    give_up_next_title();
    add(std::move(placed));
  }
}

void RecordSplitter::take_repeated_tag(PlacedToken placed) {
  if (repeated_ == RepeatedTag::is_renamed) {
    placed.token.text += std::to_string(draft_.parts + 1);
    take(std::move(placed));
    return;
  }
  Draft mixed = std::exchange(draft_, {});
  draft_.record.title = std::move(mixed.record.title);
  auto [tokens, second] = std::move(mixed.head).divide(std::move(placed));
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (i == second) {
      finish_record();
    }
    add(std::move(tokens[i]));
  }
}

void RecordSplitter::add(PlacedToken placed) {
  if (draft_.takes_tags() && !draft_.is_too_long) {
    draft_.head.add(placed);
  }
  if (!draft_.garbled_line) {
    draft_.garbled_line = placed.garbled_line;
  }
  RecordToken& token = placed.token;
  if (draft_.depth == 0 && is_move_number(token)) {
    draft_.last_number = parse_count(token.text);
  }
  switch (token.kind) {
    case RecordToken::Kind::broken_tag:
      spoil(InputError({"tag-not-closed", "the tag {text:quoted} does not end with '\"]'"},
                       token.text));
      draft_.has_tags = true;
      return;
    case RecordToken::Kind::tag:
      draft_.has_tags = true;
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
      draft_.record.result = draft_.has_result ? parse_result(token.text) : std::nullopt;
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

void RecordSplitter::give_up_next_title() {
  if (next_title_.empty()) {
    return;
  }
  const std::string words = std::exchange(next_title_, "");
  if (next_title_is_comment_) {
    keep({RecordToken::Kind::comment, on_one_line(words.substr(1))});
  } else {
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
  std::vector<InputError>& notes = draft_.record.notes;
  if (draft_.garbled_line) {
    notes.push_back(InputError({"line-not-utf8",
                                "line {line} is not UTF-8, so some of its letters cannot be read; "
                                "save the file as UTF-8"},
                               *draft_.garbled_line));
  }
  if (const std::optional<std::int64_t> line = draft_.head.doubtful_line()) {
    notes.push_back(InputError({"tags-stand-apart",
                                "the tags from line {line} are read with those above them; if "
                                "they start another record, put a * before them"},
                               *line));
  }
  ready_.push_back(std::exchange(draft_, {}).record);
  draft_.record.title = std::exchange(next_title_, "");
  found_any_ = true;
}

void RecordSplitter::finish_input() {
  ended_ = true;
  give_up_next_title();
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
