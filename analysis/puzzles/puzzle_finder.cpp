// The part of puzzles.hpp that finds puzzles, in games between two fallible players.

#include <algorithm>
#include <deque>
#include <random>
#include <unordered_set>
#include <utility>

#include "analysis/puzzles/puzzles.hpp"
#include "analysis/review/only_move.hpp"
#include "engine/play/live_game.hpp"
#include "engine/players/search/search.hpp"
#include "engine/rules/moves.hpp"
#include "engine/rules/symmetry.hpp"

namespace bagh {
namespace {

constexpr int shortest_win_plies = 3;
constexpr int longest_win_plies = 15;
constexpr std::size_t longest_defence_plies = 5;
/// The games played for one kind of puzzle before the next kind has its turn.
constexpr int games_per_turn = 12;
/// The games in a row that may bring nothing before the hunt ends.
constexpr int most_barren_games = 600;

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

}  // namespace

class PuzzleFinder::Hunt {
 public:
  Hunt(const Oracle& oracle, std::uint64_t seed, const PuzzleFilter& filter)
      : oracle_(oracle), random_(seed), difficulty_(filter.difficulty) {
    for (const Kind& kind : {Kind{Side::tigers, Goal::win}, Kind{Side::goats, Goal::draw},
                             Kind{Side::goats, Goal::win}, Kind{Side::tigers, Goal::draw}}) {
      if (filter.side.value_or(kind.side) == kind.side &&
          filter.goal.value_or(kind.goal) == kind.goal) {
        kinds_.push_back(kind);
      }
    }
    turn_ = static_cast<std::size_t>(random_() % kinds_.size());
  }

  /// The kinds take turns, or the commonest would crowd out the rest.
  std::optional<Puzzle> next() {
    for (int barren = 0; barren < most_barren_games; barren += games_per_turn) {
      Kind& kind = kinds_[turn_++ % kinds_.size()];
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
    std::deque<Candidate> found;
  };

  /// Each kind takes one position at most from a game, as neighbours would be much alike.
  void play_game(const Kind& wanted) {
    std::vector<std::vector<Candidate>> found(kinds_.size());
    LiveGame live(oracle_.game());
    while (!live.is_over() && std::ssize(live.moves()) < longest_game_plies(live.game())) {
      const Value value = oracle_.value(live.position());
      look_at(live.position(), value, found);
      // The side that should get a win is the one that errs less.
      const bool favoured = wanted.goal == Goal::draw || live.to_move() == wanted.side;
      live.play(plausible_move(live, value, random_() % 100 < (favoured ? 90 : 30)));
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
    const auto kind = std::ranges::find_if(kinds_, [&](const Kind& each) {
      return each.side == position.to_move && each.goal == goal;
    });
    if (kind == kinds_.end() || used_.contains(canonical(oracle_.game(), position))) {
      return;
    }
    if (const std::optional<Move> move = only_move_keeping(oracle_, position, value.winner)) {
      found[kind - kinds_.begin()].push_back({position, *move});
    }
  }

  /// One of the moves that look good two plies ahead. A careful player passes over those that
  /// would give up the result, and presses on with a win.
  Move plausible_move(const LiveGame& live, Value value, bool careful) {
    if (careful && value.winner == as_winner(live.to_move())) {
      return best_move(oracle_, live.position());
    }
    constexpr int margin = goat_score / 3;
    std::vector<ScoredMove> moves = search(live, {.depth = 2, .margin = margin}).moves;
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
    Puzzle puzzle{position, kind.goal};
    puzzle.depth = depth_to_find(game, position, move, beyond_search - 1).value_or(beyond_search);
    // Most of what turns up is easy, so an unfiltered set lets some of those go by.
    if (!difficulty_ && puzzle.difficulty() == Difficulty::easy && random_() % 3 != 0) {
      return std::nullopt;
    }
    used_.insert(least);
    if (difficulty_ && puzzle.difficulty() != difficulty_) {
      return std::nullopt;
    }
    puzzle.solution = kind.goal == Goal::win ? best_line(oracle_, position)
                                             : line_of_defence(oracle_, position, move);
    return puzzle;
  }

  const Oracle& oracle_;
  std::mt19937_64 random_;
  std::optional<Difficulty> difficulty_;
  std::vector<Kind> kinds_;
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

}  // namespace bagh
