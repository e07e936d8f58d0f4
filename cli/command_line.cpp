// The only file that includes CLI11.

#include "cli/command_line.hpp"

#include <charconv>
#include <utility>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/shared_options.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

class ParsedArguments final : public Arguments {
 public:
  explicit ParsedArguments(CLI::App& app) : app_(app) {}

  void flag(const std::string& name, bool& value, const std::string& help) override {
    app_.add_flag(name, value, help);
  }

  void text(const std::string& name, const std::string& placeholder,
            std::optional<std::string>& value, const std::string& help) override {
    add(name, placeholder, help, [&value](const std::string& given) { value = given; });
  }

  void words(const std::string& name, std::vector<std::string>& values,
             const std::string& help) override {
    app_.add_option(name, values, help)->type_name("");
  }

  void choice(const std::string& name, const std::vector<std::string>& choices,
              std::optional<std::string>& value, const std::string& help) override {
    const std::string placeholder = fmt::format("{}", fmt::join(choices, "|"));
    add(name, placeholder, help, [name, choices, &value](const std::string& given) {
      const auto found = std::ranges::find(choices, to_lower(given), to_lower);
      if (found == choices.end()) {
        throw InputError({"bad-choice", "{option} takes one of {choices}, not {given:quoted}"},
                         name, fmt::format("{}", fmt::join(choices, ", ")), given);
      }
      value = *found;
    });
  }

  void required(const std::string& name) override { app_.get_option(name)->required(); }

  void exclusive(const std::string& first, const std::string& second) override {
    app_.get_option(first)->excludes(app_.get_option(second));
  }

 private:
  // CLI11's own conversion reads "010" as octal, and lets "-1" wrap round.
  void whole_number(const std::string& name, const std::string& help, std::uint64_t least,
                    std::uint64_t most, std::function<void(std::uint64_t)> store) override {
    add(name, "N", help, [=](const std::string& given) {
      std::uint64_t number = 0;
      const char* const end = given.data() + given.size();
      const std::from_chars_result read = std::from_chars(given.data(), end, number);
      if (read.ec != std::errc() || read.ptr != end || number < least || number > most) {
        throw InputError(
            {"bad-number",
             "{option} takes a whole number from {least} to {most}, not {given:quoted}"},
            name, std::to_string(least), std::to_string(most), given);
      }
      store(number);
    });
  }

  void add(const std::string& name, const std::string& placeholder, const std::string& help,
           std::function<void(const std::string&)> store) {
    CLI::callback_t take = [store = std::move(store)](const CLI::results_t& given) {
      store(given.front());
      return true;
    };
    app_.add_option(name, std::move(take), help)
        ->type_name(name.starts_with('-') ? placeholder : "");
  }

  CLI::App& app_;
};

constexpr std::string_view first_steps = R"(
First steps:
  bagh solve    solve the game, once
  bagh query    ask for the value of the start and of each move
  bagh view     play in a window

`bagh COMMAND --help` describes a command.)";

std::unique_ptr<Command> find_command(Commands commands, std::string_view name) {
  std::vector<std::string> names;
  for (const auto& make : commands) {
    std::unique_ptr<Command> command = make();
    names.push_back(command->help().name);
    if (names.back() == name) {
      return command;
    }
  }
  if (name.starts_with('-')) {
    throw InputError(
        {"option-before-command", "{option:quoted} must come after the command's name"}, name);
  }
  const std::vector<std::string> near = nearest_words(name, names);
  throw near.empty()
      ? InputError({"unknown-command", "unknown command {name:quoted}; `bagh --help` lists them"},
                   name)
      : InputError({"mistyped-command", "unknown command {name:quoted}; did you mean {near}?"},
                   name, near.front());
}

void print_overview(Commands commands, Console& console) {
  console.write("Bagh solves and plays the tiger-and-goat games.\n\n");
  console.write("Usage: bagh COMMAND [OPTIONS]\n       bagh --help | --version\n\nCommands:\n");
  for (const auto& make : commands) {
    const Command::Help help = make()->help();
    console.print("  {:<10}{}\n", help.name, help.summary);
  }
  console.print("{}\n", first_steps);
}

}  // namespace

ExitCode run_command_line(std::span<char*> words, Commands commands, Console& console) {
  const std::string_view first = words.size() > 1 ? words[1] : "--help";
  const bool wants_help = first == "--help" || first == "-h" || first == "help";
  if (wants_help && words.size() <= 2) {
    print_overview(commands, console);
    return ExitCode::done;
  }
  if (first == "--version") {
    console.print("bagh {}\n", BAGH_VERSION);
    return ExitCode::done;
  }

  const std::unique_ptr<Command> command = find_command(commands, wants_help ? words[2] : first);
  const Command::Help help = command->help();
  CLI::App app(help.summary + ".", "bagh " + help.name);
  app.footer("Example:\n  " + help.example);
  ParsedArguments arguments(app);
  command->declare(arguments);
  SharedOptions shared;
  shared.declare(arguments);
  try {
    if (wants_help) {
      throw CLI::CallForHelp();
    }
    app.parse(static_cast<int>(words.size() - 1), &words[1]);
  } catch (const CLI::CallForHelp&) {
    console.write(app.help());
    return ExitCode::done;
  } catch (const CLI::ParseError& error) {
    throw InputError({"bad-usage", "{mistake} (see `bagh {command} --help`)"},
                     std::string_view(error.what()).substr(0, 300), help.name);
  }
  return command->run({shared.choice(command->takes_packs()), shared.db, console});
}

}  // namespace bagh
