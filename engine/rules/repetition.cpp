#include "engine/rules/repetition.hpp"

#include "io/text.hpp"

namespace bagh {

std::string_view name_of(Repetition repetition) {
  return repetition == Repetition::ban ? "ban" : "draw";
}

std::optional<Repetition> find_repetition(std::string_view name) {
  for (const Repetition repetition : all_repetitions) {
    if (name_of(repetition) == to_lower(name)) {
      return repetition;
    }
  }
  return std::nullopt;
}

}  // namespace bagh
