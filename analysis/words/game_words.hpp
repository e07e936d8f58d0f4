// The words for a game and its parts: titles, levels, sides, values and endings.
#pragma once

#include <optional>
#include <span>

#include "analysis/words/message.hpp"
#include "engine/play/live_game.hpp"
#include "engine/play/seating.hpp"
#include "engine/records/record.hpp"

namespace bagh {

/// "Bagh-Chal", "Bagh-Chal (varied)", or the name in a user's file.
Message title_of(const Game& game, Repetition repetition = Repetition::draw);

/// "Club". The database ignores the ban, so there the top level is not called perfect.
Message words_for(Level level, Repetition repetition, bool is_locked = false);
/// Who plays while the top level is locked.
Message stand_in_note();
/// How it plays, as a clause.
Message manner_of(Level level, Repetition repetition);

/// "You are the goats · Club", "Two players".
Message words_for(const Seating& seating, Repetition repetition);
/// "Drawn in 61 plies", "Unfinished, 12 plies".
Message progress_of(const Record& record);

/// "Goats".
Message words_for(Side side);
/// "Goats to move".
Message to_move(Side side);
/// "12 in the shed, 1 killed of 5"; with piles, the goats on the board in place of the shed.
Message goats_in_play(const Game& game, const Position& position);

/// Clauses: "tigers win in 35 plies", "draw; the tigers get 3 goats". `heading` gives their
/// capital.
Message words_for(Value value);
/// "1 goat to spare", "no goat to spare". Nothing unless the value has forced kills.
Message goats_to_spare(const Game& game, Value value);

/// For a badge on the board: "T9", "=3", or "=4?" for a move that concedes, beside the `best`.
Message badge_for(Value value, Value best);

/// "costs a goat" for a move of the goats, "lets 2 goats go" for one of the tigers.
Message concession(Side mover, int kills);
/// Adds to what the database says that it ignores the ban, if there is one.
Message with_ban_caveat(Message words, Repetition repetition);

/// A clause: "the tigers are trapped", "the goats resigned".
Message cause_of(const Game& game, GameResult result);
/// "Goats win: the tigers are trapped."
Message words_for(const Game& game, GameResult result);

/// "C3, D4 or E5".
Message any_of(const Game& game, std::span<const Move> moves);

}  // namespace bagh
