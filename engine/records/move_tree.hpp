// The moves of a game with their variations and comments: a tree of positions.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules/game.hpp"
#include "engine/rules/types.hpp"
#include "io/errors.hpp"

namespace bagh {

/// How deep variations may lie inside each other in a record.
inline constexpr int max_variation_depth = 100;
inline constexpr ErrorCode variations_too_deep{"variations-too-deep",
                                               "variations lie more than {limit} deep"};

/// Names a node of one tree, and stays valid whatever is added, removed or promoted.
enum class NodeId : std::uint32_t {};

class MoveTree {
 public:
  struct Node {
    Position position;  ///< After the move.
    Move move;          ///< None at the root.
    NodeId parent{};    ///< The root is its own.
    int ply = 0;        ///< The moves since the root.
    int number = 0;     ///< The move's number in a record: each goat move starts a new one.
    std::vector<NodeId> children;  ///< The first continues the line; the others are variations.
    std::string mark;              ///< "!", "?!", "??" and the like.
    std::string comment;           ///< Users' text, which follows the move.
    bool ends_line = false;        ///< Even the first child is a variation.
  };

  static constexpr NodeId root{0};

  explicit MoveTree(const Position& start);

  /// The reference lasts until the next `add`.
  const Node& operator[](NodeId id) const { return nodes_[static_cast<std::size_t>(id)]; }
  /// The nodes that take memory, which removed ones still do.
  std::size_t size() const { return nodes_.size(); }
  const Position& start() const { return nodes_.front().position; }

  /// The node that a legal move leads to, made if it is new.
  NodeId add(const Game& game, NodeId parent, Move move);
  /// Adds each move in turn, and returns the last node.
  NodeId add_line(const Game& game, NodeId parent, std::span<const Move> moves);
  /// The same, but the main line grows no longer: past its end, the moves are a variation too.
  NodeId add_variation(const Game& game, NodeId parent, std::span<const Move> moves);
  /// Ends the node's line there, and leaves whatever follows it as variations.
  void end_line_at(NodeId id);
  /// Cuts off the node and all that follows it. The root stays.
  void remove(NodeId id);
  /// Makes the node the one that continues its parent's line.
  void put_first(NodeId id);
  /// Makes the way to this node the main line.
  void promote(NodeId id);
  void set_mark(NodeId id, std::string mark);
  void set_comment(NodeId id, std::string comment);
  /// After what the node's comment already says.
  void add_comment(NodeId id, std::string_view text);

  /// The node that continues this one's line, and the other children.
  std::optional<NodeId> next(NodeId id) const;
  std::span<const NodeId> variations_after(NodeId id) const;
  bool is_on_main_line(NodeId id) const;
  /// Where this node's line ends; from the root, the end of the main line.
  NodeId end_of_line(NodeId id = root) const;
  /// The nodes after the root, up to and including this one.
  std::vector<NodeId> path_to(NodeId id) const;
  std::vector<Move> moves_to(NodeId id) const;
  std::vector<Move> main_line() const { return moves_to(end_of_line()); }

  /// "12." before a goat move, and "12..." before a tiger move.
  std::string number_of(NodeId id) const { return next_number((*this)[id].parent); }
  /// The same for a move that would follow this node.
  std::string next_number(NodeId id) const;

 private:
  Node& node(NodeId id) { return nodes_[static_cast<std::size_t>(id)]; }
  int number_after(NodeId id) const;

  std::vector<Node> nodes_;
};

}  // namespace bagh
