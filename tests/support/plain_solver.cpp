#include "support/plain_solver.hpp"

#include <deque>
#include <queue>
#include <utility>

#include "engine/rules/moves.hpp"

namespace bagh {
namespace {

void for_each_choice(PointSet from, int count, PointSet chosen,
                     const std::function<void(PointSet)>& visit) {
  if (count == 0) {
    visit(chosen);
  } else if (from.size() >= count) {
    const Point first = *from.begin();
    for_each_choice(from.without(first), count - 1, chosen.with(first), visit);
    for_each_choice(from.without(first), count, chosen, visit);
  }
}

/// Raises the goats on those points in every way, the way that leaves them alone included.
void for_each_piling(const Position& position, PointSet points, int tallest,
                     const std::function<void(const Position&)>& visit) {
  if (points.empty()) {
    visit(position);
    return;
  }
  for (int height = 1; height <= tallest; ++height) {
    Position raised = position;
    raised.set_height(*points.begin(), height);
    for_each_piling(raised, points.without(*points.begin()), tallest, visit);
  }
}

}  // namespace

void for_each_position(const Game& game, const std::function<void(const Position&)>& visit) {
  const PointSet points = game.board().points();
  const auto visit_board = [&](const Position& board) {
    for (int killed = 0; killed < game.captures_to_win(); ++killed) {
      for (const Side side : {Side::tigers, Side::goats}) {
        const Position position{board.tigers, board.goats,
                                side,         game.goats() - board.goats_on_board() - killed,
                                killed,       board.piles};
        const bool as_started =
            side == Side::goats && killed == 0 && board.tigers == game.tiger_starts();
        const bool adds_up = game.has_piles() ? position.shed == 0 : position.shed >= 0;
        if (adds_up && (opening_goats_left(game, position) == 0 || as_started)) {
          visit(position);
        }
      }
    }
  };
  for_each_choice(points, game.tigers(), {}, [&](PointSet tigers) {
    for (int count = 0; count <= game.goats(); ++count) {
      for_each_choice(points - tigers, count, {}, [&](PointSet goats) {
        for_each_piling({tigers, goats}, goats & game.pile_points(),
                        game.rules().goat_starts.tallest(), visit_board);
      });
    }
  });
}

PlainSolver::PlainSolver(Game game, bool up_to_symmetry)
    : game_(std::move(game)), up_to_symmetry_(up_to_symmetry) {
  for_each_position(game_, [&](const Position& position) {
    if (key(position) != position) {
      return;
    }
    auto& [stored, node] = *nodes_.try_emplace(position).first;
    for (const Move move : legal_moves(game_, position)) {
      nodes_[key(after(game_, position, move))].predecessors.push_back(&stored);
      ++node.open_moves;
    }
  });
  find_wins();
  for (int kills = game_.captures_to_win() - 1; kills >= 0; --kills) {
    find_forced_kills(kills);
  }
  count_down();
}

// Positions leave the queue in order of distance, so a win is found by its shortest way and a loss
// by its longest. What is never decided stays a draw, and its open moves are those that draw.
void PlainSolver::find_wins() {
  std::queue<const Position*> decided;
  for (auto& [position, node] : nodes_) {
    if (const std::optional<Ending> ending = ending_of(game_, position)) {
      node.value = Value::win(winner_of(*ending), 0);
      decided.push(&position);
    }
  }
  for (; !decided.empty(); decided.pop()) {
    const Node& node = nodes_.at(*decided.front());
    for (const Position* earlier : node.predecessors) {
      Node& before = nodes_.at(*earlier);
      if (!before.value.plies &&
          (node.value.winner == as_winner(earlier->to_move) || --before.open_moves == 0)) {
        before.value = node.value.earlier();
        decided.push(earlier);
      }
    }
  }
}

// The draws in which the tigers can force play to one with that many dead, but to none with more.
void PlainSolver::find_forced_kills(int kills) {
  std::vector<const Node*> decided;
  for (auto& [position, node] : nodes_) {
    if (node.value == Value::draw() && position.killed == kills) {
      node.value = Value::draw(kills);
      decided.push_back(&node);
    }
  }
  while (!decided.empty()) {
    const Node& node = *decided.back();
    decided.pop_back();
    for (const Position* earlier : node.predecessors) {
      Node& before = nodes_.at(*earlier);
      if (before.value == Value::draw() &&
          (earlier->to_move == Side::tigers || --before.open_moves == 0)) {
        before.value = node.value;
        decided.push_back(&before);
      }
    }
  }
}

template <typename Visit>
void PlainSolver::for_each_way_to(const Position& position, const Visit& visit) {
  const Node& node = nodes_.at(position);
  for (const Position* earlier : node.predecessors) {
    Node& before = nodes_.at(*earlier);
    const bool owes = earlier->shed == 0 && before.value.forced_kills > earlier->killed;
    if (owes && before.value == node.value) {
      const bool is_step =
          earlier->killed == position.killed && earlier->goats.size() == position.goats.size();
      visit(*earlier, before, is_step);
    }
  }
}

std::unordered_map<const PlainSolver::Node*, int> PlainSolver::begin_countdowns() {
  std::unordered_map<const Node*, int> defences;
  for (const auto& [position, node] : nodes_) {
    if (node.value.forced_kills > 0 && position.shed == 0) {
      for_each_way_to(position, [&](const Position& earlier, Node& before, bool is_step) {
        if (earlier.to_move == Side::goats) {
          defences[&before] += is_step ? 1 : 0;
        } else if (!is_step) {
          before.countdown = 1;
        }
      });
    }
  }
  return defences;
}

// A goats' turn takes the countdown of its longest defence, so it goes to the front of the queue.
void PlainSolver::count_down() {
  std::unordered_map<const Node*, int> defences = begin_countdowns();
  std::deque<const Position*> counted;
  for (auto& [position, node] : nodes_) {
    if (node.countdown == 1 || (defences.contains(&node) && defences.at(&node) == 0)) {
      node.countdown = 1;
      counted.push_back(&position);
    }
  }
  while (!counted.empty()) {
    const Position& position = *counted.front();
    counted.pop_front();
    const int moves = nodes_.at(position).countdown;
    for_each_way_to(position, [&](const Position& earlier, Node& before, bool is_step) {
      if (is_step && earlier.to_move == Side::tigers && before.countdown == 0) {
        before.countdown = moves + 1;
        counted.push_back(&earlier);
      } else if (is_step && earlier.to_move == Side::goats && --defences.at(&before) == 0) {
        before.countdown = moves;
        counted.push_front(&earlier);
      }
    });
  }
}

Position PlainSolver::key(const Position& position) const {
  return up_to_symmetry_ ? canonical(game_, position) : position;
}

Value PlainSolver::value(const Position& position) const {
  if (position.killed >= game_.captures_to_win()) {
    return Value::win(Side::tigers, 0);
  }
  return nodes_.at(key(position)).value;
}

int PlainSolver::countdown(const Position& position) const {
  const bool is_over = position.killed >= game_.captures_to_win();
  return is_over || position.to_move == Side::goats ? 0 : nodes_.at(key(position)).countdown;
}

}  // namespace bagh
