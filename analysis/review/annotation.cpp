#include "analysis/review/annotation.hpp"

#include <string>
#include <vector>

namespace bagh {

void add_remark(MoveTree& tree, NodeId node, std::string_view text) {
  if (tree[node].comment.find(text) == std::string::npos) {
    tree.add_comment(node, text);
  }
}

void add_variation(Record& record, NodeId node, std::span<const Move> line) {
  const NodeId start = node;
  for (const Move move : line) {
    const std::vector<NodeId>& children = record.moves[node].children;
    if (children.empty()) {
      return;
    }
    node = children.front();
    if (record.moves[node].move != move) {
      record.moves.add_line(record.game, start, line);
      return;
    }
  }
}

}  // namespace bagh
