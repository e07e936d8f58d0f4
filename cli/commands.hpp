// Every command. Each is made in the file of its name in cli/commands/.
#pragma once

#include <array>
#include <memory>

#include "cli/command.hpp"

namespace bagh {

std::unique_ptr<Command> perft_command();

/// In the order of the help.
inline constexpr std::array all_commands{
    perft_command,
};

}  // namespace bagh
