// Reads the command line and runs the command that it names.
#pragma once

#include <span>

#include "cli/command.hpp"

namespace bagh {

/// `words` starts with the program's name. Bad usage is thrown as InputError.
ExitCode run_command_line(std::span<char*> words, Commands commands, Console& console);

}  // namespace bagh
