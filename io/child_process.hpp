// Another program, spoken to in lines. Whatever it does, no call waits past its deadline.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "io/errors.hpp"
#include "io/system/child.hpp"

namespace bagh {

inline constexpr ErrorCode cannot_start{"cannot-start", "cannot start {program}: {reason}"};

/// It is killed as a `Child` is. Needs `ignore_write_signals`.
class ChildProcess {
 public:
  using Deadline = std::chrono::steady_clock::time_point;

  /// Throws MachineError if it cannot be started.
  explicit ChildProcess(const Child::Plan& plan);

  /// False if it has not taken the text by the deadline, or has stopped listening.
  bool write(std::string_view text, Deadline deadline);
  void close_input() { child_->close_input(); }
  /// Nothing at the deadline, or once it has stopped talking. A line is cut at `max_line_bytes`.
  std::optional<std::string> read_line(Deadline deadline);
  /// Whether a call has failed because it ended, or closed a stream.
  bool has_hung_up() const { return has_hung_up_; }

  /// Closes its input, and waits for its end.
  std::optional<Child::End> finish(Deadline deadline);
  void kill() const { child_->kill_group(); }

 private:
  using Readiness = bool(const Descriptor&, std::chrono::milliseconds);

  bool wait_until(Readiness* is_ready, const Descriptor& stream, Deadline deadline);

  std::unique_ptr<Child> child_;
  std::string unread_;
  bool has_hung_up_ = false;
};

}  // namespace bagh
