// Runs the built `bagh` as a user's script would.
#pragma once

#include <string>
#include <vector>

#include <sys/types.h>

#include "io/files.hpp"
#include "io/system/descriptor.hpp"
#include "support/places.hpp"

namespace bagh {

struct Finished {
  int exit_code = 0;  ///< 128 + N after signal N.
  std::string out;
  std::string err;
};

/// A process whose standard input and output are pipes. It is killed if it outlives this object.
/// Its home is a scratch folder, so that no test can reach a user's databases.
class Process {
 public:
  /// `command` starts with a program's path, or a name on $PATH.
  explicit Process(const std::vector<std::string>& command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  void send(const std::string& text) const;
  /// Without its newline. Throws if none comes within a minute.
  std::string read_line();
  void signal(int number) const;
  /// Waits until a signal has stopped all its threads. False if it ends instead.
  bool comes_to_a_stop() const;
  /// Sends `input`, closes the standard input, and waits for the end.
  Finished finish(const std::string& input = "");

 private:
  bool read_some();

  ScratchFolder home_;
  Descriptor input_;
  Descriptor output_;
  std::string unread_;
  pid_t id_ = 0;
};

/// Whether the program is on $PATH.
bool is_installed(const std::string& program);

std::vector<std::string> bagh_command(std::vector<std::string> arguments);

Finished run_bagh(const std::vector<std::string>& arguments, const std::string& input = "");

}  // namespace bagh
