#include "solver/plan/duration.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <string_view>

#include "io/text.hpp"
#include "solver/plan/machine.hpp"

namespace bagh {

// These weights, and the bytes below, are fitted to the solves in docs/performance.md.
double work_of(const Game& game, Slice slice) {
  if (!is_sliding(game, slice)) {
    return 1;
  }
  // Each kill that is still to be made adds rounds. But most lines soon leave a slice with piles.
  return game.has_piles() ? 4.5 : 4 + 1.6 * (game.captures_to_win() - slice.killed);
}

double work_of(const Game& game, const SliceSizes& sizes, std::span<const Task> tasks) {
  double work = 0;
  for (const Task& task : tasks) {
    work += sizes.entries(task.slice) * work_of(game, task.slice);
  }
  return work;
}

MachineSpeed measure_speed() {
  // Larger than a core's share of any cache. The best part is the one that nothing interrupted.
  constexpr std::size_t part_bytes = 4'000'000;
  constexpr std::size_t parts = 32;
  const std::string memory(parts * part_bytes, 'a');
  std::chrono::duration<double> best = std::chrono::hours(1);
  for (std::size_t part = 0; part < parts / 2; ++part) {
    const auto start = std::chrono::steady_clock::now();
    if (std::string_view(memory).substr(part * part_bytes, part_bytes).find('b') ==
        std::string_view::npos) {
      best =
          std::min<std::chrono::duration<double>>(best, std::chrono::steady_clock::now() - start);
    }
  }
  return {part_bytes / best.count(), available_threads()};
}

double estimate_seconds(const Game& game, MachineSpeed speed) {
  constexpr double bytes_for_an_entry = 80;
  constexpr double serial_share = 0.01;
  const double work = work_of(game, SliceSizes(game, choose_layout(game)),
                              schedule_tasks(game, {}, game.captures_to_win()));
  return work * bytes_for_an_entry / speed.bytes_a_second *
         (serial_share + (1 - serial_share) / speed.threads);
}

RoughTime round_roughly(double seconds) {
  const auto about = [](double count, int step, std::string_view unit) {
    return RoughTime{std::llround(count / step) * step, unit};
  };
  if (seconds < 8) {
    return {0, "second"};
  }
  if (seconds < 55) {
    return about(seconds, 10, "second");
  }
  const double minutes = seconds / 60;
  return minutes < 55 ? about(minutes, minutes < 10 ? 1 : 5, "minute")
                      : about(minutes / 60, 1, "hour");
}

std::string roughly(double seconds) {
  const auto [count, unit] = round_roughly(seconds);
  return count == 0 ? "a few seconds" : "about " + count_of(count, unit);
}

}  // namespace bagh
