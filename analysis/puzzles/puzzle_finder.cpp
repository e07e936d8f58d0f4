#include "analysis/puzzles/puzzle_finder.hpp"

#include <algorithm>
#include <deque>
#include <random>
#include <unordered_set>
#include <utility>

#include "analysis/causes/only_move.hpp"
#include "analysis/review/review.hpp"
#include "analysis/review/totals.hpp"
#include "engine/play/live_game.hpp"
#include "engine/players/search/search.hpp"
#include "engine/records/movetext.hpp"
#include "engine/rules/moves.hpp"
#include "engine/rules/symmetry.hpp"

namespace bagh {
namespace {

constexpr int shortest_win_plies = 3;
constexpr int longest_win_plies = 15;
constexpr std::size_t longest_defence_plies = 5;
/// The games played for one kind of puzzle before the next kind has its turn.
constexpr int games_per_turn = 12;
/// The hunt ends when each kind has had so many turns in vain, and there have been so many in all.
constexpr std::size_t barren_rounds = 12;
constexpr std::size_t least_barren_turns = 50;

/// Piles take many kills to wear down, and a win is in sight only near the end.
int longest_game_plies(const Game& game) {
  constexpr int usual = 100;
  constexpr int plies_a_kill = 10;
  return usual + (game.has_piles() ? plies_a_kill * game.captures_to_win() : 0);
}

/// The only move, and then more for as long as some best reply leaves only one again.
std::vector<Move> line_of_defence(const Oracle& oracle, Position position, Move first) {
  const Game& game = oracle.game();
  std::vector<Move> line{first};
  std::vector<Position> seen{position};
  position = after(game, position, first);
  const Value value = oracle.value(position);
  for (bool extended = true; extended && line.size() < longest_defence_plies;) {
    extended = false;
    for (const Move reply : legal_moves(game, position)) {
      const Position next = after(game, position, reply);
      if (std::ranges::count(seen, next) > 0 || oracle.value(next) != value) {
        continue;
      }
      if (const std::optional<Move> only = only_move_keeping(oracle, next, Winner::draw)) {
        line.insert(line.end(), {reply, *only});
        seen.push_back(next);
        position = after(game, next, *only);
        extended = true;
        break;
      }
    }
  }
  return line;
}

/// Whether a puzzle could be set here: a draw, or a win that a person can see to its end.
std::optional<Goal> goal_at(const Game& game, const Position& position, Value value) {
  if (opening_goats_left(game, position) > 1) {
    return std::nullopt;  // The sides do not take turns yet.
  }
  if (value.winner == Winner::draw) {
    return Goal::draw;
  }
  const bool in_sight = value.plies >= shortest_win_plies && value.plies <= longest_win_plies;
  return in_sight && value.winner == as_winner(position.to_move) ? std::optional(Goal::win)
                                                                 : std::nullopt;
}

/// The wrong move that looks best two plies ahead.
Move tempting_move(const Game& game, const Position& position, Move right) {
  const std::vector<ScoredMove> moves =
      search(LiveGame(game, position), {.depth = 2, .margin = 2 * win_score}).moves;
  return moves[moves.front().move == right ? 1 : 0].move;
}

int depth_of(const Game& game, const Position& position, Move move) {
  return depth_to_find(game, position, move, beyond_search - 1).value_or(beyond_search);
}

/// A goat is won once it is killed, if that is near; it is saved by the one move.
std::vector<Move> solution_of(const Oracle& oracle, const Puzzle& puzzle, Move first, Move wrong) {
  if (puzzle.goal == Goal::win) {
    return best_line(oracle, puzzle.position);
  }
  if (puzzle.goal == Goal::draw) {
    return line_of_defence(oracle, puzzle.position, first);
  }
  const Cause cause = tactic_of(oracle, puzzle.position, wrong, {&first, 1}).value_or(Cause());
  return cause.theme == Theme::kill_let_go ? cause.line : std::vector{first};
}

}  // namespace

bool PuzzleFilter::admits(const Puzzle& puzzle) const {
  const auto fits = [](const auto& wanted, auto found) { return !wanted || *wanted == found; };
  return fits(side, puzzle.position.to_move) && std::ranges::count(goals, puzzle.goal) > 0 &&
         fits(difficulty, puzzle.difficulty()) && fits(phase, phase_of(puzzle.position)) &&
         fits(theme, puzzle.theme);
}

class PuzzleFinder::Hunt {
 public:
  Hunt(const Oracle& oracle, std::uint64_t seed, const PuzzleFilter& filter)
      : oracle_(oracle), random_(seed), filter_(filter) {
    const bool has_shed = oracle.game().start().shed > 0;
    for (const GamePhase phase : all_phases) {
      for (const Goal goal : filter.goals) {
        for (const Side side : {Side::tigers, Side::goats}) {
          if (filter.side.value_or(side) == side && filter.phase.value_or(phase) == phase &&
              (has_shed || phase == GamePhase::sliding)) {
            turns_.insert(turns_.end(), phase == GamePhase::placing ? 3 : 1, kinds_.size());
            kinds_.push_back({side, goal, phase});
          }
        }
      }
    }
    for (std::size_t left = turns_.size(); left > 1; --left) {
      std::swap(turns_[left - 1], turns_[static_cast<std::size_t>(random_() % left)]);
    }
  }

