#include "cli/program.hpp"

#include <cstdlib>
#include <exception>
#include <new>
#include <string_view>

#include "cli/advice.hpp"
#include "cli/command_line.hpp"
#include "cli/signals.hpp"
#include "io/system/signals.hpp"

namespace bagh {
namespace {

/// Results that came before a failure are still delivered.
ExitCode run_and_flush(std::span<char*> words, Commands commands) {
  Console console;
  ExitCode code = ExitCode::done;
  try {
    code = run_command_line(words, commands, console);
  } catch (const std::exception&) {
    console.flush();
    throw;
  }
  console.flush();
  return code;
}

constexpr std::string_view out_of_memory = "bagh: out of memory\n";

/// Memory can also run out where nothing can catch it: in a library's own thread or destructor.
void exit_on_uncaught_lack_of_memory() {
  static const std::terminate_handler usual = std::get_terminate();
  std::set_terminate([] {
    try {
      if (const std::exception_ptr thrown = std::current_exception()) {
        std::rethrow_exception(thrown);
      }
    } catch (const std::bad_alloc&) {
      Console::status(out_of_memory);
      std::_Exit(static_cast<int>(ExitCode::machine));
    } catch (...) {
      usual();
    }
    usual();
  });
}

}  // namespace

int run_program(std::span<char*> words, Commands commands) {
  ignore_write_signals();
  end_on_signals();
  exit_on_uncaught_lack_of_memory();
  try {
    return static_cast<int>(run_and_flush(words, commands));
  } catch (const OutputClosed&) {
    return static_cast<int>(ExitCode::done);
  } catch (const std::bad_alloc&) {
    Console::status(out_of_memory);
    return static_cast<int>(ExitCode::machine);
  } catch (const std::exception& error) {
    Console::status("bagh: " + explain_error(error) + "\n");
    return static_cast<int>(exit_code_of(error));
  }
}

}  // namespace bagh
