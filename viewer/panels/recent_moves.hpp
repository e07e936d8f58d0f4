// The last moves of a game, numbered as in a record.
#pragma once

#include <cstddef>
#include <string>

#include "engine/play/live_game.hpp"

namespace bagh::viewer {

std::string recent_moves(const LiveGame& live, std::size_t count);

}  // namespace bagh::viewer
