#include "viewer/state/solve_process.hpp"

#include <array>
#include <csignal>
#include <vector>

#include <fcntl.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "engine/notation/game_file.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh::viewer {
namespace {

[[noreturn]] void fail_to_start(const std::filesystem::path& program, int error) {
  throw MachineError({"solve-not-started", "cannot start {program}: {reason}"}, program,
                     std::error_code(error, std::generic_category()));
}

std::string describe_solving(const nlohmann::json& event) {
  const nlohmann::json& left = event.at("seconds_left");
  return fmt::format("{}% done, {:.0f} M positions/s{}",
                     static_cast<int>(event.at("fraction").get<double>() * 100),
                     event.at("positions_per_second").get<double>() / 1e6,
                     left.is_null() ? "" : ", " + format_seconds(left.get<double>()) + " left");
}

/// Of a child that gave no reason.
std::string describe_end(int status) {
  if (!WIFSIGNALED(status)) {
    return "it ended without saying why";
  }
  return WTERMSIG(status) == SIGKILL ? "it was killed, perhaps for want of memory"
                                     : fmt::format("it was ended by signal {}", WTERMSIG(status));
}

pid_t spawn_with_streams(std::vector<std::string> words, const Descriptor& input,
                         const Descriptor& errors) {
  std::vector<char*> argv(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) {
    argv[i] = words[i].data();
  }
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input.get(), STDIN_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  posix_spawn_file_actions_adddup2(&actions, errors.get(), STDERR_FILENO);
  // A window started in the background of a script inherits an ignored SIGINT.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t restored;
  sigemptyset(&restored);
  sigaddset(&restored, SIGINT);
  posix_spawnattr_setsigdefault(&attributes, &restored);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);

  pid_t id = 0;
  const int error = posix_spawn(&id, words[0].c_str(), &actions, &attributes, argv.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    fail_to_start(words[0], error);
  }
  return id;
}

}  // namespace

SolveProcess::SolveProcess(const std::filesystem::path& program, const Game& game,
                           const std::filesystem::path& root, bool outcomes_only)
    : game_(game), outcomes_only_(outcomes_only) {
  // The game goes as a file in memory: it may have changed rules, or come from a record.
  const std::string json = format_game(game);
  const Descriptor game_file(memfd_create("game", MFD_CLOEXEC));
  std::array<int, 2> ends{};
  if (pwrite(game_file.get(), json.data(), json.size(), 0) != std::ssize(json) ||
      pipe2(ends.data(), O_CLOEXEC) != 0) {
    fail_to_start(program, errno);
  }
  output_ = Descriptor(ends[0]);
  const Descriptor errors(ends[1]);
  fcntl(output_.get(), F_SETFL, O_NONBLOCK);

  std::vector<std::string> words{program, "solve", "--game",     "/dev/stdin",
                                 "--db",  root,    "--progress", "json"};
  if (outcomes_only) {
    words.emplace_back("--outcomes-only");
  }
  id_ = spawn_with_streams(std::move(words), game_file, errors);
  // It takes every core, and the game should stay smooth.
  setpriority(PRIO_PROCESS, id_, getpriority(PRIO_PROCESS, 0) + 5);
}

SolveProcess::~SolveProcess() {
  if (id_ != 0) {
    cancel();
    output_ = Descriptor();
    waitpid(id_, nullptr, 0);
  }
}

void SolveProcess::cancel() {
  if (id_ != 0 && !cancelled_) {
    kill(id_, SIGINT);
    cancelled_ = true;
  }
}

void SolveProcess::read_line(std::string_view line) {
  try {
    const nlohmann::json event = nlohmann::json::parse(line);
    const std::string name = event.at("event");
    if (name == "checking") {
      fraction_ = event.at("fraction");
      progress_ = "Checking what is there";
    } else if (name == "mending" || name == "starting") {
      fraction_ = 0;
      progress_ = capitalised(name);
    } else if (name == "solving") {
      progress_ = describe_solving(event);
      fraction_ = event.at("fraction");
    } else if (name == "error") {
      failure_ = {event.at("code"), event.at("message")};
    }
    cancelled_ = cancelled_ || name == "stopped";
    done_ = done_ || name == "done";
  } catch (const nlohmann::json::exception&) {
    return;  // The child's libraries may write here too.
  }
}

void SolveProcess::read_output() {
  std::array<char, 4096> buffer{};
  for (ssize_t count = 0; (count = read(output_.get(), buffer.data(), buffer.size())) > 0;) {
    unread_.append(buffer.data(), count);
  }
  for (std::size_t end = 0; (end = unread_.find('\n')) != std::string::npos;) {
    read_line(std::string_view(unread_).substr(0, end));
    unread_.erase(0, end + 1);
  }
}

std::optional<SolveProcess::Outcome> SolveProcess::update() {
  int status = 0;
  const bool ended = waitpid(id_, &status, WNOHANG) != 0;
  read_output();
  if (!ended) {
    return std::nullopt;
  }
  id_ = 0;
  if (done_) {
    return Outcome::solved;
  }
  if (failure_.clause.empty()) {
    failure_.clause = describe_end(status);
  }
  return cancelled_ ? Outcome::cancelled : Outcome::failed;
}

}  // namespace bagh::viewer
