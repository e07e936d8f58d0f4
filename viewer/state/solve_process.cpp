#include "viewer/state/solve_process.hpp"

#include <cmath>
#include <vector>

#include <nlohmann/json.hpp>

#include "engine/notation/game_file.hpp"
#include "io/errors.hpp"
#include "viewer/state/solve_cost.hpp"

namespace bagh::viewer {
namespace {

using Clock = ChildProcess::Deadline::clock;

Message describe_solving(const nlohmann::json& event) {
  const nlohmann::json& left = event.at("seconds_left");
  return say("solve.progress",
             {{"percent", static_cast<int>(event.at("fraction").get<double>() * 100)},
              {"speed", std::llround(event.at("positions_per_second").get<double>() / 1e6)},
              {"timed", !left.is_null()},
              {"left", left.is_null() ? Message() : words_for_estimate(left.get<double>())}});
}

/// Of a child that gave no reason.
Message describe_end(Child::End end) {
  if (end.signal == 0) {
    return say("solve.silent-end");
  }
  return end.was_killed ? say("solve.killed") : say("solve.signal", {{"number", end.signal}});
}

Child::Plan plan_of_solve(const std::filesystem::path& program, const std::filesystem::path& root,
                          bool outcomes_only) {
  // It takes every core, and the game should stay smooth.
  Child::Plan plan{{program, "solve", "--game", "/dev/stdin", "--db", root, "--progress", "json"},
                   Stream::errors,
                   5};
  if (outcomes_only) {
    plan.words.emplace_back("--outcomes-only");
  }
  return plan;
}

}  // namespace

SolveProcess::SolveProcess(const std::filesystem::path& program, const Game& game,
                           const std::filesystem::path& root, bool outcomes_only)
    : game_(game),
      outcomes_only_(outcomes_only),
      child_(plan_of_solve(program, root, outcomes_only)) {
  // The game itself goes to it: it may have changed rules, or come from a record.
  child_.write(format_game(game), Clock::now() + std::chrono::seconds(5));
  child_.close_input();
}

void SolveProcess::cancel() {
  child_.kill();
  cancelled_ = true;
}

void SolveProcess::read_line(std::string_view line) {
  try {
    const nlohmann::json event = nlohmann::json::parse(line);
    const std::string name = event.at("event");
    if (name == "checking") {
      fraction_ = event.at("fraction");
      progress_ = say("solve.checking");
    } else if (name == "mending" || name == "starting") {
      fraction_ = 0;
      progress_ = say(name == "mending" ? "solve.mending" : "solve.starting");
    } else if (name == "solving") {
      progress_ = describe_solving(event);
      fraction_ = event.at("fraction");
    } else if (name == "error") {
      failure_ = {event.at("code"), event.at("message").get<std::string>()};
    }
    cancelled_ = cancelled_ || name == "stopped";
    done_ = done_ || name == "done";
  } catch (const nlohmann::json::exception&) {
    return;  // The child's libraries may write here too.
  }
}

std::optional<SolveProcess::Outcome> SolveProcess::update() {
  while (const auto line = child_.read_line(Clock::now() + std::chrono::milliseconds(1))) {
    read_line(*line);
  }
  const std::optional<Child::End> end =
      child_.has_hung_up() ? child_.finish(Clock::now()) : std::nullopt;
  if (!end) {
    return std::nullopt;
  }
  if (done_) {
    return Outcome::solved;
  }
  if (failure_.clause.empty()) {
    failure_.clause = describe_end(*end);
  }
  return cancelled_ ? Outcome::cancelled : Outcome::failed;
}

}  // namespace bagh::viewer
