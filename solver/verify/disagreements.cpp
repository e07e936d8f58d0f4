#include "solver/verify/disagreements.hpp"

#include <algorithm>
#include <optional>

#include "engine/notation/notation.hpp"
#include "solver/verify/verify.hpp"

namespace bagh {

void Disagreements::compare(Slice slice, ClassId id, std::span<const Rank> stored,
                            std::span<const Rank> expected) {
  constexpr std::size_t most_named = 8;
  const std::scoped_lock lock(mutex_);
  for (std::uint32_t at = 0; at < stored.size(); ++at) {
    if (stored[at] != expected[at] && ++count_ <= most_named) {
      named_.push_back({source_.index().position_at(slice, id, at), stored[at], expected[at]});
    }
  }
}

void Disagreements::report() {
  if (named_.empty()) {
    return;
  }
  std::ranges::sort(named_, {}, &Disagreement::position);
  std::optional<DamageError> faults;
  for (const Disagreement& each : named_) {
    const DamageError fault = error_of(each);
    faults = faults ? DamageError({"wrong-values", "{earlier}; {next}"}, *faults, fault) : fault;
  }
  if (count_ > named_.size()) {
    faults = DamageError({"more-wrong-values", "{named}; and so are {more:commas} more"}, *faults,
                         count_ - named_.size());
  }
  source_.report_wrong_value(*faults);
}

DamageError Disagreements::error_of(const Disagreement& disagreement) const {
  const auto& [position, stored, expected] = disagreement;
  if (without_countdown(stored) == without_countdown(expected)) {
    return DamageError({"wrong-countdown",
                        "{position} is stored as {stored:move} from the next kill, but its best "
                        "move gives {expected}"},
                       format_position(source_.game(), position), stored % countdown_limit,
                       expected % countdown_limit);
  }
  return wrong_value(source_.game(), position, source_.value_of(position, stored),
                     source_.value_of(position, expected));
}

}  // namespace bagh
