// What property tests draw: numbers, bytes, games, positions and histories. Each shrinks towards
// fewer points, pieces and moves. Build others from them with rc::gen::exec and `*generator`.
#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <string>
#include <vector>

#include <rapidcheck.h>

#include "engine/play/live_game.hpp"
#include "engine/rules/game.hpp"

namespace bagh {

/// A position, with the game that is needed to write it down.
struct Situation {
  Game game;
  Position position;
};

// NOLINTBEGIN(readability-identifier-naming): RapidCheck prints a case through this name.
void showValue(const Game& game, std::ostream& out);
void showValue(const Situation& situation, std::ostream& out);
void showValue(const LiveGame& live, std::ostream& out);
void showValue(const Record& record, std::ostream& out);
// NOLINTEND(readability-identifier-naming)

namespace gen {

/// Both ends are included.
rc::Gen<int> between(int least, int most);
/// True once in so many times.
rc::Gen<bool> one_in(int times);
/// For a player's dice, or for bulk noise. It does not shrink, as no seed is simpler than another.
rc::Gen<std::uint64_t> seeds();

template <typename Item>
rc::Gen<std::vector<Item>> lists(int longest, const rc::Gen<Item>& items) {
  return rc::gen::resize(
      longest, rc::gen::container<std::vector<Item>>(rc::gen::resize(rc::kNominalSize, items)));
}

/// Any bytes, valid text or not.
rc::Gen<std::string> bytes(int longest);

/// On 4 to `most_points` points, with no symmetry or with a rotation or a mirror.
rc::Gen<Game> games(int most_points);
/// The same boards, often with piles, goats on the board, the tigers first or compulsory kills.
rc::Gen<Game> village_games(int most_points);
rc::Gen<Game> built_in_games();

/// Any valid position after the opening and before the last kill, reachable or not.
rc::Gen<Situation> positions(const rc::Gen<Game>& of);
rc::Gen<Situation> positions(const Game& game);
rc::Gen<Situation> starts(const rc::Gen<Game>& of);

/// Games that are not over, with no move played, from a position that suits. It must not be rare.
rc::Gen<LiveGame> open_games(const Game& game,
                             const std::function<bool(const Position&)>& suits = {});

/// Up to `most_plies` legal moves, or to the game's end. Steps are often taken back, so that
/// positions stand again.
rc::Gen<LiveGame> histories(const rc::Gen<Situation>& from, int most_plies);

}  // namespace gen
}  // namespace bagh
