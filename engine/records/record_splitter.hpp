// Finds where each record of a file starts and ends, and tells its title from its moves.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "engine/records/record.hpp"
#include "engine/records/record_lexer.hpp"
#include "io/errors.hpp"
#include "io/text_input.hpp"

namespace bagh {

/// A record before its moves have been tried on a board.
struct WrittenRecord {
  std::string title;
  std::vector<Tag> tags;
  std::vector<RecordToken> movetext;
  std::optional<InputError> mistake;  ///< The first one in its form, if any.
};

class RecordSplitter {
 public:
  explicit RecordSplitter(TextInput input) : input_(std::move(input)) {}

  /// Nothing at the end of the input.
  std::optional<WrittenRecord> next();

 private:
  /// The record being read, and how far it has come.
  struct Draft {
    WrittenRecord record;
    std::size_t bytes = 0;
    std::size_t parts = 0;
    std::string first_position;  ///< Of those on lines of their own.
    int depth = 0;               ///< Of variations.
    bool has_tags = false;
    bool tags_are_over = false;
    bool has_moves = false;
    bool has_result = false;
    bool names_game = false;
    bool title_has_moves = false;
    bool is_too_long = false;

    bool has_play() const { return has_moves || !first_position.empty(); }
    bool has_begun() const { return has_tags || has_play(); }
  };

  void take_line(const TextInput::InputLine& line);
  bool take_as_title(std::string_view line, const std::vector<RecordToken>& tokens);
  void take(RecordToken token);
  void keep(RecordToken token);
  bool starts_record(const RecordToken& token) const;
  bool position_starts_record(const std::string& position) const;
  void refuse_next_title();
  void count_bytes(std::size_t bytes);
  void overflow(const InputError& mistake);
  void spoil(const InputError& mistake);
  void finish_record();
  void finish_input();

  TextInput input_;
  RecordLexer lexer_;
  Draft draft_;
  /// Words after a record's moves: a title if a new record follows, and otherwise a mistake.
  std::string next_title_;
  std::deque<WrittenRecord> ready_;
  bool after_blank_line_ = false;
  bool found_any_ = false;
  bool ended_ = false;
};

}  // namespace bagh
