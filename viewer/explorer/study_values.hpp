// What the database says of the place in a study: its value, its moves, and the values along its
// line.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "analysis/explorer/explorer.hpp"
#include "analysis/studies/study.hpp"
#include "viewer/state/database_link.hpp"

namespace bagh::viewer {

class StudyValues {
 public:
  StudyValues(Workers& workers, const Study& study) : workers_(workers), study_(study) {}

  /// Call in every frame. Throws what the oracle throws.
  void update(const SharedOracle& oracle);
  bool is_working() const { return graphing_.pending(); }

  // These are empty without a database, and from a step until the next `update`.

  std::optional<Value> value() const { return is_rated() ? value_ : std::nullopt; }
  /// Every move that is legal and not banned, best first.
  std::span<const RatedMove> moves() const {
    return std::span(moves_).first(is_rated() ? moves_.size() : 0);
  }
  /// The value at each node of the line. It can lag a frame or two behind.
  const std::vector<Value>& graph() const { return graph_; }

 private:
  /// A position, and the moves that the way to it allows.
  using Subject = std::pair<Position, std::vector<Move>>;

  Subject subject() const {
    return {study_.node().position, allowed_moves(study_.record(), study_.current())};
  }
  bool is_rated() const { return rated_ == subject(); }
  void rate_position();

  Workers& workers_;
  const Study& study_;
  SharedOracle oracle_;
  std::optional<Subject> rated_;
  std::optional<Value> value_;
  std::vector<RatedMove> moves_;
  /// The study's revision, and the end of the line.
  std::optional<std::pair<int, NodeId>> graphed_;
  Job<std::vector<Value>> graphing_;
  std::vector<Value> graph_;
};

}  // namespace bagh::viewer
