// What a person pastes, drops or names: a position, or game records.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "engine/records/record_reader.hpp"

namespace bagh {

inline constexpr std::size_t max_import_bytes = max_record_bytes;
inline constexpr std::size_t max_listed_records = 1000;
inline constexpr ErrorCode import_too_long{"import-too-long",
                                           "that is more than the limit of {limit:bytes}"};

struct ImportedGames {
  /// A position is a record with no moves. At least one entry has a record, or sound moves.
  std::vector<RecordEntry> entries;
  bool has_more = false;                      ///< Than `max_listed_records`.
  std::optional<std::filesystem::path> file;  ///< That they were read from.

  /// In place of the rule that each record states.
  void set_repetition(Repetition repetition);
};

/// Both throw InputError, with the cause, if nothing in it can be read.
ImportedGames import_games(std::string_view text, const GameChoice& games);
/// Text that names no game of its own is taken to be in the game on the screen.
ImportedGames import_games_beside(std::string_view text, const Game& shown);

/// The argument of `bagh view`: a file's name, or else a position or a record.
ImportedGames read_file_or_position(const std::string& argument, const GameChoice& games);

}  // namespace bagh
