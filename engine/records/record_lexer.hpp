// Cuts the lines of a record into tokens. It knows nothing of boards or rules.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules/value.hpp"
#include "io/errors.hpp"

namespace bagh {

inline constexpr ErrorCode comment_not_closed{"comment-not-closed",
                                              "a comment is not closed with '}'"};

struct RecordToken {
  enum class Kind : std::uint8_t {
    tag,         ///< `[text "value"]`
    broken_tag,  ///< A line that starts as a tag and does not end as one.
    number,      ///< "12.", as its digits. One that only resumes a move, "12...", is dropped.
    word,        ///< A move, a part of one, or a mistake.
    position,    ///< A whole line of OBX or FEN.
    mark,        ///< "!", "??"
    comment,
    open,
    close,
    result,
  };

  Kind kind;
  std::string text;
  std::string value;

  bool is_any_tag() const { return kind == Kind::tag || kind == Kind::broken_tag; }
};

class RecordLexer {
 public:
  /// A comment that spans lines comes whole, with the line that closes it.
  std::vector<RecordToken> read_line(std::string_view line);
  bool in_comment() const { return comment_.has_value(); }

 private:
  void read_comment(std::string_view& text, std::vector<RecordToken>& tokens);

  std::optional<std::string> comment_;
};

/// Whether the line starts as a tag does: `[Name "`.
bool starts_as_tag(std::string_view line);

/// The winner that "1-0", "0-1", "1/2-1/2", "goats", "tigers win" or "draw" names.
std::optional<Winner> parse_result(std::string_view text);

/// Up to what may open a tag or a comment.
std::size_t plain_text_length(std::string_view text);

}  // namespace bagh
