// Positions with their values, one a line, as `find` and `sample` print them.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "analysis/find/find.hpp"
#include "cli/printing/console.hpp"
#include "cli/printing/output_form.hpp"

namespace bagh {

class PositionList {
 public:
  /// What follows each value.
  struct Extras {
    bool pass = false;  ///< The value after one.
    bool moves = false;
  };

  /// Prints the heading, if the form has one.
  PositionList(Console& console, const Oracle& oracle, OutputForm form, Extras extras);

  void print(std::span<const Found> batch);
  std::uint64_t printed() const { return printed_; }

 private:
  std::string line_of(const Found& found) const;

  Console& console_;
  const Oracle& oracle_;
  OutputForm form_;
  Extras extras_;
  std::uint64_t printed_ = 0;
};

}  // namespace bagh
