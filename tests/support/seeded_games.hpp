// The games of fixtures/seeded-games.txt, which `bagh engine` played against itself on x86-64.
// A change in them needs a step in CHANGELOG.md. Each is one line:
//
//     GAME GOATS CAPTURES LEVEL SEED NODES MOVE...
#pragma once

#include <string>

namespace bagh {

/// The line with the moves that are played now, and no more of them than it has.
std::string replay_seeded_game(const std::string& line);

}  // namespace bagh
