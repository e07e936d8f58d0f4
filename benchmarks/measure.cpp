#include "measure.hpp"

#include <algorithm>
#include <barrier>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <numeric>
#include <thread>
#include <vector>

#include <fmt/format.h>

#include "solver/plan/machine.hpp"

namespace bagh {
namespace {

void print_row(std::string_view name, double value, std::string_view unit, std::string_view goal) {
  fmt::print("  {:<48}{:>10.{}f} {:<9}{}\n", name, value, value < 100 ? 2 : 0, unit, goal);
  static_cast<void>(std::fflush(stdout));
}

}  // namespace

double seconds_for(const std::function<void()>& action) {
  const auto start = std::chrono::steady_clock::now();
  action();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double median_seconds(int count, const std::function<void(int)>& action) {
  std::vector<double> times(count);
  for (int i = 0; i < count; ++i) {
    times[i] = seconds_for([&] { action(i); });
  }
  std::ranges::nth_element(times, times.begin() + count / 2);
  return times[count / 2];
}

double measure_floor() {
  constexpr double floor_bytes = 270e9;
  constexpr std::size_t bytes_a_thread = 1'000'000'000;
  constexpr int passes = 31;
  const int count = available_threads();
  std::barrier together(count + 1);
  std::vector<std::jthread> threads(count);
  for (std::jthread& thread : threads) {
    thread = std::jthread([&] {
      const std::vector<std::uint64_t> words(bytes_a_thread / sizeof(std::uint64_t), 1);
      together.arrive_and_wait();
      for (int pass = 0; pass < passes; ++pass) {
        const std::uint64_t sum = std::reduce(words.begin(), words.end());
        // Without this the compiler would merge the passes, or drop them.
        asm volatile("" : : "r"(sum), "r"(words.data()) : "memory");
        together.arrive_and_wait();
      }
    });
  }
  together.arrive_and_wait();
  const double a_pass = median_seconds(passes, [&](int) { together.arrive_and_wait(); });
  return a_pass * floor_bytes / bytes_a_thread / count;
}

void Report::heading(std::string_view text) {
  fmt::print("\n{}\n", text);
}

void Report::figure(std::string_view name, double value, std::string_view unit) {
  print_row(name, value, unit, "");
}

void Report::at_most(std::string_view name, double value, std::string_view unit, double must) {
  missed_ += value > must ? 1 : 0;
  print_row(name, value, unit, fmt::format("at most {}{}", must, value > must ? ": MISSED" : ""));
}

void Report::at_least(std::string_view name, double value, std::string_view unit, double must) {
  missed_ += value < must ? 1 : 0;
  print_row(name, value, unit, fmt::format("at least {}{}", must, value < must ? ": MISSED" : ""));
}

void Report::duration(std::string_view name, double seconds, double most_floors) {
  figure(name, seconds, "s");
  at_most("", seconds / floor_, "floors", most_floors);
}

}  // namespace bagh
