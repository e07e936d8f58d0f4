// All that a program of these commands does, from its words to its exit code.
#pragma once

#include <span>

#include "cli/command.hpp"

namespace bagh {

/// Runs a command, and turns what it throws into a message. It sets how the process ends on
/// signals, so it is for `main` alone.
int run_program(std::span<char*> words, Commands commands);

}  // namespace bagh
