// Finds where each record of a file starts and ends, and tells its title from its moves.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "engine/records/record.hpp"
#include "engine/records/record_head.hpp"
#include "engine/records/record_lexer.hpp"
#include "io/errors.hpp"
#include "io/text_input.hpp"

namespace bagh {

/// A record before its moves have been tried on a board.
struct WrittenRecord {
  std::string title;
  std::vector<Tag> tags;
  std::vector<RecordToken> movetext;
  std::optional<Winner> result;       ///< The one that ends the moves.
  std::optional<InputError> mistake;  ///< The first one in its form, if any.
  std::vector<InputError> notes;      ///< On its form.
};

class RecordSplitter {
 public:
  enum class RepeatedTag : std::uint8_t {
    starts_record,
    is_renamed,  ///< For a record that was kept by itself: version 0.1 could give it a tag twice.
  };

  explicit RecordSplitter(TextInput input, RepeatedTag repeated = RepeatedTag::starts_record)
      : input_(std::move(input)), repeated_(repeated) {}

  /// Nothing at the end of the input.
  std::optional<WrittenRecord> next();

  /// For a record that turns out to be several: `next` gives these first.
  void put_back(std::vector<WrittenRecord> records);

 private:
  /// The record being read, and how far it has come.
  struct Draft {
    WrittenRecord record;
    RecordHead head;
    std::optional<std::int64_t> garbled_line;
    std::optional<int> last_number;  ///< Of a move in the main line.
    std::size_t bytes = 0;
    std::size_t parts = 0;
    std::string first_position;  ///< Of those on lines of their own.
    int depth = 0;               ///< Of variations.
    bool has_tags = false;
    bool tags_are_over = false;
    bool has_moves = false;
    bool has_result = false;
    bool title_has_moves = false;
    bool is_too_long = false;

    bool has_play() const { return has_moves || !first_position.empty(); }
    bool has_begun() const { return has_tags || has_play(); }
    bool takes_tags() const { return !has_moves && !tags_are_over && !has_result; }
  };

  void take_line(TextInput::InputLine line);
  bool take_as_title(std::string_view line, const std::vector<RecordToken>& tokens);
  void take(PlacedToken placed);
  void take_repeated_tag(PlacedToken placed);
  void add(PlacedToken placed);
  void keep(RecordToken token);
  bool starts_record(const RecordToken& token) const;
  bool position_starts_record(const std::string& position) const;
  void give_up_next_title();
  void count_bytes(std::size_t bytes);
  void overflow(const InputError& mistake);
  void spoil(const InputError& mistake);
  void finish_record();
  void finish_input();

  TextInput input_;
  RepeatedTag repeated_;
  RecordLexer lexer_;
  Draft draft_;
  /// Words after a record's moves: a title if a new record follows, and otherwise a mistake.
  std::string next_title_;
  bool next_title_is_comment_ = false;  ///< Its lines start with "# ", so it is never a mistake.
  std::deque<WrittenRecord> ready_;
  std::int64_t line_ = 0;
  std::int64_t gap_ = 0;                      ///< The empty lines since the last one with text.
  std::optional<std::int64_t> garbled_line_;  ///< It goes with the next token to its record.
  bool found_any_ = false;
  bool ended_ = false;
};

}  // namespace bagh
