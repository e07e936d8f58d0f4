#include "viewer/explorer/study.hpp"

#include <algorithm>

namespace bagh::viewer {

Study::Study(Workers& workers, Record record) : workers_(workers), record_(std::move(record)) {
  go(tree().end_of_line());
}

bool Study::is_on_main_line() const {
  for (std::size_t i = 1; i <= ply_; ++i) {
    if (tree()[line_[i - 1]].children.front() != line_[i]) {
      return false;
    }
  }
  return true;
}

void Study::follow_line_to(NodeId end) {
  line_ = tree().path_to(tree().end_of_line(end));
  line_.insert(line_.begin(), MoveTree::root);
  wants_graph_ = true;
}

void Study::go(NodeId id) {
  ply_ = tree()[id].ply;
  // A step back keeps the line, so that a step forward returns into the same variation.
  if (ply_ >= line_.size() || line_[ply_] != id) {
    follow_line_to(id);
  }
  demonstration_end_.reset();
}

void Study::go_to_ply(int ply) {
  go(line_[std::clamp(ply, 0, static_cast<int>(line_.size()) - 1)]);
}

void Study::go_sideways(int step) {
  if (ply_ > 0) {
    const std::vector<NodeId>& siblings = tree()[node().parent].children;
    const std::ptrdiff_t count = std::ssize(siblings);
    go(siblings[(std::ranges::find(siblings, current()) - siblings.begin() + step + count) %
                count]);
  }
}

void Study::play(Move move) {
  // The stated result is that of the line as it was recorded.
  if (current() == tree().end_of_line()) {
    record_.result.reset();
  }
  go(record_.moves.add(game(), current(), move));
  ++revision_;
}

void Study::demonstrate(NodeId from, std::span<const Move> moves) {
  go(from);
  for (const Move move : moves) {
    play(move);
  }
  const NodeId end = current();
  go(from);
  demonstration_end_ = end == from ? std::nullopt : std::optional(end);
}

void Study::step_demonstration() {
  if (line_[++ply_] == demonstration_end_) {
    demonstration_end_.reset();
  }
}

void Study::promote() {
  record_.moves.promote(current());
  record_.result.reset();
  review_.reset();
  reviewing_ = {};
  ++revision_;
}

void Study::remove() {
  const NodeId parent = node().parent;
  if (is_on_main_line() || reviewed(current()) != nullptr) {
    record_.result.reset();
    review_.reset();
    reviewing_ = {};
  }
  record_.moves.remove(current());
  line_.clear();
  go(parent);
  ++revision_;
}

void Study::turn(const Symmetry& symmetry) {
  TurnedRecord turned = turn_record(record_, symmetry, current());
  record_ = std::move(turned.record);
  line_.clear();
  go(turned.current);
  wants_review_ = wants_review_ || review_ || reviewing_.pending();
  review_.reset();
  reviewing_ = {};
  ++revision_;
}

void Study::ask_for_review(bool go_to_decision) {
  wants_review_ = true;
  wants_decision_ = go_to_decision;
}

const ReviewedMove* Study::reviewed(NodeId id) const {
  const std::size_t ply = tree()[id].ply;
  const bool is_reviewed =
      review_ && ply > 0 && ply <= review_->moves.size() && review_->moves[ply - 1].node == id;
  return is_reviewed ? &review_->moves[ply - 1] : nullptr;
}

void Study::update_review() {
  if (oracle_ && std::exchange(wants_review_, false)) {
    reviewing_ = workers_.start([oracle = oracle_, record = record_](const StopFlag&) {
      return review_game(*oracle, record);
    });
  }
  if (std::optional<Review> done = reviewing_.take()) {
    review_ = std::move(done);
    ++revision_;
    if (std::exchange(wants_decision_, false) && review_->deciding_move) {
      go(review_->moves[*review_->deciding_move].node);
    }
  }
}

void Study::update(const SharedOracle& oracle) {
  if (std::exchange(oracle_, oracle) != oracle) {
    rated_position_.reset();
    graph_.clear();
    wants_graph_ = true;
    wants_review_ = wants_review_ || (review_ && !review_->has_distances);
  }
  update_review();
  if (std::exchange(rated_position_, node().position) != node().position) {
    value_.reset();
    rated_moves_.clear();
    if (oracle) {
      rated_moves_ = explore_moves(*oracle, node().position);
      value_ = oracle->value(node().position);
    }
  }
  if (oracle && std::exchange(wants_graph_, false)) {
    graphing_ = workers_.start([oracle, tree = tree(), end = line_.back()](const StopFlag&) {
      return values_along(*oracle, tree, end);
    });
  }
  if (std::optional<std::vector<Value>> values = graphing_.take()) {
    graph_ = *std::move(values);
  }
}

}  // namespace bagh::viewer
