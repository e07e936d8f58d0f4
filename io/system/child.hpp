// Starting another program.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "io/system/descriptor.hpp"

namespace bagh {

/// A program in a process group of its own, which is killed when this object or this process ends,
/// however that comes about.
class Child {
 public:
  struct Plan {
    std::vector<std::string> words;  ///< The first is the program's path.
    /// Its output is heard and its errors join ours, or its errors are heard and its output
    /// dropped.
    Stream heard = Stream::output;
    int niceness = 0;  ///< How far it gives way to this process.
  };

  struct End {
    int status = 0;  ///< As a shell gives it: 128 + N after signal N.
    int signal = 0;
    bool was_killed = false;  ///< By the signal that none can handle, as when memory runs out.
  };

  /// Null if it cannot be started.
  static std::unique_ptr<Child> start(const Plan& plan);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  /// A write to it never waits.
  const Descriptor& input() const { return input_; }
  const Descriptor& heard() const { return heard_; }
  void close_input() { input_ = Descriptor(); }

  void kill_group() const;
  /// Nothing while it runs.
  std::optional<End> end() const;

 private:
  Child() = default;

  Descriptor input_;
  Descriptor heard_;
  Descriptor lifeline_;
  int leader_ = 0;
  int guard_ = 0;  ///< Kills the group when `lifeline_` closes.
};

/// The program, by its path or its name on $PATH, takes this process's place. Returns only if it
/// cannot.
void become_program(std::vector<std::string> words);

/// Has these called in whichever thread forks, and then in the copy.
void around_forks(void (*before)(), void (*in_copy)());

}  // namespace bagh
