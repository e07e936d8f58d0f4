#include "packaging/manuals.hpp"

#include <stdexcept>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "packaging/synopsis.hpp"

namespace bagh {
namespace {

/// Replaces the line that says only `%name%`.
void fill(std::string& text, std::string_view name, const std::string& lines) {
  const std::string mark = fmt::format("%{}%\n", name);
  const std::size_t at = text.find(mark);
  if (at == std::string::npos) {
    throw std::runtime_error("the template lacks " + mark);
  }
  text.replace(at, mark.size(), lines);
}

std::string as_roff(std::string_view text) {
  std::string roff = "\\&";
  for (const char c : text) {
    switch (c) {
      case '-':
        roff += "\\-";
        break;
      case '\\':
        roff += "\\e";
        break;
      case '\'':
        roff += "\\(aq";
        break;
      case '"':
        roff += "\\(dq";
        break;
      case '~':
        roff += "\\(ti";
        break;
      default:
        roff += c;
    }
  }
  return roff;
}

std::string man_arguments(const std::vector<Argument>& arguments) {
  std::string roff;
  for (const Argument& argument : arguments) {
    const std::string names = as_roff(fmt::format("{}", fmt::join(argument.names, ", ")));
    const std::string tag = argument.is_positional() ? fmt::format("\\fI{}\\fR", names)
                                                     : fmt::format(R"(\fB{}\fR \fI{}\fR)", names,
                                                                   as_roff(argument.placeholder));
    roff += fmt::format(".TP\n{}\n{}.\n", tag, as_roff(argument.help));
  }
  return roff;
}

std::string man_command(const Synopsis& command) {
  std::string usage = "bagh " + command.help.name;
  for (const Argument& argument : command.arguments) {
    if (argument.is_positional()) {
      const std::string& name = argument.names.front();
      usage += argument.required ? " " + name : " [" + name + "]";
    }
  }
  return fmt::format(".SS {}\n{}.\n{}.PP\nExample:\n.B {}\n", as_roff(usage),
                     as_roff(command.help.summary), man_arguments(command.arguments),
                     as_roff(command.help.example));
}

/// The word that tells bagh.bash.in what may stand for the argument.
std::string completion_kind(const Argument& argument) {
  const bool is_game = argument.placeholder == "NAME" || argument.placeholder == "NAME|FILE";
  if (is_game) {
    return "GAME";
  }
  if (argument.placeholder.ends_with("FILE")) {
    return "FILE";
  }
  return argument.placeholder == "DIR" ? "DIR"
                                       : fmt::format("{}", fmt::join(argument.choices, " "));
}

/// Two arms of bash's `case`, or more: one for the options' names, and one for each value.
std::string completion_arms(std::string_view command, const std::vector<Argument>& arguments) {
  std::vector<std::string> names;
  std::string arms;
  std::string positional;
  for (const Argument& argument : arguments) {
    if (argument.is_positional()) {
      if (positional.empty()) {
        positional = fmt::format("    {}:) echo '{}' ;;\n", command, completion_kind(argument));
      }
      continue;
    }
    for (const std::string& name : argument.names) {
      names.push_back(name);
      if (!argument.placeholder.empty()) {
        arms += fmt::format("    {}:{}) echo '{}' ;;\n", command, name, completion_kind(argument));
      }
    }
  }
  return fmt::format("    {}:-) echo '{}' ;;\n{}{}", command, fmt::join(names, " "), arms,
                     positional);
}

}  // namespace

std::string fill_man_page(std::string text) {
  std::string commands;
  for (const Synopsis& command : all_synopses()) {
    commands += man_command(command);
  }
  fill(text, "commands", commands);
  fill(text, "options", man_arguments(shared_arguments()));
  return text;
}

std::string fill_completion(std::string text) {
  std::vector<std::string> commands;
  std::string arms;
  for (const Synopsis& command : all_synopses()) {
    commands.push_back(command.help.name);
    arms += completion_arms(command.help.name, command.arguments);
  }
  arms += completion_arms("any", shared_arguments());
  std::vector<std::string_view> games;
  for (const CatalogEntry& entry : catalog()) {
    games.push_back(entry.name);
  }
  arms += fmt::format("    commands) echo '{}' ;;\n    games) echo '{}' ;;\n",
                      fmt::join(commands, " "), fmt::join(games, " "));
  fill(text, "arms", arms);
  return text;
}

}  // namespace bagh
