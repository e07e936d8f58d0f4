// Scores a player by its moves in the same positions as any other. A game is lost only once, so
// its blunders tell weak players apart far less well.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "analysis/agents/questions.hpp"
#include "analysis/puzzles/puzzles.hpp"
#include "engine/players/match.hpp"
#include "io/json.hpp"

namespace bagh {

struct ExamTally {
  int positions = 0;
  int kept_result = 0;
  int kept_kills = 0;  ///< And the result too.

  bool operator==(const ExamTally&) const = default;
};

struct ExamScore {
  ExamTally overall;
  std::array<ExamTally, 2> by_side;   ///< By `Side`.
  std::array<ExamTally, 2> by_phase;  ///< By `GamePhase`.
  Fouls fouls;                        ///< Each keeps nothing.
  std::optional<InputError> first_foul;

  const ExamTally& of(Side side) const { return by_side.at(static_cast<std::size_t>(side)); }
  const ExamTally& of(GamePhase phase) const {
    return by_phase.at(static_cast<std::size_t>(phase));
  }
};

/// Each question is a game of its own to the entrant, with a seed of its own.
ExamScore sit_exam(const Game& game, std::span<const Question> questions, const Entrant& entrant,
                   std::uint64_t seed, const Crew& crew = {});

struct ExamAnswer {
  const Game& game;
  std::string player;
  std::uint64_t seed = 0;
  ExamScore score;
};

Json json_of(const ExamAnswer& answer);

}  // namespace bagh
