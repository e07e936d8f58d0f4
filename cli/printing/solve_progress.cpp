#include "cli/printing/solve_progress.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include <fmt/format.h>

#include "cli/printing/progress.hpp"
#include "engine/notation/catalog.hpp"
#include "io/errors.hpp"
#include "io/json.hpp"
#include "io/system_errors.hpp"
#include "io/text.hpp"
#include "solver/plan/duration.hpp"

namespace bagh {
namespace {

class TextProgress final : public SolveObserver {
 public:
  TextProgress(Console& console, const Game& game, const SolveOptions& options)
      : console_(console), game_(game), name_(name_with_changes(game)), options_(options) {}

  void checking(double fraction) override {
    if (!progress_) {
      progress_.emplace("Checking");
    }
    progress_->update(fraction);
  }

  void mending(std::size_t lost_slices) override {
    progress_.reset();
    console_.note(lost_slices == 0
                      ? "The database's ledger is damaged, and is rebuilt from its tables."
                      : fmt::format("The database is damaged: {} must be solved again.",
                                    count_of(static_cast<std::int64_t>(lost_slices), "slice")));
  }

  void upgrading() override {
    progress_.reset();
    console_.note(
        "This database is from an older Bagh, and has no forced kills. It is brought up to date in "
        "place, and can be read meanwhile.");
  }

  void starting(const Needs& needs, int threads, std::size_t slices_left,
                std::size_t slices) override {
    progress_.reset();
    const std::string part =
        slices_left < slices ? fmt::format("{} of the {} slices of ", slices_left, slices) : "";
    console_.note(fmt::format("Solving {}{} on {} ({}). It needs {} of memory and {} of disk.",
                              part, name_, count_of(threads, "thread"),
                              options_.kernel == Kernel::scalar ? "scalar" : vector_instructions(),
                              format_bytes(needs.memory), format_bytes(needs.disk)));
    // Measuring the machine takes longer than a small solve.
    constexpr double least_disk = 100e6;
    if (slices_left == slices && needs.disk > least_disk && options_.kernel == Kernel::vector) {
      MachineSpeed speed = measure_speed();
      speed.threads = std::min(speed.threads, threads);
      console_.note(fmt::format("That takes {}.", roughly(estimate_seconds(game_, speed))));
    }
    progress_.emplace("Solving");
  }

  void solving(double fraction, double positions) override {
    progress_->update(fraction, positions);
  }

 private:
  Console& console_;
  const Game& game_;
  std::string name_;
  const SolveOptions& options_;
  std::optional<Progress> progress_;
};

void print_event(std::string_view name, const JsonObject& facts = {}) {
  Console::status(JsonObject().add("event", name).add(facts).line());
}

class JsonProgress final : public SolveObserver {
 public:
  explicit JsonProgress(const Game& game) : name_(game.name()) {}

  void checking(double fraction) override {
    if (is_due()) {
      print_event("checking", JsonObject().add("fraction", fraction));
    }
  }

  void mending(std::size_t lost_slices) override {
    print_event("mending", JsonObject().add("lost_slices", lost_slices));
  }

  void upgrading() override { print_event("upgrading"); }

  void starting(const Needs& needs, int threads, std::size_t slices_left,
                std::size_t slices) override {
    print_event("starting", JsonObject()
                                .add("game", name_)
                                .add("threads", threads)
                                .add("memory_bytes", std::llround(needs.memory))
                                .add("disk_bytes", std::llround(needs.disk))
                                .add("slices_left", slices_left)
                                .add("slices", slices));
    stopwatch_ = Stopwatch();
    next_time_ = 0;
  }

  void solving(double fraction, double positions) override {
    if (is_due()) {
      const double elapsed = stopwatch_.seconds();
      const std::optional<double> left = seconds_left(fraction, elapsed);
      print_event("solving", JsonObject()
                                 .add("fraction", std::min(fraction, 1.0))
                                 .add("positions_per_second", std::llround(positions / elapsed))
                                 .add("seconds_left", left ? Json(std::llround(*left)) : Json()));
    }
  }

 private:
  bool is_due() {
    constexpr double seconds_between_events = 0.25;
    const double now = stopwatch_.seconds();
    const bool due = now >= next_time_;
    next_time_ = due ? now + seconds_between_events : next_time_;
    return due;
  }

  std::string name_;
  Stopwatch stopwatch_;
  double next_time_ = 0;
};

}  // namespace

std::unique_ptr<SolveObserver> solve_progress_as_text(Console& console, const Game& game,
                                                      const SolveOptions& options) {
  return std::make_unique<TextProgress>(console, game, options);
}

std::unique_ptr<SolveObserver> solve_progress_as_json(const Game& game) {
  return std::make_unique<JsonProgress>(game);
}

void print_not_upgraded(Console& console, const Error& cause, bool as_json) {
  if (as_json) {
    print_event("not_upgraded",
                JsonObject().add("code", cause.code()).add("message", cause.what()));
  } else {
    console.note(fmt::format("This database has no forced kills, and is left as it is: {}.",
                             printable(cause.what())));
  }
}

void print_solve_done() {
  print_event("done");
}

void print_solve_failure(const std::exception& error) {
  const Error told = as_error(error);
  print_event("error", JsonObject().add("code", told.code()).add("message", told.what()));
}

}  // namespace bagh
