// The forms in which a command can print a list.
#pragma once

#include <cstdint>

namespace bagh {

enum class OutputForm : std::uint8_t { text, csv, json };

constexpr OutputForm output_form(bool csv, bool json) {
  if (csv) {
    return OutputForm::csv;
  }
  return json ? OutputForm::json : OutputForm::text;
}

}  // namespace bagh
