#include "viewer/explorer/study_review.hpp"

#include <algorithm>

#include "analysis/review/summary.hpp"

namespace bagh::viewer {

void StudyReview::start(bool go_to_decision) {
  is_wanted_ = true;
  wants_decision_ = go_to_decision;
}

void StudyReview::begin_job() {
  job_ = workers_.start([oracle = oracle_, record = study_.record()](const StopFlag& stop) {
    return oracle ? Found(review_game(*oracle, record, ReviewDetail::no_lines))
                  : Found(review_by_search(record, stop).value_or(SearchReview()));
  });
}

void StudyReview::update(const SharedOracle& oracle) {
  if (!is_wanted_) {
    return;
  }
  if (std::exchange(checked_revision_, study_.revision()) != study_.revision()) {
    const MoveTree& tree = study_.tree();
    Line line{{}, study_.record().result};
    for (std::optional<NodeId> id = MoveTree::root; id; id = tree.next(*id)) {
      line.first.emplace_back(*id, tree[*id].position);
    }
    if (std::exchange(line_, line) != line) {
      found_ = {};
      is_due_ = true;
    }
    ++revision_;
  }
  if (std::exchange(oracle_, oracle) != oracle) {
    // What a database has proved stays true when it goes.
    is_due_ = is_due_ || exact() == nullptr || (oracle && !exact()->has_distances());
  }
  if (std::exchange(is_due_, false)) {
    begin_job();
  }
  if (std::optional<Found> found = job_.take()) {
    found_ = *std::move(found);
    ++revision_;
    if (std::exchange(wants_decision_, false)) {
      go_to_decision();
    }
  }
}

void StudyReview::go_to_decision() {
  if (const Review* const review = exact()) {
    if (const std::optional<std::size_t> index = most_telling_move(study_.record(), *review)) {
      study_.go(review->moves[*index].node);
    }
  } else if (const std::vector<NodeId> found = mistakes(); !found.empty()) {
    study_.go(found.front());
  }
}

const ReviewedMove* StudyReview::reviewed(NodeId id) const {
  const Review* const review = exact();
  const std::size_t ply = study_.tree()[id].ply;
  const bool is_reviewed = review != nullptr && ply > 0 && ply <= review->moves.size() &&
                           review->moves[ply - 1].node == id;
  return is_reviewed ? &review->moves[ply - 1] : nullptr;
}

const Doubt* StudyReview::doubt(NodeId id) const {
  const SearchReview* const review = by_search();
  if (review == nullptr) {
    return nullptr;
  }
  const auto found = std::ranges::find(review->doubts, id, &Doubt::node);
  return found == review->doubts.end() ? nullptr : &*found;
}

std::vector<NodeId> StudyReview::mistakes() const {
  std::vector<NodeId> nodes;
  if (const Review* const review = exact()) {
    for (const ReviewedMove& each : review->moves) {
      if (each.is_mistake()) {
        nodes.push_back(each.node);
      }
    }
  } else if (const SearchReview* const searched = by_search()) {
    for (const Doubt& each : searched->doubts) {
      nodes.push_back(each.node);
    }
  }
  return nodes;
}

std::optional<Mistake> StudyReview::mistake_at(NodeId id) const {
  if (const ReviewedMove* const move = reviewed(id); move != nullptr && move->is_mistake()) {
    return Mistake(study_.record(), *move);
  }
  if (const Doubt* const doubted = doubt(id)) {
    return Mistake(study_.record(), *doubted);
  }
  return std::nullopt;
}

Record StudyReview::marked_record() const {
  Record record = study_.record();
  if (const Review* const review = exact()) {
    for (const ReviewedMove& each : review->moves) {
      if (record.moves[each.node].mark.empty()) {
        record.moves.set_mark(each.node, std::string(mark_of(each)));
      }
    }
  }
  return record;
}

}  // namespace bagh::viewer
