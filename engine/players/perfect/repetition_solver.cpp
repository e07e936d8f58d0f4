#include "engine/players/perfect/repetition_solver.hpp"

#include <algorithm>
#include <functional>
#include <queue>
#include <utility>

#include "engine/rules/moves.hpp"

namespace bagh {
namespace {

/// Each piece that is out of place needs a move of its side.
int fewest_plies_between(const Position& from, const Position& to) {
  const auto misplaced = [&](Side side) { return (from.pieces(side) - to.pieces(side)).size(); };
  return std::max({1, 2 * misplaced(from.to_move) - 1, 2 * misplaced(opponent(from.to_move))});
}

}  // namespace

RepetitionSolver::RepetitionSolver(const Oracle& oracle, const LiveGame& live, Side winner,
                                   const StopFlag& stop)
    : oracle_(oracle), winner_(winner), stop_(stop) {
  for (const Position& position : live.positions().last(live.quiet_plies() + 1)) {
    if (live.history().would_draw(position)) {
      if (const Value value = oracle.value(position); value.winner == as_winner(winner)) {
        // Even a database of outcomes has the distances once the shed is empty.
        dangers_.emplace(position, value.plies.value());
      }
    }
  }
}

std::optional<Value> RepetitionSolver::value(const Position& position) {
  const std::size_t root = node_of(position);
  for (std::size_t size = nodes_.size(); open_best_play(root); size = nodes_.size()) {
    // With a share of growth each time, the graph is solved only a few hundred times in all.
    open_oldest(size + size / 32);
    solve_graph();
    if (!has_effort_left() && open_best_play(root)) {
      return std::nullopt;
    }
  }
  return nodes_[root].plies == never ? Value::draw() : Value::win(winner_, nodes_[root].plies);
}

std::size_t RepetitionSolver::node_of(const Position& position) {
  const auto [found, is_new] = ids_.try_emplace(position, nodes_.size());
  if (is_new) {
    Node node{position};
    const Value value = dangers_.contains(position) ? Value::draw() : oracle_.value(position);
    if (value.winner == as_winner(winner_)) {
      node.plies = value.plies.value();
      node.is_doubtful = is_near_danger(position, node.plies);
    }
    nodes_.push_back(std::move(node));
  }
  return found->second;
}

/// In the database's way of winning, the distance falls with every ply.
bool RepetitionSolver::is_near_danger(const Position& position, int plies) const {
  return std::ranges::any_of(dangers_, [&](const auto& danger) {
    return danger.first.killed == position.killed && danger.first.piles == position.piles &&
           danger.second <= plies - fewest_plies_between(position, danger.first);
  });
}

bool RepetitionSolver::has_effort_left() const {
  return nodes_.size() < most_positions && !stop_.stop_requested();
}

void RepetitionSolver::open(std::size_t id) {
  if (!nodes_[id].is_doubtful || !has_effort_left()) {
    return;
  }
  nodes_[id].is_doubtful = false;
  const Position position = nodes_[id].position;
  for_each_move(oracle_.game(), position, [&](Move move) {
    const std::size_t child = node_of(after(oracle_.game(), position, move));
    nodes_[id].children.push_back(child);
    nodes_[child].parents.push_back(id);
  });
}

/// Follows the winner's best move and each reply. False if no leaf on the way was doubtful.
bool RepetitionSolver::open_best_play(std::size_t root) {
  const auto promise = [&](std::size_t id) {
    return std::pair(nodes_[id].plies, nodes_[id].is_doubtful);
  };
  bool had_doubt = false;
  std::vector<bool> seen;
  for (std::vector<std::size_t> due{root}; !due.empty();) {
    const std::size_t id = due.back();
    due.pop_back();
    seen.resize(nodes_.size());
    if (seen[id] || nodes_[id].plies == never) {
      continue;
    }
    seen[id] = true;
    had_doubt = had_doubt || nodes_[id].is_doubtful;
    open(id);
    const Node& node = nodes_[id];
    if (node.position.to_move != winner_) {
      due.insert(due.end(), node.children.begin(), node.children.end());
    } else if (!node.children.empty()) {
      due.push_back(std::ranges::min(node.children, {}, promise));
    }
  }
  return had_doubt;
}

void RepetitionSolver::open_oldest(std::size_t size_wanted) {
  for (std::size_t id = 0; id < nodes_.size() && nodes_.size() < size_wanted; ++id) {
    open(id);
  }
}

/// Backward from the leaves, in order of distance. What is not reached is a draw.
void RepetitionSolver::solve_graph() {
  using Win = std::pair<int, std::size_t>;
  std::priority_queue<Win, std::vector<Win>, std::greater<>> wins;
  std::vector<std::size_t> children_needed(nodes_.size());
  for (std::size_t id = 0; id < nodes_.size(); ++id) {
    Node& node = nodes_[id];
    if (!node.children.empty()) {
      node.plies = never;
      children_needed[id] = node.position.to_move == winner_ ? 1 : node.children.size();
    } else if (node.plies != never) {
      wins.emplace(node.plies, id);
    }
  }
  while (!wins.empty()) {
    const auto [plies, id] = wins.top();
    wins.pop();
    for (const std::size_t parent : nodes_[id].parents) {
      if (nodes_[parent].plies == never && --children_needed[parent] == 0) {
        nodes_[parent].plies = plies + 1;
        wins.emplace(plies + 1, parent);
      }
    }
  }
}

}  // namespace bagh
