// Somebody else's program, spoken to in lines. Whatever it does, no call waits past its deadline.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include <sys/types.h>

#include "io/files.hpp"

namespace bagh {

/// It runs in a process group of its own, which is killed when this object or this process ends,
/// however that comes about. It shares our standard error. SIGPIPE must be ignored.
class ChildProcess {
 public:
  using Deadline = std::chrono::steady_clock::time_point;

  /// Gives the command to /bin/sh. Throws MachineError if not even that can be started.
  explicit ChildProcess(const std::string& command);

  /// False if it has not taken the text by the deadline, or has stopped listening.
  bool write(std::string_view text, Deadline deadline);

  /// Nothing at the deadline, or once it has stopped talking. A line is cut at `max_line_bytes`.
  std::optional<std::string> read_line(Deadline deadline);

  /// Whether a call has failed because it ended, or closed a stream.
  bool has_hung_up() const { return has_hung_up_; }

  /// Closes its input, and waits for its end. The status is a shell's: 128 + N after signal N.
  std::optional<int> finish(Deadline deadline);

 private:
  /// Kills the group, and waits for the two that we started.
  struct Group {
    Group() = default;
    Group(const Group&) = delete;
    Group& operator=(const Group&) = delete;
    ~Group();

    pid_t leader = 0;
    pid_t guard = 0;  ///< Kills the group when `lifeline_` closes.
  };

  bool wait_for(const Descriptor& stream, short event, Deadline deadline);
  std::optional<int> exit_status() const;

  Descriptor input_;
  Descriptor output_;
  Descriptor lifeline_;
  Group group_;
  std::string unread_;
  bool has_hung_up_ = false;
};

}  // namespace bagh
