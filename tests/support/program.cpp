#include "support/program.hpp"

#include <array>
#include <csignal>
#include <stdexcept>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace bagh {
namespace {

std::pair<Descriptor, Descriptor> make_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) {
    throw std::runtime_error("cannot make a pipe");
  }
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

}  // namespace

Process::Process(const std::vector<std::string>& command) {
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  auto [child_input, input] = make_pipe();
  auto [output, child_output] = make_pipe();
  input_ = std::move(input);
  output_ = std::move(output);

  std::vector<std::string> words{"env"};
  for (const char* unset : {"BAGH_DB", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME"}) {
    words.insert(words.end(), {"-u", unset});
  }
  words.push_back("HOME=" + home_.path().string());
  words.insert(words.end(), command.begin(), command.end());
  std::vector<char*> argv(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) {
    argv[i] = words[i].data();
  }

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, child_input.get(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, child_output.get(), STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, (home_.path() / "stderr").c_str(),
                                   O_WRONLY | O_CREAT, 0600);
  const int failure = posix_spawnp(&id_, "env", &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (failure != 0) {
    throw std::runtime_error("cannot start " + command.front());
  }
}

Process::~Process() {
  if (id_ != 0) {
    signal(SIGKILL);
    waitpid(id_, nullptr, 0);
  }
}

void Process::send(const std::string& text) const {
  // A process may end without reading its input.
  for (std::size_t sent = 0; sent < text.size();) {
    const ssize_t count = write(input_.get(), &text[sent], text.size() - sent);
    sent = count < 0 ? text.size() : sent + count;
  }
}

bool Process::read_some() {
  pollfd wanted{output_.get(), POLLIN, 0};
  if (poll(&wanted, 1, 60'000) == 0) {
    signal(SIGKILL);
    throw std::runtime_error("the process was silent for a minute");
  }
  std::array<char, 65'536> piece{};
  const ssize_t count = read(output_.get(), piece.data(), piece.size());
  unread_.append(piece.data(), count > 0 ? count : 0);
  return count > 0;
}

std::string Process::read_line() {
  while (unread_.find('\n') == std::string::npos) {
    if (!read_some()) {
      throw std::runtime_error("the output ended: " + bytes_of(home_.path() / "stderr"));
    }
  }
  std::string line = unread_.substr(0, unread_.find('\n'));
  unread_.erase(0, line.size() + 1);
  return line;
}

void Process::signal(int number) const {
  if (id_ != 0) {
    kill(id_, number);
  }
}

bool Process::comes_to_a_stop() const {
  siginfo_t change{};
  return waitid(P_PID, id_, &change, WSTOPPED | WEXITED | WNOWAIT) == 0 &&
         change.si_code == CLD_STOPPED;
}

Finished Process::finish(const std::string& input) {
  {
    const std::jthread sender([&] {
      send(input);
      input_ = Descriptor();
    });
    while (read_some()) {
    }
  }
  int status = 0;
  waitpid(std::exchange(id_, 0), &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), unread_,
          bytes_of(home_.path() / "stderr")};
}

bool is_installed(const std::string& program) {
  return Process({"sh", "-c", R"(command -v "$0")", program}).finish().exit_code == 0;
}

std::vector<std::string> bagh_command(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), build_folder() / "bagh");
  return arguments;
}

Finished run_bagh(const std::vector<std::string>& arguments, const std::string& input) {
  return Process(bagh_command(arguments)).finish(input);
}

}  // namespace bagh
