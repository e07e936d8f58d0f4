// `bagh` with no command but `solve`. It compiles in half the time, so a first `./run solve` uses
// it.

#include <array>

#include "cli/commands.hpp"
#include "cli/program.hpp"

int main(int argc, char** argv) {
  return bagh::run_program({argv, static_cast<std::size_t>(argc)}, std::array{bagh::solve_command});
}
