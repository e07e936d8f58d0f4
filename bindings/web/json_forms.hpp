// What the page needs besides the forms of analysis/answers/json.hpp: messages, and points to draw
// by. web/src/engine/protocol.ts declares them all.
#pragma once

#include <optional>
#include <span>

#include "analysis/words/message.hpp"
#include "engine/notation/json_forms.hpp"
#include "engine/play/live_game.hpp"
#include "engine/play/seating.hpp"
#include "engine/records/record.hpp"
#include "io/errors.hpp"
#include "io/json.hpp"

namespace bagh::web {

/// Null if it says nothing.
Json json_of(const Message& message);
JsonObject json_of(const Error& error);
Json json_of(const Game& game);
Json json_of(const Seating& seating);
Json json_of(const Game& game, std::optional<GameResult> result);

Json json_of_main_line(const Record& record);

Json on_board(const Game& game, const Position& position);
Json on_board(const Game& game, Move move);
Json on_board(const Game& game, std::span<const Move> moves);

}  // namespace bagh::web
