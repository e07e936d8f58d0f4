// One running copy of an outside program, and our half of the talk with it in UGI.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

#include "engine/play/live_game.hpp"
#include "io/child_process.hpp"

namespace bagh {

struct UgiLimits {
  std::chrono::milliseconds move{1000};   ///< What it is told that it has.
  std::chrono::milliseconds margin{500};  ///< How much later an answer still counts.
  std::chrono::milliseconds start{30'000};
};

/// Each call throws a Forfeit if the program fails it; the program is then of no more use.
class UgiProgram {
 public:
  /// Waits until it is ready. It is told of the ban if it offers that option.
  UgiProgram(const std::string& command, const UgiLimits& limits, Repetition repetition);

  void begin_game(std::uint64_t seed);
  Move choose(const LiveGame& live);
  /// Gives it a moment to end by itself.
  void quit();

 private:
  /// Sends the lines, and returns the word that follows `answer` in the first line that starts so.
  std::string ask(const std::string& lines, std::string_view answer,
                  std::chrono::milliseconds limit);
  [[noreturn]] void fail(std::string_view answer, std::chrono::milliseconds limit);

  UgiLimits limits_;
  ChildProcess process_;
  bool takes_seed_ = false;
  bool takes_repetition_ = false;
};

}  // namespace bagh
