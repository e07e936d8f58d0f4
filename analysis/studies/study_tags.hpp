// The tags of a study: that it is one, its name and its players.
#pragma once

#include <string>
#include <string_view>

#include "analysis/words/message.hpp"
#include "engine/records/record.hpp"

namespace bagh {

/// A study reopens in the explorer, even if it began as a game that could be played on.
bool is_study(const Record& record);
Record as_study(Record record);

/// Users' text; empty where there is none.
struct Names {
  std::string title;
  std::string goats;
  std::string tigers;

  bool operator==(const Names&) const = default;
};

Names names_of(const Record& record);
/// Throws InputError for a player's name that would be read back as a number of pieces.
void check_names(const Names& names);
/// Throws as `check_names` does.
void set_names(Record& record, const Names& names);

/// "Asha (goats) against Bir (tigers)". Empty if neither is named.
Message players_of(const Record& record);

/// The study's main line as a game that was played: with its marks, comments, names and result,
/// and with no variations.
Record as_played_game(const Record& study);

}  // namespace bagh
