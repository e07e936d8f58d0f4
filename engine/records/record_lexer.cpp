#include "engine/records/record_lexer.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "engine/notation/list_line.hpp"
#include "engine/notation/notation.hpp"
#include "engine/records/record.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

using TokenKind = RecordToken::Kind;

template <typename Belongs>
std::string_view take_run(std::string_view& text, const Belongs& belongs) {
  const std::string_view run(text.begin(), std::ranges::find_if_not(text, belongs));
  text.remove_prefix(run.size());
  return run;
}

bool is_one_of(char c, std::string_view set) {
  return set.find(c) != std::string_view::npos;
}

std::string_view take_tag_name(std::string_view& text) {
  take_run(text, is_space);
  const std::string_view name =
      take_run(text, [](char c) { return is_letter(c) || is_digit(c) || c == '_'; });
  take_run(text, is_space);
  return name;
}

/// `text` follows the opening quote. Only a quote before a bracket closes the value, so one that
/// its writer did not escape is kept.
std::optional<std::string> take_quoted_value(std::string_view& text) {
  std::string value;
  while (!text.empty()) {
    const bool escaped = text.starts_with("\\\"") || text.starts_with("\\\\");
    const char c = text[escaped ? 1 : 0];
    text.remove_prefix(escaped ? 2 : 1);
    std::string_view rest = text;
    if (c == '"' && !escaped && (take_run(rest, is_space), rest.starts_with(']'))) {
      text = rest.substr(1);
      return value;
    }
    value += c;
  }
  return std::nullopt;
}

/// A value in other quotes or none, or JSON with its own quotes unescaped: it fills the line.
std::optional<std::string> take_loose_value(std::string_view& text) {
  const std::string typed = as_typed(std::exchange(text, ""));
  std::string_view value = trim(typed);
  if (!value.ends_with(']')) {
    return std::nullopt;
  }
  value = trim(value.substr(0, value.size() - 1));
  if (value.size() >= 2 && is_one_of(value.front(), "\"'") && value.back() == value.front()) {
    value = value.substr(1, value.size() - 2);
  }
  return std::string(value);
}

RecordToken take_tag(std::string_view& text) {
  const std::string_view whole = text;
  text.remove_prefix(1);
  const std::string_view name = take_tag_name(text);
  const bool quoted = text.starts_with('"');
  std::optional<std::string> value;
  if (quoted && !text.starts_with("\"{\"")) {
    text.remove_prefix(1);
    value = take_quoted_value(text);
  } else {
    value = take_loose_value(text);
  }
  if (name.empty() || !value || (!quoted && value->empty())) {
    return {quoted ? TokenKind::broken_tag : TokenKind::word, std::string(whole)};
  }
  return {TokenKind::tag, std::string(name), *std::move(value)};
}

/// A word takes in the "(B1)" that touches it: a variation is set off by a space.
std::string_view take_word(std::string_view& text) {
  const std::string_view whole = text;
  take_run(text, [](char c) { return !is_space(c) && !is_one_of(c, "()!?#$.,:\""); });
  if (text.size() > 1 && text[0] == '(' && is_letter(text[1])) {
    std::string_view rest = text.substr(2);
    if (!take_run(rest, is_digit).empty() && rest.starts_with(')')) {
      text = rest.substr(1);
    }
  }
  return whole.substr(0, whole.size() - text.size());
}

/// PGN's signs of evaluation, of check and of a new move. One that ends another comes after it.
constexpr auto annotators_signs = std::to_array<std::string_view>(
    {"+/-", "-/+", "+/=", "=/+", "=/-", "=/∞", "+--", "--+", "+-", "-+", "+=", "=+",
     "=∞",  "++",  "+",   "=",   "±",   "∓",   "⩲",   "⩱",   "∞",  "⯹",  "□",  "⨀",
     "⊙",   "↑",   "⇆",   "⟳",   "⨁",   "∆",   "Δ",   "⌓",   "~",  "TN", "N"});

/// Empty if the word is just a sign. Only a move may have one attached.
std::string_view without_sign(std::string_view word) {
  for (const std::string_view sign : annotators_signs) {
    if (word.ends_with(sign)) {
      const std::string_view rest = word.substr(0, word.size() - sign.size());
      return rest.empty() || looks_like_move(rest) ? rest : word;
    }
  }
  return word;
}

/// A result that would otherwise fall apart into move numbers. Empty if there is none.
std::string_view take_loose_result(std::string_view& text) {
  for (const std::string_view result :
       {"1 - 0", "0 - 1", "1/2 - 1/2", "½ - ½", "1:0", "0:1", "0.5-0.5"}) {
    if (text.starts_with(result) && trim(text.substr(result.size(), 1)).empty()) {
      text.remove_prefix(result.size());
      return result;
    }
  }
  return {};
}

void read_word(std::string_view& text, std::vector<RecordToken>& tokens) {
  const std::string_view loose = take_loose_result(text);
  const std::string word(loose.empty() ? take_word(text) : loose);
  if (std::ranges::all_of(word, is_digit) && !text.empty() && is_one_of(text.front(), ".):")) {
    text.remove_prefix(1);
    take_run(text, is_space);
    // "0..." is the only sign that a game which the tigers begin is numbered from 0.
    if (!text.starts_with('.') || word == "0") {
      tokens.push_back({TokenKind::number, word});
    }
  } else if (word == "*" || (!is_letter(word.front()) && parse_result(word))) {
    tokens.push_back({TokenKind::result, word});
  } else if (const std::string_view bare = without_sign(word); !bare.empty()) {
    tokens.push_back({TokenKind::word, std::string(bare)});
  }
}

