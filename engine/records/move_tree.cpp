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

NodeId MoveTree::add_variation(const Game& game, NodeId parent, std::span<const Move> moves) {
  const NodeId end = end_of_line();
  const NodeId last = add_line(game, parent, moves);
  end_line_at(end);
  return last;
}

void MoveTree::end_line_at(NodeId id) {
  node(id).ends_line = !node(id).children.empty();
}

void MoveTree::remove(NodeId id) {
  Node& parent = node(node(id).parent);
  std::erase(parent.children, id);
  parent.ends_line = parent.ends_line && !parent.children.empty();
}

void MoveTree::put_first(NodeId id) {
  Node& parent = node(node(id).parent);
  std::ranges::stable_partition(parent.children, [id](NodeId child) { return child == id; });
  parent.ends_line = false;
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

std::optional<NodeId> MoveTree::next(NodeId id) const {
  const Node& before = (*this)[id];
  return before.children.empty() || before.ends_line ? std::nullopt
                                                     : std::optional(before.children.front());
}

std::span<const NodeId> MoveTree::variations_after(NodeId id) const {
  return std::span((*this)[id].children).subspan(next(id) ? 1 : 0);
}

bool MoveTree::is_on_main_line(NodeId id) const {
  while (id != root && next((*this)[id].parent) == id) {
    id = (*this)[id].parent;
  }
  return id == root;
}

NodeId MoveTree::end_of_line(NodeId id) const {
  while (const std::optional<NodeId> following = next(id)) {
    id = *following;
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
