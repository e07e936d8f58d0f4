#include "analysis/puzzles/puzzles.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <xxhash.h>

#include "analysis/causes/only_move.hpp"
#include "analysis/review/story_words.hpp"
#include "analysis/words/game_words.hpp"
#include "engine/notation/json_forms.hpp"
#include "engine/notation/notation.hpp"
#include "engine/rules/moves.hpp"
#include "engine/rules/symmetry.hpp"
#include "io/text.hpp"

namespace bagh {

std::string_view name_of(Goal goal) {
  constexpr std::array names{"win", "draw", "kill"};
  return names.at(static_cast<std::size_t>(goal));
}

std::string_view name_of(GamePhase phase) {
  return phase == GamePhase::placing ? "placing" : "sliding";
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

Message task_of(const Puzzle& puzzle, std::size_t played) {
  if (puzzle.goal == Goal::kill) {
    return say("puzzle.kill", {{"side", name_of(puzzle.position.to_move)}});
  }
  const std::string_view holds = puzzle.solution.size() == 1 ? "puzzle.hold" : "puzzle.hold-for";
  return say(
      puzzle.goal == Goal::win ? "puzzle.win" : holds,
      {{"side", name_of(puzzle.position.to_move)}, {"plies", puzzle.solution.size() - played}});
}

Message words_for(Difficulty difficulty) {
  return say("difficulty." + std::string(name_of(difficulty)));
}

bool meets(Goal goal, Value best, Value value) {
  // A database of outcomes only knows some distances and not others.
  const bool keeps_pace = !best.plies || !value.plies || value == best;
  return value.winner == best.winner && keeps_pace &&
         (goal != Goal::kill || kills_conceded(best, value) == 0);
}

bool is_sound(const Oracle& oracle, const Puzzle& puzzle) {
  const Side solver = puzzle.position.to_move;
  const Winner aim = puzzle.goal == Goal::win ? as_winner(solver) : Winner::draw;
  Position position = puzzle.position;
  Value value = oracle.value(position);
  for (const Move move : puzzle.solution) {
    const Position next = after(oracle.game(), position, move);
    const Value next_value = oracle.value(next);
    // The defence need not be the best, so long as the aim is still there.
    const bool is_good =
        meets(next.to_move == solver && puzzle.goal == Goal::kill ? Goal::draw : puzzle.goal, value,
              next_value.earlier());
    if (value.winner != aim || !is_good || next.to_move == position.to_move) {
      return false;
    }
    position = next;
    value = next_value;
  }
  return position.to_move != solver &&
         (puzzle.goal != Goal::win || ending_of(oracle.game(), position));
}

std::string puzzle_id(const Game& game, const Position& position) {
  // Users' progress is stored under these names, so this text must never change.
  const Board& board = game.board();
  const Position least = canonical(game, position);
  std::string text =
      fmt::format("{} {} {} {} {} {}", least.tigers.bits(), least.goats.bits(),
                  name_of(least.to_move), least.shed, least.killed, game.captures_to_win());
  for (const Point point : board.points()) {
    text += fmt::format("/{}", board.steps(point).bits());
    for (const Jump jump : board.jumps(point)) {
      text += fmt::format(" {}-{}", index_of(jump.over), index_of(jump.to));
    }
  }
  for (const Point point : least.piles.points()) {
    text += fmt::format(" pile {} {}", index_of(point), least.height(point));
  }
  text += game.kills_compulsory() ? " compulsory" : "";
  return fmt::format("{:016x}", XXH64(text.data(), text.size(), 0));
}

Json json_of(const Game& game, const Puzzle& puzzle) {
  return JsonObject()
      .add("id", puzzle_id(game, puzzle.position))
      .add("game", game.name())
      .add("position", format_position(game, puzzle.position))
      .add("to_move", name_of(puzzle.position.to_move))
      .add("goal", name_of(puzzle.goal))
      .add("plies", puzzle.goal == Goal::win ? Json(puzzle.solution.size()) : Json())
      .add("difficulty", name_of(puzzle.difficulty()))
      .add("depth", puzzle.depth)
      .add("solution", json_of(game, puzzle.solution))
      .add("phase", name_of(phase_of(puzzle.position)))
      .add("theme", name_of(puzzle.theme))
      .add("also_right", json_of(game, puzzle.also_right))
      .add("played", puzzle.played.empty() ? Json() : Json(puzzle.played));
}

bool is_forced(const Oracle& oracle, const Puzzle& puzzle) {
  Position position = puzzle.position;
  for (const Move move : puzzle.solution) {
    if (position.to_move == puzzle.position.to_move) {
      const Value best = oracle.value(position);
      for (const RatedMove& each : rate_moves(oracle, position)) {
        if (meets(puzzle.goal, best, each.value) != (each.move == move)) {
          return false;
        }
      }
    }
    position = after(oracle.game(), position, move);
  }
  return true;
}

PuzzleAttempt::PuzzleAttempt(const Game& game, Puzzle puzzle)
    : game_(&game), puzzle_(std::move(puzzle)), position_(puzzle_.position) {}

PuzzleAttempt::PuzzleAttempt(const Oracle& oracle, Puzzle puzzle)
    : PuzzleAttempt(oracle.game(), std::move(puzzle)) {
  oracle_ = &oracle;
}

bool PuzzleAttempt::solved() const {
  return played_.size() >= puzzle_.solution.size() || ending_of(*game_, position_);
}

Message PuzzleAttempt::heading() const {
  if (solved()) {
    return say(was_helped_ ? "puzzle.solved-with-hint" : "puzzle.solved");
  }
  if (miss_) {
    return say("try.not", {{"move", format_move(*game_, *miss_)}});
  }
  return played_.empty()
             ? say("puzzle.of-difficulty", {{"difficulty", words_for(puzzle_.difficulty())}})
             : say("puzzle.go-on");
}

Message PuzzleAttempt::detail() const {
  if (solved()) {
    return say("puzzle.done",
               {{"goal", name_of(puzzle_.goal)}, {"side", name_of(puzzle_.position.to_move)}});
  }
  return sentences({miss_ ? why_missed_ : Message(), sentence(task_of(puzzle_, played_.size()))});
}

void PuzzleAttempt::explain_miss(const Oracle& oracle) {
  if (miss_) {
    const Value value = oracle.value(after(*game_, position_, *miss_)).earlier();
    why_missed_ = sentences({say("puzzle.after-that", {{"value", words_for(value)}}),
                             hint_at_tactic(oracle, position_, *miss_)});
  }
}

void PuzzleAttempt::ask_for_hint() {
  hint_ = right_move();
  was_helped_ = true;
}

Move PuzzleAttempt::right_move() const {
  // With no oracle, no move that leaves the solution is ever played.
  const bool on_course =
      oracle_ == nullptr || std::equal(played_.begin(), played_.end(), puzzle_.solution.begin());
  return on_course ? puzzle_.solution[played_.size()] : best_move(*oracle_, position_);
}

PuzzleAttempt::Answer PuzzleAttempt::play(Move move) {
  Answer answer;
  answer.right = oracle_ == nullptr
                     ? move == right_move()
                     : meets(puzzle_.goal, oracle_->value(position_),
                             oracle_->value(after(*game_, position_, move)).earlier());
  if (!answer.right) {
    miss_ = move;
    why_missed_ = {};
    if (oracle_ != nullptr) {
      explain_miss(*oracle_);
    }
    return answer;
  }
  miss_.reset();
  hint_.reset();
  advance(move);
  if (!solved()) {
    answer.reply = right_move();
    advance(*answer.reply);
  }
  return answer;
}

void PuzzleAttempt::advance(Move move) {
  played_.push_back(move);
  position_ = after(*game_, position_, move);
}

}  // namespace bagh
