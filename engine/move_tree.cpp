#include "engine/move_tree.hpp"

#include <algorithm>
#include <utility>

#include "engine/rules.hpp"

namespace bagh {

MoveTree::MoveTree(const Position& start) : nodes_{Node{start}} {}

NodeId MoveTree::add(const Game& game, NodeId parent, Move move) {
  Node& before = node(parent);
  for (const NodeId child : before.children) {
    if (node(child).move == move) {
      return child;
    }
  }
  const bool starts_number = parent == root || before.position.to_move == Side::goats;
  const auto id = static_cast<NodeId>(nodes_.size());
  before.children.push_back(id);
  nodes_.push_back({after(game, before.position, move), move, parent, before.ply + 1,
                    before.number + (starts_number ? 1 : 0)});
  return id;
}

NodeId MoveTree::add_line(const Game& game, NodeId parent, std::span<const Move> moves) {
  for (const Move move : moves) {
    parent = add(game, parent, move);
  }
  return parent;
}

void MoveTree::remove(NodeId id) {
  std::erase(node(node(id).parent).children, id);
}

void MoveTree::promote(NodeId id) {
  for (; id != root; id = node(id).parent) {
    std::ranges::stable_partition(node(node(id).parent).children,
                                  [id](NodeId child) { return child == id; });
  }
}

void MoveTree::set_mark(NodeId id, std::string mark) {
  node(id).mark = std::move(mark);
}

void MoveTree::set_comment(NodeId id, std::string comment) {
  node(id).comment = std::move(comment);
}

NodeId MoveTree::end_of_line(NodeId id) const {
  while (!(*this)[id].children.empty()) {
    id = (*this)[id].children.front();
  }
  return id;
}

std::vector<NodeId> MoveTree::path_to(NodeId id) const {
  std::vector<NodeId> path((*this)[id].ply);
  for (; id != root; id = (*this)[id].parent) {
    path[(*this)[id].ply - 1] = id;
  }
  return path;
}

std::vector<Move> MoveTree::moves_to(NodeId id) const {
  std::vector<Move> moves;
  for (const NodeId each : path_to(id)) {
    moves.push_back((*this)[each].move);
  }
  return moves;
}

std::string MoveTree::number_of(NodeId id) const {
  const Node& moved = (*this)[id];
  const bool by_goats = (*this)[moved.parent].position.to_move == Side::goats;
  return std::to_string(moved.number) + (by_goats ? "." : "...");
}

}  // namespace bagh
