// Reads game records and lists of moves, as people save and type them (docs/notation.md).
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/notation/catalog.hpp"
#include "engine/records/record.hpp"
#include "io/errors.hpp"
#include "io/text_input.hpp"

namespace bagh {

class RecordSplitter;

inline constexpr ErrorCode in_record{"in-record", "record {record}: {cause}"};

/// What is left of a record that has a mistake among its moves.
struct BrokenGame {
  Record before_mistake;  ///< With the record's tags, and no result.
  std::optional<Winner> result;
};

/// One record of a file, or why it could not be read.
struct RecordEntry {
  std::int64_t number = 0;  ///< From 1.
  std::optional<Record> record;
  std::optional<InputError> error;  ///< "record 3: move 7... A1C2: A1 and C2 are not on one line".
  std::optional<BrokenGame> broken;
  /// For the user: that it was read as bagh-chal unasked, is not UTF-8, or disagrees with itself.
  /// A note has a code and facts, as an error has, but is never thrown.
  std::vector<InputError> notes;

  /// Whether there are moves before its mistake, to offer in place of the record.
  bool has_sound_moves() const { return broken && broken->before_mistake.moves.size() > 1; }
};

/// Holds one record at a time, however many the input has.
class RecordReader {
 public:
  RecordReader(TextInput input, GameChoice games);
  RecordReader(RecordReader&&) noexcept;
  RecordReader& operator=(RecordReader&&) noexcept;
  ~RecordReader();

  /// Nothing at the end. A mistake spoils only its own record; InputError is thrown only if the
  /// input cannot be read as text.
  std::optional<RecordEntry> next();

 private:
  std::unique_ptr<RecordSplitter> splitter_;
  GameChoice games_;
  std::int64_t count_ = 0;
};

/// A record that is kept by itself. Throws InputError if it has a mistake, or if there is none.
Record parse_record(std::string_view text, const GameChoice& games = GameChoice());

/// The main line of a list of moves, which may have all that a record's moves may have. The rule of
/// repetition does not apply. Throws InputError that names the move and the reason.
std::vector<Move> parse_moves(const Game& game, const Position& position, std::string_view text);

struct PositionReading {
  GameChoice::Reading reading;
  Position position;
};

/// The written position, after the written moves if there are any, and the game that they are in.
PositionReading read_position(const GameChoice& games, std::string_view position,
                              const std::optional<std::string>& moves = std::nullopt);

}  // namespace bagh
