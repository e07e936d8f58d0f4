// The positions of an exam: from seeded games, wherever some move gives up the result or a goat.
#pragma once

#include <cstdint>
#include <vector>

#include "analysis/training/played_positions.hpp"
#include "db/probe/tablebase.hpp"
#include "io/share_out.hpp"

namespace bagh {

struct Question {
  /// They lead to it from the game's start, so any program that can play a game can be asked. No
  /// position stands twice on the way, so the history changes no move's value.
  std::vector<Move> moves;
  Crossroads crossroads;
};

inline constexpr int default_questions = 1000;
inline constexpr int most_questions = 100'000;

/// A few from each game, at random. No two are mirror images, until play has run out of new ones.
/// They depend on the seed alone: not on the threads, the kind of solution or the player, and more
/// of them begin with the same. The crew is told how many there are so far. Throws NotSolvedError
/// without forced kills, and InputError if play meets no such position.
std::vector<Question> set_questions(const Tablebase& tablebase, int count, std::uint64_t seed,
                                    const Crew& crew = {});

}  // namespace bagh
