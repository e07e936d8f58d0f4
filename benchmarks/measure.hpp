// The benchmark's instruments: a clock, the floor, and the report that holds figures to their
// goals.
#pragma once

#include <functional>
#include <string_view>

namespace bagh {

double seconds_for(const std::function<void()>& action);

/// The median of `count` timings of `action(i)`.
double median_seconds(int count, const std::function<void(int)>& action);

/// The time that all threads take to read 270 GB from memory, which is what the 25-point solve
/// would read if each tiger move fetched its rows once. Speed goals are multiples of it.
double measure_floor();

class Report {
 public:
  explicit Report(double floor) : floor_(floor) {}

  static void heading(std::string_view text);
  static void figure(std::string_view name, double value, std::string_view unit);
  void at_most(std::string_view name, double value, std::string_view unit, double must);
  void at_least(std::string_view name, double value, std::string_view unit, double must);
  /// In seconds, and then in floors.
  void duration(std::string_view name, double seconds, double most_floors);

  int missed() const { return missed_; }

 private:
  double floor_;
  int missed_ = 0;
};

}  // namespace bagh
