#include "packaging/synopsis.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands.hpp"
#include "cli/shared_options.hpp"

namespace bagh {
namespace {

class ListedArguments final : public Arguments {
 public:
  const std::vector<Argument>& list() const { return list_; }

  void flag(const std::string& name, bool& /*value*/, const std::string& help) override {
    add(name, "", help);
  }

  void text(const std::string& name, const std::string& placeholder,
            std::optional<std::string>& /*value*/, const std::string& help) override {
    add(name, placeholder, help);
  }

  void words(const std::string& name, std::vector<std::string>& /*values*/,
             const std::string& help) override {
    add(name, name, help);
  }

  void choice(const std::string& name, const std::vector<std::string>& choices,
              std::optional<std::string>& /*value*/, const std::string& help) override {
    add(name, fmt::format("{}", fmt::join(choices, "|")), help).choices = choices;
  }

  void required(const std::string& name) override {
    for (Argument& argument : list_) {
      argument.required |= argument.names.back() == name;
    }
  }

  void exclusive(const std::string& /*first*/, const std::string& /*second*/) override {}

 private:
  void whole_number(const std::string& name, const std::string& help, std::uint64_t /*least*/,
                    std::uint64_t /*most*/, std::function<void(std::uint64_t)> /*store*/) override {
    add(name, "N", help);
  }

  Argument& add(const std::string& name, const std::string& placeholder, const std::string& help) {
    std::vector<std::string> names{name};
    if (const std::size_t comma = name.find(','); comma != std::string::npos) {
      names = {name.substr(0, comma), name.substr(comma + 1)};
    }
    return list_.emplace_back(Argument{names, placeholder, {}, help});
  }

  std::vector<Argument> list_;
};

}  // namespace

std::vector<Synopsis> all_synopses() {
  std::vector<Synopsis> synopses;
  for (const auto& make : all_commands) {
    const std::unique_ptr<Command> command = make();
    ListedArguments arguments;
    command->declare(arguments);
    synopses.push_back({command->help(), arguments.list()});
  }
  return synopses;
}

std::vector<Argument> shared_arguments() {
  SharedOptions options;
  ListedArguments arguments;
  options.declare(arguments);
  return arguments.list();
}

}  // namespace bagh
