// The errors that library code throws. The command line has one exit code for each.
#pragma once

#include <stdexcept>

namespace bagh {

/// The message is a lower-case clause for users that names the cause, with no full stop.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The machine got in the way: disk, memory, a lock, a newer format, a game too large.
class MachineError : public Error {
 public:
  using Error::Error;
};

/// A position, move, record, game file or option that cannot be accepted.
class InputError : public Error {
 public:
  using Error::Error;
};

/// The database does not exist, or does not reach that far yet.
class NotSolvedError : public Error {
 public:
  using Error::Error;
};

/// The database has lost or changed something that it once held.
class DamageError : public Error {
 public:
  using Error::Error;
};

}  // namespace bagh
