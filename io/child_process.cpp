#include "io/child_process.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

constexpr ErrorCode cannot_spawn{"cannot-spawn", "cannot start another process: {reason}"};

struct PipeEnds {
  Descriptor reading;
  Descriptor writing;
};

PipeEnds open_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) {
    throw MachineError(cannot_spawn, last_system_error());
  }
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

/// Group 0 is a new one. With no `output`, it shares ours.
pid_t spawn_shell(std::string command, pid_t group, const Descriptor& input,
                  const Descriptor& output) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input.get(), STDIN_FILENO);
  if (output) {
    posix_spawn_file_actions_adddup2(&actions, output.get(), STDOUT_FILENO);
  }
  // The signals that we ignore are not its concern.
  sigset_t restored;
  sigemptyset(&restored);
  sigaddset(&restored, SIGPIPE);
  sigaddset(&restored, SIGXFSZ);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &restored);
  posix_spawnattr_setpgroup(&attributes, group);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETPGROUP);

  std::string shell = "sh";
  std::string option = "-c";
  const std::array<char*, 4> words{shell.data(), option.data(), command.data(), nullptr};
  pid_t id = 0;
  const int error = posix_spawn(&id, "/bin/sh", &actions, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw MachineError(cannot_spawn, std::error_code(error, std::generic_category()));
  }
  return id;
}

}  // namespace

// The leader is waited for only after the kill, so its number cannot have gone to another group.
ChildProcess::Group::~Group() {
  if (leader != 0) {
    kill(-leader, SIGKILL);
  }
  for (const pid_t id : {leader, guard}) {
    if (id != 0) {
      kill(id, SIGKILL);
      waitpid(id, nullptr, 0);
    }
  }
}

ChildProcess::ChildProcess(const std::string& command) {
  PipeEnds input = open_pipe();
  PipeEnds output = open_pipe();
  PipeEnds lifeline = open_pipe();
  group_.leader = spawn_shell(command, 0, input.reading, output.writing);
  // No handler could do this for us after SIGKILL, but the kernel closes our pipes.
  group_.guard = spawn_shell("trap '' HUP INT TERM; read line; kill -s KILL 0", group_.leader,
                             lifeline.reading, Descriptor());
  input_ = std::move(input.writing);
  output_ = std::move(output.reading);
  lifeline_ = std::move(lifeline.writing);
  fcntl(input_.get(), F_SETFL, O_NONBLOCK);
}

bool ChildProcess::write(std::string_view text, Deadline deadline) {
  while (!text.empty() && wait_for(input_, POLLOUT, deadline)) {
    const ssize_t written = ::write(input_.get(), text.data(), text.size());
    if (written < 0 && errno != EAGAIN && errno != EINTR) {
      has_hung_up_ = true;
      break;
    }
    text.remove_prefix(std::max<ssize_t>(written, 0));
  }
  return text.empty();
}

std::optional<std::string> ChildProcess::read_line(Deadline deadline) {
  std::size_t end = unread_.find('\n');
  while (end == std::string::npos) {
    unread_.resize(std::min(unread_.size(), max_line_bytes));
    if (!wait_for(output_, POLLIN, deadline)) {
      return std::nullopt;
    }
    std::array<char, 4096> buffer{};
    const ssize_t count = read(output_.get(), buffer.data(), buffer.size());
    if (count == 0 || (count < 0 && errno != EINTR)) {
      has_hung_up_ = true;
      return std::nullopt;
    }
    const std::size_t searched = unread_.size();
    unread_.append(buffer.data(), std::max<ssize_t>(count, 0));
    end = unread_.find('\n', searched);
  }
  std::string line = unread_.substr(0, std::min(end, max_line_bytes));
  unread_.erase(0, end + 1);
  return line;
}

std::optional<int> ChildProcess::finish(Deadline deadline) {
  input_ = Descriptor();
  while (!exit_status() && Deadline::clock::now() < deadline) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  return exit_status();
}

bool ChildProcess::wait_for(const Descriptor& stream, short event, Deadline deadline) {
  // Its end does not show on a stream that its own children hold open.
  constexpr std::chrono::milliseconds between_looks(20);
  for (auto now = Deadline::clock::now(); now < deadline; now = Deadline::clock::now()) {
    const bool had_ended = exit_status().has_value();
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - now);
    pollfd watched{stream.get(), event, 0};
    if (poll(&watched, 1, static_cast<int>(std::min(left, between_looks).count())) > 0) {
      return true;
    }
    if (had_ended) {
      has_hung_up_ = true;
      break;
    }
  }
  return false;
}

std::optional<int> ChildProcess::exit_status() const {
  siginfo_t ended{};
  if (waitid(P_PID, group_.leader, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 || ended.si_pid == 0) {
    return std::nullopt;
  }
  return ended.si_code == CLD_EXITED ? ended.si_status : 128 + ended.si_status;
}

}  // namespace bagh
