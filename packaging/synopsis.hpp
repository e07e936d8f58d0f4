// The arguments that a command declares, as a list to write manuals from.
#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace bagh {

struct Argument {
  std::vector<std::string> names;  ///< "-o" and "--output"; or one with no dash, if positional.
  std::string placeholder;         ///< Empty for a flag.
  std::vector<std::string> choices;
  std::string help;
  bool required = false;

  bool is_positional() const { return !names.front().starts_with('-'); }
};

struct Synopsis {
  Command::Help help;
  std::vector<Argument> arguments;
};

/// In the order of the help, each without the shared options.
std::vector<Synopsis> all_synopses();

std::vector<Argument> shared_arguments();

}  // namespace bagh
