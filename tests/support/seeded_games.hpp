// The games of fixtures/seeded-games.txt, which `bagh engine` played against itself on x86-64:
// 0.1.0, but for those on the 23-point board, where the tigers now play better, and with piles.
// Each is one line:
//
//     GAME GOATS CAPTURES LEVEL SEED NODES MOVE...
#pragma once

#include <string>

namespace bagh {

/// The line with the moves that are played now, and no more of them than it has.
std::string replay_seeded_game(const std::string& line);

}  // namespace bagh
