// What a won position is worth in a game that has a history, which the database does not know.
//
// The shortest win never comes back to a position. So only those that have already stood twice
// matter, and the game is the database's game with each of them made a draw. That can lengthen a
// win or spoil it, and changes nothing else.
//
// The solver grows a graph of the positions concerned, and takes the database's word for its
// leaves, which can only flatter the winner. It solves the graph, follows the winner's best play,
// and opens the leaves that it meets, until all of them are too far from a repetition to be wrong.
#pragma once

#include <cstddef>
#include <limits>
#include <optional>
#include <unordered_map>
#include <vector>

#include "engine/play/live_game.hpp"
#include "engine/players/stop_flag.hpp"
#include "engine/rules/oracle.hpp"

namespace bagh {

class RepetitionSolver {
 public:
  /// Keeps a reply prompt.
  static constexpr std::size_t most_positions = 30'000;

  /// The arguments must outlive it.
  RepetitionSolver(const Oracle& oracle, const LiveGame& live, Side winner, const StopFlag& stop);

  /// False if all of the winner's wins are just as the database has them.
  bool history_matters() const { return !dangers_.empty(); }

  /// Of moving to a position that the database gives to the winner: a win or a draw. Nothing if it
  /// was stopped, or if all the calls together need more than `most_positions`.
  std::optional<Value> value(const Position& position);

 private:
  static constexpr int never = std::numeric_limits<int>::max();

  struct Node {
    Position position;
    int plies = never;         ///< To the win, as far as the graph shows.
    bool is_doubtful = false;  ///< A leaf whose win may pass through a danger.
    std::vector<std::size_t> children;
    std::vector<std::size_t> parents;
  };

  std::size_t node_of(const Position& position);
  bool is_near_danger(const Position& position, int plies) const;
  bool has_effort_left() const;
  void open(std::size_t id);
  bool open_best_play(std::size_t root);
  void open_oldest(std::size_t size_wanted);
  void solve_graph();

  const Oracle& oracle_;
  Side winner_;
  const StopFlag& stop_;
  /// The won positions that have stood twice, with the database's plies.
  std::unordered_map<Position, int> dangers_;
  std::vector<Node> nodes_;
  std::unordered_map<Position, std::size_t> ids_;
};

}  // namespace bagh