  /// The kinds take turns, or the commonest would crowd out the rest.
  std::optional<Puzzle> next() {
    const std::size_t most_turns = std::max(least_barren_turns, barren_rounds * turns_.size());
    for (std::size_t barren = 0; barren < most_turns && !kinds_.empty(); ++barren) {
      Kind& kind = kinds_[turns_[turn_++ % turns_.size()]];
      for (int game = 0; game < games_per_turn; ++game) {
        if (kind.found.empty()) {
          play_game(kind);
        }
        if (std::optional<Puzzle> puzzle = take(kind)) {
          return puzzle;
        }
      }
    }
    return std::nullopt;
  }

 private:
  struct Candidate {
    Position position;
    Move move;
  };

  struct Kind {
    Side side;
    Goal goal;
    GamePhase phase;
    std::deque<Candidate> found;
  };

  /// Each kind takes one position at most from a game, as neighbours would be much alike.
  void play_game(const Kind& wanted) {
    std::vector<std::vector<Candidate>> found(kinds_.size());
    LiveGame live(oracle_.game());
    // Games that go wrong early have the placing's puzzles in them.
    const bool is_placing = wanted.phase == GamePhase::placing;
    while (!live.is_over() && std::ssize(live.moves()) < longest_game_plies(live.game()) &&
           (!is_placing || live.position().shed > 0)) {
      const Value value = oracle_.value(live.position());
      look_at(live.position(), value, found);
      // The side that should get a win is the one that errs less.
      const bool favoured = wanted.goal != Goal::win || live.to_move() == wanted.side;
      const bool careful = random_() % 100 < (favoured ? 90 : 30);
      const bool is_hasty = is_placing && random_() % 100 < (favoured ? 12 : 30);
      live.play(plausible_move(live, value, careful, is_hasty));
    }
    constexpr std::size_t most_waiting = 8;
    for (std::size_t i = 0; i < kinds_.size(); ++i) {
      if (!found[i].empty() && kinds_[i].found.size() < most_waiting) {
        kinds_[i].found.push_back(found[i][static_cast<std::size_t>(random_() % found[i].size())]);
      }
    }
  }

  void look_at(const Position& position, Value value,
               std::vector<std::vector<Candidate>>& found) const {
    const std::optional<Goal> goal = goal_at(oracle_.game(), position, value);
    if (!goal || used_.contains(canonical(oracle_.game(), position))) {
      return;
    }
    for (std::size_t i = 0; i < kinds_.size(); ++i) {
      const Kind& kind = kinds_[i];
      const bool is_for_kill = kind.goal == Goal::kill && goal == Goal::draw;
      if (kind.side == position.to_move && kind.phase == phase_of(position) &&
          (kind.goal == goal || is_for_kill)) {
        if (const auto move = is_for_kill ? only_move_keeping_kills(oracle_, position)
                                          : only_move_keeping(oracle_, position, value.winner)) {
          found[i].push_back({position, *move});
        }
      }
    }
  }

