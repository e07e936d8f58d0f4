// Puzzles: positions from play in which the move decides the game, or a goat.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/causes/cause.hpp"
#include "analysis/words/message.hpp"
#include "engine/rules/oracle.hpp"
#include "io/json.hpp"

namespace bagh {

enum class Goal : std::uint8_t {
  win,
  draw,
  kill,  ///< In a draw, to save a goat or to win one.
};

enum class GamePhase : std::uint8_t { placing, sliding };

inline constexpr std::array all_goals{Goal::win, Goal::draw, Goal::kill};
inline constexpr std::array all_phases{GamePhase::placing, GamePhase::sliding};

constexpr GamePhase phase_of(const Position& position) {
  return position.shed > 0 ? GamePhase::placing : GamePhase::sliding;
}
enum class Difficulty : std::uint8_t { easy, medium, hard };

inline constexpr std::array all_difficulties{Difficulty::easy, Difficulty::medium,
                                             Difficulty::hard};

std::string_view name_of(Goal goal);
std::string_view name_of(GamePhase phase);
std::string_view name_of(Difficulty difficulty);

/// The depth of a puzzle that the search gave up on.
inline constexpr int beyond_search = 9;

struct Puzzle {
  Position position;  ///< Its side to move is the solver.
  Goal goal = Goal::win;
  /// Both sides' moves, from the solver's. A win's goes to the end of the game.
  std::vector<Move> solution;
  /// The plies that a search must look ahead to single out the first move, or `beyond_search`.
  int depth = 0;
  /// The cause of the most tempting wrong move.
  Theme theme = Theme::later;
  /// Only for a puzzle from a game: the other first moves that are right, and the mistake as the
  /// answers name it, which has users' text.
  std::vector<Move> also_right;
  std::string played;

  Difficulty difficulty() const;
  /// The N of "win in N".
  int solver_moves() const { return static_cast<int>(solution.size() + 1) / 2; }
};

/// What is left to do after so many plies: "Tigers to move and win in 5 plies".
Message task_of(const Puzzle& puzzle, std::size_t played = 0);
Message words_for(Difficulty difficulty);

/// Whether a move of that value does what the goal asks, in a position worth `best`.
bool meets(Goal goal, Value best, Value value);

/// Whether the database bears out the goal and each move of the solution, as it need not for a
/// puzzle that came from a file.
bool is_sound(const Oracle& oracle, const Puzzle& puzzle);

/// Whether each of the solver's moves is the only right one, so that the solution alone can judge.
bool is_forced(const Oracle& oracle, const Puzzle& puzzle);

/// The same for mirror images and in every version, and different for other rules or positions:
/// 16 hexadecimal digits.
std::string puzzle_id(const Game& game, const Position& position);

Json json_of(const Game& game, const Puzzle& puzzle);

/// Someone's try at a puzzle. After the first move, any move as good as the solution's is right.
class PuzzleAttempt {
 public:
  struct Answer {
    bool right = false;  ///< A wrong move is not played.

    /// The defence, already played; none after a wrong move, or when the puzzle is over.
    std::optional<Move> reply;
  };

  /// The oracle must outlive the attempt.
  PuzzleAttempt(const Oracle& oracle, Puzzle puzzle);
  /// With no oracle, for a puzzle that `is_forced`. The game must outlive the attempt.
  PuzzleAttempt(const Game& game, Puzzle puzzle);

  const Puzzle& puzzle() const { return puzzle_; }
  const Position& position() const { return position_; }
  const std::vector<Move>& played() const { return played_; }
  bool solved() const;

  /// The latest try, if it was wrong.
  const std::optional<Move>& miss() const { return miss_; }
  /// Adds to `detail` why it was wrong. An attempt that has an oracle does so by itself.
  void explain_miss(const Oracle& oracle);
  /// "Solved!", "Not C3", "Easy puzzle"; and what is left to do, or why the try was wrong.
  Message heading() const;
  Message detail() const;

  /// Only while the puzzle is not solved, as is `ask_for_hint`.
  Move right_move() const;
  void ask_for_hint();
  const std::optional<Move>& hint() const { return hint_; }
  /// A puzzle that was solved with a hint may be set again.
  bool was_helped() const { return was_helped_; }
  /// The move is legal, and the puzzle not solved.
  Answer play(Move move);

 private:
  void advance(Move move);

  const Game* game_;
  const Oracle* oracle_ = nullptr;
  Puzzle puzzle_;
  Position position_;
  std::vector<Move> played_;
  std::optional<Move> miss_;
  Message why_missed_;
  std::optional<Move> hint_;
  bool was_helped_ = false;
};

}  // namespace bagh
