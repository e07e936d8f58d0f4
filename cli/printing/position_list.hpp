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
  /// Prints the heading, if the form has one. `with_pass` adds each value after a pass.
  PositionList(Console& console, const Oracle& oracle, OutputForm form, bool with_pass);

  void print(std::span<const Found> batch);
  std::uint64_t printed() const { return printed_; }

 private:
  std::string line_of(const Found& found) const;

  Console& console_;
  const Oracle& oracle_;
  OutputForm form_;
  bool with_pass_;
  std::uint64_t printed_ = 0;
};

}  // namespace bagh
