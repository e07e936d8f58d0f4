#include "io/child_process.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <thread>

#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh {

ChildProcess::ChildProcess(const Child::Plan& plan) : child_(Child::start(plan)) {
  if (!child_) {
    throw MachineError(cannot_start, plan.words.front(), last_system_error());
  }
}

bool ChildProcess::write(std::string_view text, Deadline deadline) {
  while (!text.empty() && wait_until(becomes_writable, child_->input(), deadline)) {
    const std::ptrdiff_t written = write_some(child_->input(), text);
    if (written < 0 && errno != EAGAIN) {
      has_hung_up_ = true;
      break;
    }
    text.remove_prefix(std::max<std::ptrdiff_t>(written, 0));
  }
  return text.empty();
}

std::optional<std::string> ChildProcess::read_line(Deadline deadline) {
  std::size_t end = unread_.find('\n');
  while (end == std::string::npos) {
    unread_.resize(std::min(unread_.size(), max_line_bytes));
    if (!wait_until(becomes_readable, child_->heard(), deadline)) {
      return std::nullopt;
    }
    std::array<char, 4096> buffer{};
    const std::ptrdiff_t count = read_some(child_->heard(), buffer);
    if (count <= 0) {
      has_hung_up_ = true;
      return std::nullopt;
    }
    const std::size_t searched = unread_.size();
    unread_.append(buffer.data(), count);
    end = unread_.find('\n', searched);
  }
  std::string line = unread_.substr(0, std::min(end, max_line_bytes));
  unread_.erase(0, end + 1);
  return line;
}

std::optional<Child::End> ChildProcess::finish(Deadline deadline) {
  close_input();
  while (!child_->end() && Deadline::clock::now() < deadline) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  return child_->end();
}

bool ChildProcess::wait_until(Readiness* is_ready, const Descriptor& stream, Deadline deadline) {
  // Its end does not show on a stream that its own children hold open.
  constexpr std::chrono::milliseconds between_looks(20);
  for (auto now = Deadline::clock::now(); now < deadline; now = Deadline::clock::now()) {
    const bool had_ended = child_->end().has_value();
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - now);
    if (is_ready(stream, std::min(left, between_looks))) {
      return true;
    }
    if (had_ended) {
      has_hung_up_ = true;
      break;
    }
  }
  return false;
}

}  // namespace bagh
