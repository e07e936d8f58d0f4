#include "io/system/child.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <mutex>

#include <fcntl.h>
#include <pthread.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "io/system/retry.hpp"

extern "C" char** environ;  // NOLINT: POSIX has the program declare it.

namespace bagh {
namespace {

std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  return pointers;
}

bool open_pipe(Descriptor& reading, Descriptor& writing) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) {
    return false;
  }
  reading = Descriptor(ends[0]);
  writing = Descriptor(ends[1]);
  return fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 && fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

/// Its number, or 0. Group 0 is a new one. With no `heard`, it has our output and errors.
pid_t spawn(Child::Plan plan, pid_t group, const Descriptor& input, const Descriptor& heard) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input.get(), STDIN_FILENO);
  if (heard) {
    posix_spawn_file_actions_adddup2(&actions, heard.get(), static_cast<int>(plan.heard));
  }
  if (plan.heard == Stream::errors) {
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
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

  pid_t id = 0;
  const std::vector<char*> words = pointers_to(plan.words);
  const int error = posix_spawn(&id, words[0], &actions, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  errno = error;
  return error == 0 ? id : 0;
}

}  // namespace

std::unique_ptr<Child> Child::start(const Plan& plan) {
  // Another thread's child must not start between a pipe's opening and its mark, and inherit it.
  static std::mutex starting;
  const std::scoped_lock lock(starting);

  std::unique_ptr<Child> child(new Child);
  Descriptor input;
  Descriptor heard;
  Descriptor lifeline;
  if (!open_pipe(input, child->input_) || !open_pipe(child->heard_, heard) ||
      !open_pipe(lifeline, child->lifeline_)) {
    return nullptr;
  }
  fcntl(child->input_.get(), F_SETFL, O_NONBLOCK);
  child->leader_ = spawn(plan, 0, input, heard);
  if (child->leader_ == 0) {
    return nullptr;
  }
  setpriority(PRIO_PROCESS, child->leader_, getpriority(PRIO_PROCESS, 0) + plan.niceness);
  // No handler could do this for us after SIGKILL, but the kernel closes our pipes.
  child->guard_ = spawn({{"/bin/sh", "-c", "trap '' HUP INT TERM; read line; kill -s KILL 0"}},
                        child->leader_, lifeline, Descriptor());
  return child->guard_ != 0 ? std::move(child) : nullptr;
}

// The leader is waited for only here, so until then its number cannot have gone to another group.
Child::~Child() {
  const int reason = errno;
  kill_group();
  for (const pid_t id : {leader_, guard_}) {
    if (id != 0) {
      kill(id, SIGKILL);
      uninterrupted([&] { return waitpid(id, nullptr, 0); });
    }
  }
  errno = reason;
}

void Child::kill_group() const {
  if (leader_ != 0) {
    kill(-leader_, SIGKILL);
  }
}

std::optional<Child::End> Child::end() const {
  siginfo_t ended{};
  if (waitid(P_PID, leader_, &ended, WEXITED | WNOHANG | WNOWAIT) != 0) {
    return End{};  // Where SIGCHLD is ignored, it has gone without a word.
  }
  if (ended.si_pid == 0) {
    return std::nullopt;
  }
  const int number = ended.si_status;
  return ended.si_code == CLD_EXITED ? End{number} : End{128 + number, number, number == SIGKILL};
}

void become_program(std::vector<std::string> words) {
  const std::vector<char*> pointers = pointers_to(words);
  execvp(pointers[0], pointers.data());
}

void around_forks(void (*before)(), void (*in_copy)()) {
  pthread_atfork(before, nullptr, in_copy);
}

}  // namespace bagh