/// `text` has no tags, comments or semicolons.
void read_words(std::string_view text, std::vector<RecordToken>& tokens) {
  while (!text.empty()) {
    const char c = text.front();
    if (c == '(' || c == ')') {
      tokens.push_back({c == '(' ? TokenKind::open : TokenKind::close, std::string(1, c)});
      text.remove_prefix(1);
    } else if (c == '!' || c == '?') {
      const std::string_view mark = take_run(text, [](char m) { return is_one_of(m, "!?"); });
      tokens.push_back({TokenKind::mark, std::string(mark.substr(0, 2))});
    } else if (c == '$') {
      // PGN's numbered marks say nothing about the moves.
      text.remove_prefix(1);
      take_run(text, is_digit);
    } else if (is_space(c) || is_one_of(c, "#.,:\"")) {
      text.remove_prefix(1);
    } else {
      read_word(text, tokens);
    }
  }
}

/// "[5]" is part of a board, and no tag.
bool starts_as_pile(std::string_view text) {
  if (!text.starts_with('[')) {
    return false;
  }
  text.remove_prefix(1);
  const std::string_view name = take_tag_name(text);
  return !name.empty() && std::ranges::all_of(name, is_digit) && text.starts_with(']');
}

std::string take_plain_text(std::string_view& line) {
  const std::string_view plain = line.substr(0, plain_text_length(line));
  line.remove_prefix(plain.size());
  return as_typed(plain);
}

void read_plain_text(std::string_view text, std::vector<RecordToken>& tokens) {
  if (text.find_first_of("/@") != std::string_view::npos &&
      looks_like_position(listed_position(text))) {
    tokens.push_back({TokenKind::position, std::string(listed_position(text))});
  } else {
    read_words(text, tokens);
  }
}

/// A letter and a digit start a move, if perhaps a mistyped one, which a comment must not hide.
bool start_with_prose(const std::vector<RecordToken>& tokens) {
  const auto first = std::ranges::find_if(tokens, [](const RecordToken& token) {
    return token.kind == TokenKind::number ||
           (token.kind == TokenKind::word && !parse_count(token.text));
  });
  if (first == tokens.end() || first->kind == TokenKind::number) {
    return false;
  }
  const std::string& word = first->text;
  const bool starts_as_point = word.size() > 1 && is_letter(word[0]) && is_digit(word[1]);
  return !looks_like_move(word) && (!starts_as_point || looks_like_board(word));
}

/// In PGN a semicolon makes the rest of the line a comment, but people put one between moves too.
void read_after_semicolon(std::string_view& line, std::vector<RecordToken>& tokens) {
  const std::string_view rest = line;
  std::vector<RecordToken> words;
  read_words(take_plain_text(line), words);
  if (start_with_prose(words)) {
    tokens.push_back({TokenKind::comment, on_one_line(rest)});
    line = {};
  } else {
    std::ranges::move(words, std::back_inserter(tokens));
  }
}

}  // namespace

std::vector<RecordToken> RecordLexer::read_line(std::string_view line) {
  std::vector<RecordToken> tokens;
  if (!comment_ && trim(line).starts_with('%')) {
    return tokens;
  }
  do {
    if (comment_) {
      read_comment(line, tokens);
    } else if (line.starts_with('{')) {
      line.remove_prefix(1);
      comment_.emplace();
    } else if (line.starts_with('[') && !starts_as_pile(line)) {
      tokens.push_back(take_tag(line));
    } else if (line.starts_with(';')) {
      line.remove_prefix(1);
      read_after_semicolon(line, tokens);
    } else {
      read_plain_text(take_plain_text(line), tokens);
    }
  } while (!line.empty());
  return tokens;
}

void RecordLexer::read_comment(std::string_view& text, std::vector<RecordToken>& tokens) {
  std::string& comment = *comment_;
  while (!text.empty() && text.front() != '}') {
    const bool escaped = text.starts_with("\\}") || text.starts_with("\\\\");
    comment += text[escaped ? 1 : 0];
    text.remove_prefix(escaped ? 2 : 1);
  }
  if (text.empty()) {
    comment += ' ';
    return;
  }
  text.remove_prefix(1);
  tokens.push_back({TokenKind::comment, on_one_line(comment)});
  comment_.reset();
}

std::size_t plain_text_length(std::string_view text) {
  std::size_t end = text.find_first_of("{[;");
  while (end != std::string_view::npos && starts_as_pile(text.substr(end))) {
    end = text.find_first_of("{[;", end + 1);
  }
  return std::min(end, text.size());
}

bool starts_as_tag(std::string_view line) {
  line = trim(line);
  if (!line.starts_with('[')) {
    return false;
  }
  line.remove_prefix(1);
  return !take_tag_name(line).empty() && line.starts_with('"');
}

std::optional<Winner> parse_result(std::string_view text) {
  std::string word = to_lower(as_typed(text));
  std::erase_if(word, [](char c) { return is_space(c) || c == '#'; });
  std::ranges::replace(word, ':', '-');
  const auto names = [&](const std::string& side) {
    return word == side || word == side + "s" || word == side + "swin" || word == side + "swon";
  };
  constexpr std::array draws{"1/2-1/2", "½-½", "0.5-0.5", "=-=", "1/2", "½", "draw", "drawn"};
  if (word == "1-0" || names("goat")) {
    return Winner::goats;
  }
  if (word == "0-1" || names("tiger")) {
    return Winner::tigers;
  }
  if (std::ranges::count(draws, word) > 0) {
    return Winner::draw;
  }
  return std::nullopt;
}

}  // namespace bagh
