#include "cli/hand_over.hpp"

#include <filesystem>
#include <utility>
#include <vector>

#include "db/store/handover.hpp"
#include "io/child_process.hpp"
#include "io/errors.hpp"
#include "io/folders.hpp"

namespace bagh {

void hand_over(const OwnProgram& program, const Context& context,
               std::map<std::string, std::string> options) {
  const std::filesystem::path file = beside_this_program(program.file);
  if (std::error_code absent; !exists(file, absent)) {
    throw MachineError({"not-built", "the {role} was not built: there is no {program}; {advice}"},
                       program.role, file, program.advice);
  }
  std::vector<std::string> words = as_words({context.games, context.root(), std::move(options)});
  words.insert(words.begin(), file);
  become_program(std::move(words));
  throw MachineError(cannot_start, file, last_system_error());
}

}  // namespace bagh
