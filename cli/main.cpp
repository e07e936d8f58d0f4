// `bagh`, with every command.

#include "cli/commands.hpp"
#include "cli/program.hpp"

int main(int argc, char** argv) {
  return bagh::run_program({argv, static_cast<std::size_t>(argc)}, bagh::all_commands);
}
