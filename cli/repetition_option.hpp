// The option --repetition.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/choices.hpp"
#include "engine/play/level.hpp"
#include "engine/rules/repetition.hpp"

namespace bagh {

class RepetitionOption {
 public:
  void declare(Arguments& arguments) {
    choice_.declare(arguments, "--repetition",
                    "A third repetition draws, or any is banned (draw, or as a record says)");
  }

  /// It comes before what a record says.
  std::optional<Repetition> given() const { return choice_.value(); }
  Repetition value() const { return given().value_or(Repetition::draw); }

 private:
  ChoiceOption<Repetition> choice_{{all_repetitions.begin(), all_repetitions.end()}};
};

/// The choices of a player, with the name that the top level has under the ban.
inline std::vector<std::string> with_name_under_ban(std::vector<std::string> names) {
  names.emplace_back(name_of(Level::perfect, Repetition::ban));
  return names;
}

}  // namespace bagh
