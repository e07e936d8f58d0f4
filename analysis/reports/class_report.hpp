// The review of many games as one HTML file to print: the standings, and each game with its graph
// and diagrams of its turning points.
#pragma once

#include <cstdint>
#include <string>

#include "analysis/review/story.hpp"
#include "analysis/review/totals.hpp"
#include "analysis/words/message.hpp"

namespace bagh {

class ClassReport {
 public:
  /// The language must outlive it.
  explicit ClassReport(const Language& language) : language_(language) {}

  void add(std::int64_t number, const Record& record, const Review& review, const Stories& stories);
  /// For a record that could not be reviewed, so that none is left out in silence.
  void add_failure(const std::string& why);

  std::string html(const ReviewTotals& totals) const;

 private:
  std::string text(const Message& words) const;
  std::string standings(const ReviewTotals& totals) const;

  const Language& language_;
  std::string games_;
};

}  // namespace bagh
