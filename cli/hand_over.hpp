// For a command that is a program of its own, so that `bagh` does not need that one's libraries.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "cli/command.hpp"

namespace bagh {

struct OwnProgram {
  std::string_view file;    ///< It lies beside `bagh`.
  std::string_view role;    ///< "window".
  std::string_view advice;  ///< For when it was not built.
};

/// The program takes this process's place, and reads a `Handover` (db/store/handover.hpp).
[[noreturn]] void hand_over(const OwnProgram& program, const Context& context,
                            std::map<std::string, std::string> options);

}  // namespace bagh
