#include "viewer/explorer/study_values.hpp"

#include <utility>

namespace bagh::viewer {

void StudyValues::rate_position() {
  const Position position = study_.node().position;
  rated_ = subject();
  value_.reset();
  moves_.clear();
  ranked_.clear();
  ranking_ = {};
  if (!oracle_) {
    return;
  }
  moves_ = explore_moves(*oracle_, position);
  const std::size_t banned = std::erase_if(moves_, [&](const RatedMove& rated) {
    return is_banned(study_.record(), study_.current(), rated.move);
  });
  value_ = oracle_->value(position);
  for (const RatedMove& rated : moves_) {
    ranked_.push_back({rated});
  }
  // The book folds mirror images together, and the ban tells them apart.
  if (value_->winner == Winner::draw && banned == 0) {
    ranking_ = workers_.start([oracle = oracle_, position](const StopFlag& stop) {
      return book_moves(*oracle, position, stop);
    });
  }
}

void StudyValues::update(const SharedOracle& oracle) {
  if (std::exchange(oracle_, oracle) != oracle) {
    rated_.reset();
    graphed_.reset();
    graphing_ = {};
    graph_.clear();
  }
  if (!is_rated()) {
    rate_position();
  }
  if (const std::pair line{study_.revision(), study_.line().back()};
      oracle && std::exchange(graphed_, line) != line) {
    graphing_ = workers_.start([oracle, tree = study_.tree(), end = line.second](const StopFlag&) {
      return values_along(*oracle, tree, end);
    });
  }
  if (std::optional<std::vector<BookMove>> book = ranking_.take()) {
    ranked_ = *std::move(book);
  }
  if (std::optional<std::vector<Value>> values = graphing_.take()) {
    graph_ = *std::move(values);
  }
}

}  // namespace bagh::viewer
