// What a search with no database can hold against a move: that it loses a goat, or the game, where
// another would not. The search sees only so far, and a goat may be well given, so none of it is
// proven.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/play/live_game.hpp"
#include "engine/players/stop_flag.hpp"

namespace bagh {

struct Slip {
  enum class Loss : std::uint8_t { goat, game };

  Move move;
  Loss loss = Loss::goat;
  Move better;             ///< As far as the search sees, it does not lose that.
  std::vector<Move> line;  ///< After `move`, to the kill or to the end.
  int plies = 0;           ///< Within so many plies after `move`, whatever is tried.
};

/// "goat" or "game".
std::string_view name_of(Slip::Loss loss);

/// About a legal move that could be played now. It takes some milliseconds, and is deterministic
/// unless it is stopped.
std::optional<Slip> find_slip(const LiveGame& live, Move move, const StopFlag& stop = {});

}  // namespace bagh
