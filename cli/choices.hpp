// Options whose value is one of an enumeration's names.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "cli/command.hpp"

namespace bagh {

/// `name_of(Choice)` spells each choice.
template <typename Choice>
class ChoiceOption {
 public:
  explicit ChoiceOption(std::vector<Choice> choices) : choices_(std::move(choices)) {}

  void declare(Arguments& arguments, const std::string& name, const std::string& help) {
    std::vector<std::string> names;
    names.reserve(choices_.size());
    for (const Choice choice : choices_) {
      names.emplace_back(name_of(choice));
    }
    arguments.choice(name, names, given_, help);
  }

  std::optional<Choice> value() const {
    for (const Choice choice : choices_) {
      if (given_ == name_of(choice)) {
        return choice;
      }
    }
    return std::nullopt;
  }

 private:
  std::vector<Choice> choices_;
  std::optional<std::string> given_;
};

}  // namespace bagh
