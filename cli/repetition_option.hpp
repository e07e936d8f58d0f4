// The option --repetition.
#pragma once

#include <optional>

#include "cli/choices.hpp"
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

}  // namespace bagh
