// `bagh solve --progress json` as a child process, so that whatever befalls it, the game in the
// window is safe.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "analysis/words/message.hpp"
#include "engine/rules/game.hpp"
#include "io/child_process.hpp"

namespace bagh::viewer {

/// It stops the solve when it goes, which can go on later from where it was.
class SolveProcess {
 public:
  enum class Outcome : std::uint8_t { solved, cancelled, failed };

  struct Failure {
    std::string code;  ///< That of the child's error. Empty if it gave none.
    Message clause;
  };

  /// Throws MachineError if the program cannot be started.
  SolveProcess(const std::filesystem::path& program, const Game& game,
               const std::filesystem::path& root, bool outcomes_only);

  /// Reads what the child has said. Nothing while it runs.
  std::optional<Outcome> update();
  void cancel();

  const Game& game() const { return game_; }
  bool is_outcomes_only() const { return outcomes_only_; }
  bool is_cancelled() const { return cancelled_; }
  double fraction() const { return fraction_; }
  /// The latest progress, as "42% done, 610 M positions/s, 25 s left".
  const Message& progress() const { return progress_; }
  const Failure& failure() const { return failure_; }

 private:
  void read_line(std::string_view line);

  Game game_;
  bool outcomes_only_;
  ChildProcess child_;
  double fraction_ = 0;
  Message progress_ = say("solve.starting");
  Failure failure_;
  bool cancelled_ = false;
  bool done_ = false;
};

}  // namespace bagh::viewer
