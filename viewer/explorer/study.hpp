// A record being explored: the place in its tree, and what the database says about it.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "analysis/explorer/explorer.hpp"
#include "analysis/review/review.hpp"
#include "viewer/state/database_link.hpp"

namespace bagh::viewer {

class Study {
 public:
  /// It starts at the end of the main line.
  Study(Workers& workers, Record record);

  const Record& record() const { return record_; }
  const Game& game() const { return record_.game; }
  const MoveTree& tree() const { return record_.moves; }
  NodeId current() const { return line_[ply_]; }
  const MoveTree::Node& node() const { return tree()[current()]; }
  /// From the root to the end of the line that the current node is on.
  const std::vector<NodeId>& line() const { return line_; }
  bool is_on_main_line() const;
  /// Changes whenever the tree or its marks do.
  int revision() const { return revision_; }

  void go(NodeId id);
  /// Along the line, as far as it goes.
  void go_to_ply(int ply);
  /// To the next or the previous alternative to the current move.
  void go_sideways(int step);
  void play(Move move);
  /// Adds the moves after that node, and steps through them by itself.
  void demonstrate(NodeId from, std::span<const Move> moves);
  bool is_demonstrating() const { return demonstration_end_.has_value(); }
  void step_demonstration();
  void promote();
  void remove();
  void turn(const Symmetry& symmetry);

  /// Call in every frame. Throws what the oracle throws, and
  /// InputError if the game cannot be reviewed.
  void update(const SharedOracle& oracle);
  bool is_working() const { return graphing_.pending() || reviewing_.pending(); }

  /// These are empty without a database, and from a step until the next `update`.
  std::optional<Value> value() const { return is_rated() ? value_ : std::nullopt; }
  std::span<const ExploredMove> rated_moves() const {
    return std::span(rated_moves_).first(is_rated() ? rated_moves_.size() : 0);
  }
  /// The value at each node of the line. It can lag a frame or two behind.
  const std::vector<Value>& graph() const { return graph_; }

  /// Of the main line as it is now. With `go_to_decision`, the deciding move becomes current.
  void ask_for_review(bool go_to_decision);
  const std::optional<Review>& review() const { return review_; }
  /// Null unless the node is a move of the review.
  const ReviewedMove* reviewed(NodeId id) const;

 private:
  bool is_rated() const { return rated_position_ == node().position; }
  void follow_line_to(NodeId end);
  void update_review();

  Workers& workers_;
  Record record_;
  std::vector<NodeId> line_;
  std::size_t ply_ = 0;
  int revision_ = 0;
  std::optional<NodeId> demonstration_end_;

  SharedOracle oracle_;
  std::optional<Position> rated_position_;
  std::optional<Value> value_;
  std::vector<ExploredMove> rated_moves_;
  bool wants_graph_ = true;
  Job<std::vector<Value>> graphing_;
  std::vector<Value> graph_;
  bool wants_review_ = false;
  bool wants_decision_ = false;
  Job<Review> reviewing_;
  std::optional<Review> review_;
};

}  // namespace bagh::viewer
