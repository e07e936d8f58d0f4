#include "engine/records/move_tree.hpp"

#include <algorithm>
#include <utility>

#include "engine/rules/moves.hpp"

namespace bagh {

MoveTree::MoveTree(const Position& start) : nodes_{Node{start}} {}

NodeId MoveTree::add(const Game& game, NodeId parent, Move move) {
  Node& before = node(parent);
  for (const NodeId child : before.children) {
    if (node(child).move == move) {
      return child;
    }
  }
  const auto id = static_cast<NodeId>(nodes_.size());
  before.children.push_back(id);
  nodes_.push_back(
      {after(game, before.position, move), move, parent, before.ply + 1, number_after(parent)});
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

void MoveTree::put_first(NodeId id) {
  std::ranges::stable_partition(node(node(id).parent).children,
                                [id](NodeId child) { return child == id; });
}

void MoveTree::promote(NodeId id) {
  for (; id != root; id = node(id).parent) {
    put_first(id);
  }
}

void MoveTree::set_mark(NodeId id, std::string mark) {
  node(id).mark = std::move(mark);
}

void MoveTree::set_comment(NodeId id, std::string comment) {
  node(id).comment = std::move(comment);
}

void MoveTree::add_comment(NodeId id, std::string_view text) {
  std::string& comment = node(id).comment;
  comment += comment.empty() || text.empty() ? "" : " ";
  comment += text;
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

int MoveTree::number_after(NodeId id) const {
  const Node& before = (*this)[id];
  return before.number + (id == root || before.position.to_move == Side::goats ? 1 : 0);
}

std::string MoveTree::next_number(NodeId id) const {
  const bool by_goats = (*this)[id].position.to_move == Side::goats;
  return std::to_string(number_after(id)) + (by_goats ? "." : "...");
}

}  // namespace bagh
