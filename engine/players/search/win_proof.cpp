#include "engine/players/search/win_proof.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "engine/rules/moves.hpp"

namespace bagh {
namespace {

constexpr std::int64_t endless_work = 1'000'000'000;

// A guess at the work to prove a position that has not been looked into.

/// By the kills that are wanted, but for one that the goats cannot now prevent.
constexpr std::array<std::int64_t, 5> work_for_kills{1, 10, 100, 1'000, 10'000};
/// The goats' turn multiplies it, and by more if no threat narrows their choice.
constexpr std::int64_t threatened_replies = 2;
constexpr std::int64_t free_replies = 8;

/// The work below a node depends on nothing but its position and the positions before it. That is
/// why the next search finds the rest of a proof again.
class ProofTree {
 public:
  explicit ProofTree(const LiveGame& live) : live_(live), nodes_(1) {}

  bool is_open() const { return nodes_[0].proof > 0 && nodes_[0].proof < endless_work; }
  /// The positions looked at, and the guess at those that a proof still needs.
  std::int64_t likely_work() const { return std::ssize(nodes_) + nodes_[0].proof; }
  void grow() { grow(0, live_.position()); }

  std::optional<Move> winning_move() const {
    const std::span<const Node> moves = children_of(0);
    const auto proven = std::ranges::find(moves, 0, &Node::proof);
    return proven == moves.end() ? std::nullopt : std::optional(proven->move);
  }

 private:
  struct Node {
    std::int64_t proof = 1;     ///< The work left to show that the tigers win.
    std::int64_t disproof = 1;  ///< And that they do not.
    Move move;
    std::size_t first_child = 0;
    std::size_t children = 0;
  };

  std::span<const Node> children_of(std::size_t index) const {
    return std::span(nodes_).subspan(nodes_[index].first_child, nodes_[index].children);
  }

  /// Each side follows its most promising move, down to a leaf, whose moves are added.
  void grow(std::size_t index, const Position& position) {
    const bool tigers_move = position.to_move == Side::tigers;
    const auto ours = tigers_move ? &Node::proof : &Node::disproof;
    const auto theirs = tigers_move ? &Node::disproof : &Node::proof;
    path_.push_back(position);
    if (nodes_[index].children == 0) {
      nodes_[index].first_child = nodes_.size();
      for_each_move(live_.game(), position, [&](Move move) {
        nodes_.emplace_back(leaf(after(live_.game(), position, move))).move = move;
        ++nodes_[index].children;
      });
    } else {
      const Node& next = *std::ranges::min_element(children_of(index), {}, ours);
      grow(static_cast<std::size_t>(&next - nodes_.data()),
           after(live_.game(), position, next.move));
    }
    path_.pop_back();

    // The mover needs one good move, and the other side an answer to each. With none, it has lost.
    std::int64_t least = endless_work;
    std::int64_t sum = 0;
    for (const Node& child : children_of(index)) {
      least = std::min(least, child.*ours);
      sum += child.*theirs;
    }
    nodes_[index].*ours = least;
    nodes_[index].*theirs = std::min(sum, endless_work);
  }

  Node leaf(const Position& position) const {
    const Game& game = live_.game();
    const bool tigers_move = position.to_move == Side::tigers;
    PointSet landings;
    for (const Point tiger : position.tigers) {
      for_each_kill(game.board(), position, tiger,
                    [&](Move kill) { landings = landings.with(kill.to); });
    }
    const int wanted = game.captures_to_win() - position.killed;
    const int in_hand = landings.size() > (tigers_move ? 0 : 1) ? 1 : 0;
    if (is_repetition(position)) {
      return {endless_work, 0};
    }
    if (wanted == 0 || (tigers_move && wanted == in_hand)) {
      return {0, endless_work};
    }
    const std::int64_t work = work_for_kills[std::min(static_cast<std::size_t>(wanted - in_hand),
                                                      work_for_kills.size() - 1)];
    const std::int64_t replies = landings.empty() ? free_replies : threatened_replies;
    return {tigers_move ? work : work * replies, 1};
  }

  bool is_repetition(const Position& position) const {
    return position.shed == 0 && (std::ranges::find(path_, position) != path_.end() ||
                                  live_.history().occurrences(position) > 0);
  }

  const LiveGame& live_;
  std::vector<Node> nodes_;  ///< The root is first, and a node's children stand together.
  std::vector<Position> path_;
};

}  // namespace

std::optional<Move> proven_win(const LiveGame& live, std::int64_t positions, const StopFlag& stop) {
  ProofTree tree(live);
  while (tree.is_open() && tree.likely_work() < positions && !stop.stop_requested()) {
    tree.grow();
  }
  return tree.winning_move();
}

}  // namespace bagh
