// The options by which `find` and `sample` choose positions.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/find/find.hpp"
#include "cli/choices.hpp"
#include "cli/command.hpp"

namespace bagh {

class PositionFilters {
 public:
  void declare(Arguments& arguments);

  /// Throws InputError for a mistake in the pattern or a range.
  Criteria criteria(const Game& game) const;

 private:
  std::vector<std::string> pattern_;
  ChoiceOption<Side> side_{{Side::tigers, Side::goats}};
  ChoiceOption<Winner> winner_{{Winner::tigers, Winner::goats, Winner::draw}};
  std::optional<std::string> shed_;
  std::optional<std::string> kills_;
  std::optional<std::string> plies_;
  std::optional<std::string> forced_kills_;
  bool zugzwang_ = false;
};

}  // namespace bagh
