#include "viewer/explorer/study_values.hpp"

#include <utility>

namespace bagh::viewer {

void StudyValues::rate_position() {
  const Position position = study_.node().position;
  rated_ = subject();
  value_.reset();
  moves_.clear();

  if (!oracle_) {
    return;
  }
  moves_ = rate_moves(*oracle_, position);
  std::erase_if(moves_, [&](const RatedMove& rated) {
    return is_banned(study_.record(), study_.current(), rated.move);
  });
  value_ = oracle_->value(position);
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
  if (std::optional<std::vector<Value>> values = graphing_.take()) {
    graph_ = *std::move(values);
  }
}

}  // namespace bagh::viewer
