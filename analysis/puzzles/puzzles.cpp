// The part of puzzles.hpp that names a puzzle and judges tries at it.

#include "analysis/puzzles/puzzles.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <xxhash.h>

#include "analysis/review/only_move.hpp"
#include "engine/rules/moves.hpp"
#include "engine/rules/symmetry.hpp"
#include "io/text.hpp"

namespace bagh {

std::string_view name_of(Goal goal) {
  return goal == Goal::win ? "win" : "draw";
}

std::string_view name_of(Difficulty difficulty) {
  constexpr std::array names{"easy", "medium", "hard"};
  return names.at(static_cast<std::size_t>(difficulty));
}

Difficulty Puzzle::difficulty() const {
  if (depth <= 2) {
    return Difficulty::easy;
  }
  return depth <= 5 ? Difficulty::medium : Difficulty::hard;
}

std::string describe(const Puzzle& puzzle) {
  const std::string side = capitalised(name_of(puzzle.position.to_move));
  if (puzzle.goal == Goal::win) {
    return fmt::format("{} to move and win in {}", side, puzzle.solver_moves());
  }
  return fmt::format("{} to move: find the only move that holds", side);
}

std::string puzzle_id(const Game& game, const Position& position) {
  // Users' progress is stored under these names, so this text must never change.
  const Board& board = game.board();
  const Position least = canonical(board, position);
  std::string text =
      fmt::format("{} {} {} {} {} {}", least.tigers.bits(), least.goats.bits(),
                  name_of(least.to_move), least.shed, least.killed, game.captures_to_win());
  for (const Point point : board.points()) {
    text += fmt::format("/{}", board.steps(point).bits());
    for (const Jump jump : board.jumps(point)) {
      text += fmt::format(" {}-{}", index_of(jump.over), index_of(jump.to));
    }
  }
  return fmt::format("{:016x}", XXH64(text.data(), text.size(), 0));
}

PuzzleAttempt::PuzzleAttempt(const Oracle& oracle, Puzzle puzzle)
    : oracle_(&oracle), puzzle_(std::move(puzzle)), position_(puzzle_.position) {}

Move PuzzleAttempt::hint() const {
  const bool on_course = std::equal(played_.begin(), played_.end(), puzzle_.solution.begin());
  return on_course ? puzzle_.solution[played_.size()] : best_move(*oracle_, position_);
}

PuzzleAttempt::Answer PuzzleAttempt::play(Move move) {
  Answer answer;
  answer.value = oracle_->value(after(oracle_->game(), position_, move)).earlier();
  answer.right = answer.value == oracle_->value(position_);
  if (answer.right) {
    advance(move);
    if (!solved()) {
      answer.reply = hint();
      advance(*answer.reply);
    }
  }
  return answer;
}

void PuzzleAttempt::advance(Move move) {
  played_.push_back(move);
  position_ = after(oracle_->game(), position_, move);
}

}  // namespace bagh
