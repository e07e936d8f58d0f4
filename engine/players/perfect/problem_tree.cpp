#include "engine/players/perfect/problem_tree.hpp"

#include <algorithm>
#include <cmath>

#include "engine/players/exponential.hpp"
#include "engine/players/search/alpha_beta.hpp"
#include "engine/rules/moves.hpp"

namespace bagh {
namespace {

// The opponent is taken to look this far. A reply that scores `model_doubt` below their best is e
// times less likely, and one that is very much less likely is not followed.
constexpr int model_depth = 3;
constexpr double model_doubt = 12;
constexpr double least_likelihood = 0.02;

// Below the root, only the few drawing moves of ours that look best at a glance are followed.
constexpr int glance_depth = 2;
constexpr std::size_t moves_followed = 4;
/// How much a move that has had few visits is favoured over one with a better chance.
constexpr double curiosity = 0.05;

// A leaf's chance rises with its score along an S-curve of this height and width.
constexpr double guess_ceiling = 0.8;
constexpr double guess_spread = 50;

// A position that has stood before has had its try, and a slip now is better than one later.
constexpr double repetition_discount = 0.5;
constexpr double delay_discount = 0.99;

/// What a slip is worth beyond its first kill, for each further one. A win is one kill past the
/// last.
constexpr double further_kill = 0.2;

/// Asking the oracle takes about as long as searching this many positions, and longer where it must
/// try each placement.
constexpr std::int64_t lookup_cost = 100;
/// Passing through a node counts too, so that a tree with no more to grow soon uses up the effort.
constexpr std::int64_t visit_cost = 5;

class ProblemTree {
 public:
  ProblemTree(const Oracle& oracle, const LiveGame& live, std::span<const RatedMove> moves,
              std::int64_t effort, const StopFlag& stop)
      : oracle_(oracle),
        live_(live),
        model_(live, effort, stop),
        root_{live.position()},
        held_(moves.front().value) {
    for (const RatedMove& each : moves) {
      root_.children.push_back(
          leaf(each.position, model_.evaluation().score(each.position, live.to_move())));
    }
    root_.visits = 1;
  }

  void grow() { grow(root_); }

  std::int64_t effort_spent() const { return model_.positions() + overhead_; }

  std::vector<double> chances() const {
    std::vector<double> all;
    all.reserve(root_.children.size());
    for (const Node& child : root_.children) {
      all.push_back(child.chance);
    }
    return all;
  }

 private:
  /// A position with the value that is held.
  struct Node {
    Position position;
    double chance = 0;
    double likelihood = 1;  ///< Of the reply that led here.
    double slip = 0;  ///< What the replies from here that slip are worth, each by its likelihood.
    int visits = 0;
    std::vector<Node> children;
  };

  bool is_ours(const Node& node) const { return node.position.to_move == live_.to_move(); }

  /// What is left of a chance in a position that has stood before.
  double freshness(const Position& position) const {
    return live_.history().would_draw(position)
               ? 0
               : std::pow(repetition_discount, live_.history().occurrences(position));
  }

  /// `score` is ours.
  Node leaf(const Position& position, int score) const {
    return {position,
            freshness(position) * guess_ceiling / (1 + exponential(-score / guess_spread))};
  }

  /// A draw by repetition is taken to change nothing, and has no chance.
  Value value_of(const Position& position) {
    const bool places = position.to_move == Side::goats && position.shed > 0;
    overhead_ += lookup_cost * (places ? 2 + 2 * opening_goats_left(live_.game(), position) : 1);
    return freshness(position) == 0 ? held_ : oracle_.value(position);
  }

  double worth_of_slip(Value value) const {
    if (!held_.forced_kills) {
      return 1;
    }
    const int of_win = value.winner == Winner::tigers ? live_.game().captures_to_win() : -1;
    return 1 +
           further_kill * (std::abs(value.forced_kills.value_or(of_win) - *held_.forced_kills) - 1);
  }

  void grow(Node& node) {
    overhead_ += visit_cost;
    if (node.visits++ == 0 && freshness(node.position) > 0) {
      is_ours(node) ? add_our_moves(node) : add_their_replies(node);
    } else if (!node.children.empty()) {
      grow(*std::ranges::max_element(node.children, {},
                                     [&](const Node& child) { return interest(node, child); }));
    }
    double chance = node.slip;
    for (const Node& child : node.children) {
      const double later = delay_discount * child.chance;
      chance = is_ours(node) ? std::max(chance, later) : chance + child.likelihood * later;
    }
    node.chance = freshness(node.position) * chance;
  }

  /// How much the child deserves the next visit.
  double interest(const Node& parent, const Node& child) const {
    if (!is_ours(parent)) {
      return child.likelihood / (1 + child.visits);
    }
    return child.chance + curiosity * std::sqrt(parent.visits) / (1 + child.visits);
  }

  void add_our_moves(Node& node) {
    const SearchLimits glance{.depth = glance_depth, .margin = goat_score};
    for (const ScoredMove& each : model_.search(node.position, glance).moves) {
      const Position next = after(live_.game(), node.position, each.move);
      if (node.children.size() < moves_followed &&
          !prefers(live_.to_move(), held_, value_of(next))) {
        node.children.push_back(leaf(next, each.score));
      }
    }
  }

  void add_their_replies(Node& node) {
    const int margin = static_cast<int>(-model_doubt * std::log(least_likelihood));
    const std::vector<ScoredMove> replies =
        model_.search(node.position, {.depth = model_depth, .margin = margin}).moves;
    if (replies.empty()) {
      node.slip = 1;  // The ban leaves them no move.
      return;
    }
    double total = 0;
    for (const ScoredMove& each : replies) {
      const int shortfall = replies.front().score - each.score;
      if (shortfall > margin) {
        break;
      }
      const double weight = exponential(-shortfall / model_doubt);
      const Position next = after(live_.game(), node.position, each.move);
      total += weight;
      if (const Value value = value_of(next); prefers(live_.to_move(), value, held_)) {
        node.slip += weight * worth_of_slip(value);
      } else {
        node.children.push_back(leaf(next, -each.score));
        node.children.back().likelihood = weight;
      }
    }
    node.slip /= total;
    for (Node& child : node.children) {
      child.likelihood /= total;
    }
  }

  const Oracle& oracle_;
  const LiveGame& live_;
  AlphaBeta model_;
  Node root_;
  Value held_;
  std::int64_t overhead_ = 0;  ///< The effort spent outside the model's search.
};

}  // namespace

std::vector<double> winning_chances(const Oracle& oracle, const LiveGame& live,
                                    std::span<const RatedMove> moves, std::int64_t effort,
                                    const StopFlag& stop) {
  ProblemTree tree(oracle, live, moves, effort, stop);
  while (tree.effort_spent() < effort && !stop.stop_requested()) {
    tree.grow();
  }
  return tree.chances();
}

}  // namespace bagh
