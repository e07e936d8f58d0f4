// The move that somebody else's player names.
#pragma once

#include <string_view>

#include "engine/players/match.hpp"

namespace bagh {

/// Throws a Forfeit if it is not allowed.
inline Move read_answer(const LiveGame& live, std::string_view answer) {
  try {
    return live.read_move(answer);
  } catch (const InputError& error) {
    throw Forfeit(Foul::illegal_move,
                  InputError({"program-illegal-move", "its move {move:quoted} is illegal: {cause}"},
                             answer, error));
  }
}

}  // namespace bagh
