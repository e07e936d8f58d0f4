// What the pages that are made to be printed have in common. They need no other file, and run no
// script.
#pragma once

#include <string>
#include <string_view>

#include <fmt/format.h>

#include "analysis/words/message.hpp"

namespace bagh {

inline constexpr std::string_view html_start = "<!DOCTYPE html>";

/// Each character that means something between tags is put in that form, which has its code.
std::string without_markup(std::string_view text, fmt::format_string<int> form);

/// To stand between tags. It is not fit for an attribute.
std::string as_html(const Language& language, const Message& words);

/// All that comes before the body's content. The title is HTML.
std::string html_head(const Language& language, std::string_view title, std::string_view style);

}  // namespace bagh