  /// One of the moves that look good two plies ahead, or in haste one ply. A careful player passes
  /// over those that would give up the result, and presses on with a win.
  Move plausible_move(const LiveGame& live, Value value, bool careful, bool is_hasty) {
    if (careful && value.winner == as_winner(live.to_move())) {
      return best_move(oracle_, live.position());
    }
    constexpr int margin = goat_score / 3;
    std::vector<ScoredMove> moves =
        search(live, {.depth = is_hasty ? 1 : 2, .margin = margin}).moves;
    for (ScoredMove& each : moves) {
      each.score += static_cast<int>(random_() % margin);
    }
    std::ranges::stable_sort(moves, std::greater(), &ScoredMove::score);
    const auto chosen = std::ranges::find_if(moves, [&](const ScoredMove& each) {
      return !careful ||
             oracle_.value(after(live.game(), live.position(), each.move)).winner == value.winner;
    });
    return chosen == moves.end() ? moves.front().move : chosen->move;
  }

  std::optional<Puzzle> take(Kind& kind) {
    if (kind.found.empty()) {
      return std::nullopt;
    }
    const auto [position, move] = kind.found.front();
    kind.found.pop_front();
    const Game& game = oracle_.game();
    const Position least = canonical(game, position);
    if (used_.contains(least)) {
      return std::nullopt;
    }
    const Move wrong = tempting_move(game, position, move);
    Puzzle puzzle{position, kind.goal};
    puzzle.theme = theme_of(oracle_, position, wrong);
    if (filter_.theme.value_or(puzzle.theme) != puzzle.theme) {
      return std::nullopt;
    }
    puzzle.depth = depth_of(game, position, move);
    // Most of what turns up is easy, or too deep to teach anything, so some of those go by.
    const bool is_common =
        (!filter_.difficulty && puzzle.difficulty() == Difficulty::easy) ||
        (!filter_.theme && puzzle.theme == Theme::later && kind.goal != Goal::win);
    if (is_common && random_() % 3 != 0) {
      return std::nullopt;
    }
    used_.insert(least);
    if (!filter_.admits(puzzle)) {
      return std::nullopt;
    }
    puzzle.solution = solution_of(oracle_, puzzle, move, wrong);
    return puzzle;
  }

  const Oracle& oracle_;
  std::mt19937_64 random_;
  PuzzleFilter filter_;
  std::vector<Kind> kinds_;
  std::vector<std::size_t> turns_;  ///< Indices of those.
  std::size_t turn_ = 0;
  std::unordered_set<Position> used_;  ///< Canonical.
};

PuzzleFinder::PuzzleFinder(const Oracle& oracle, std::uint64_t seed, const PuzzleFilter& filter)
    : hunt_(std::make_unique<Hunt>(oracle, seed, filter)) {}
PuzzleFinder::PuzzleFinder(PuzzleFinder&&) noexcept = default;
PuzzleFinder& PuzzleFinder::operator=(PuzzleFinder&&) noexcept = default;
PuzzleFinder::~PuzzleFinder() = default;

std::optional<Puzzle> PuzzleFinder::next() {
  return hunt_->next();
}

std::vector<Puzzle> puzzles_from(const Oracle& oracle, const Record& record) {
  std::vector<Puzzle> puzzles;
  for (const ReviewedMove& move : review_game(oracle, record, ReviewDetail::verdicts).moves) {
    const Position& position = move.before;
    const Value best = oracle.value(position);
    const std::optional<Goal> goal = goal_at(record.game, position, best);
    if (!goal || !move.is_mistake()) {
      continue;
    }
    const std::vector<RatedMove> all = rate_moves(oracle, position);
    const Value played = std::ranges::find(all, move.move, &RatedMove::move)->value;
    if (!gives_up(move.side(), best, played)) {
      continue;
    }
    Puzzle& puzzle =
        puzzles.emplace_back(Puzzle{position, played.winner == best.winner ? Goal::kill : *goal});
    puzzle.solution = solution_of(oracle, puzzle, best_move(oracle, position), move.move);
    puzzle.depth = depth_of(record.game, position, puzzle.solution.front());
    puzzle.theme = theme_of(oracle, position, move.move);
    for (const RatedMove& rated : all) {
      if (rated.move != puzzle.solution.front() && meets(puzzle.goal, best, rated.value)) {
        puzzle.also_right.push_back(rated.move);
      }
    }
    const std::string name = player_in(record, move.side());
    puzzle.played = (name.empty() ? "" : name + ", ") + format_numbered_move(record, move.node);
  }
  return puzzles;
}

}  // namespace bagh
