// The tags that say what the game was: its board, its rules and where its moves start. Each
// function takes those that it understands out of the list, and throws InputError for one that it
// can neither follow nor safely leave alone.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/notation/catalog.hpp"
#include "engine/records/record.hpp"

namespace bagh {

/// What a tag is about, of which a record has only one. Goats and Tigers may each be a number and a
/// player, and Board a game file and a place in a team match.
std::string subject_of(const Tag& tag);

/// Nothing if it is absent or blank.
std::optional<std::string> extract_tag(std::vector<Tag>& tags, std::string_view name);

/// What the user asked for comes before what the record says.
GameChoice extract_game(std::vector<Tag>& tags, const GameChoice& asked);

/// A tag that only states the usual rule stays among the others.
Repetition extract_repetition(std::vector<Tag>& tags);
bool is_repetition_tag(const Tag& tag);

/// Position, and the tags that other programs write for it.
std::vector<Tag> extract_starts(std::vector<Tag>& tags);

/// The position that they agree on. There is at least one.
Position parse_starts(const Game& game, const std::vector<Tag>& starts);

/// Whether a Goats or a Tigers tag with this value names a player, and not a number of pieces.
bool can_name_a_player(std::string_view value);

/// No tag changes the number of tigers, so one that gives it must be right. It is taken out
/// where it would hide the player's name.
void check_tigers_tag(std::vector<Tag>& tags, const Game& game);

}  // namespace bagh
