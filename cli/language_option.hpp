// The option --language, for what is made to be printed.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/command.hpp"
#include "language/catalogue.hpp"

namespace bagh {

class LanguageOption {
 public:
  void declare(Arguments& arguments, std::string_view of_what) {
    arguments.text(
        "--language", "TAG", tag_,
        fmt::format("Of {}: {} (the desktop's)", of_what, fmt::join(language_tags(), ", ")));
  }

  std::string value() const { return tag_.value_or(desktop_language()); }

 private:
  std::optional<std::string> tag_;
};

}  // namespace bagh
