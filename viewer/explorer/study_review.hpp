// The review of a study's main line, which follows every change to that line: from the database,
// or with none from search.
#pragma once

#include <optional>
#include <unordered_set>
#include <utility>
#include <variant>
#include <vector>

#include "analysis/review/mistake.hpp"
#include "analysis/review/review.hpp"
#include "analysis/review/search_review.hpp"
#include "analysis/studies/study.hpp"
#include "viewer/state/database_link.hpp"

namespace bagh::viewer {

class StudyReview {
 public:
  StudyReview(Workers& workers, Study& study) : workers_(workers), study_(study) {}

  /// Nothing is reviewed before this. With `go_to_decision`, the study then goes to the move that
  /// decided the game, or to the first that the search doubts.
  void start(bool go_to_decision);
  /// Call in every frame, once it is known whether there is a database. Throws what the oracle
  /// throws, and InputError if the game cannot be reviewed.
  void update(const SharedOracle& oracle);
  bool is_working() const { return job_.pending(); }
  /// Changes whenever what it says does.
  int revision() const { return revision_; }

  // At most one of these is not null.
  const Review* exact() const { return is_current() ? std::get_if<Review>(&found_) : nullptr; }
  const SearchReview* by_search() const {
    return is_current() ? std::get_if<SearchReview>(&found_) : nullptr;
  }

  // Null unless the review says that of the node.
  const ReviewedMove* reviewed(NodeId id) const;
  const Doubt* doubt(NodeId id) const;

  /// The blunders and concessions, or the doubted moves, in the order of the game.
  std::vector<NodeId> mistakes() const;
  std::optional<Mistake> mistake_at(NodeId id) const;

  /// What would have been better is told only once the person has found it, or has asked.
  bool is_answered(const Position& before) const { return answered_.contains(before); }
  void set_answered(const Position& before) { answered_.insert(before); }

  /// The study's record, with the review's mark on each move that has none of its own.
  Record marked_record() const;

 private:
  using Found = std::variant<std::monostate, Review, SearchReview>;
  /// All that a review depends on. A node's name alone can pass to another move, after an undo.
  using Line = std::pair<std::vector<std::pair<NodeId, Position>>, std::optional<Winner>>;

  bool is_current() const { return checked_revision_ == study_.revision(); }
  void begin_job();
  void go_to_decision();

  Workers& workers_;
  Study& study_;
  SharedOracle oracle_;
  bool is_wanted_ = false;
  bool is_due_ = false;
  bool wants_decision_ = false;
  int checked_revision_ = -1;
  Line line_;
  Job<Found> job_;
  Found found_;
  int revision_ = 0;
  std::unordered_set<Position> answered_;
};

}  // namespace bagh::viewer
