#include "cli/printing/prose.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "language/catalogue.hpp"

namespace bagh {

std::string in_english(const Message& message) {
  return english().text_of(message);
}

std::string wrapped(std::string_view text, std::size_t margin, std::size_t hanging) {
  constexpr std::size_t width = 100;
  std::string lines;
  for (std::size_t indent = margin; !text.empty(); indent = margin + hanging) {
    const std::size_t room = width - indent;
    const std::string_view line = text.size() > room ? text.substr(0, text.rfind(' ', room)) : text;
    lines += fmt::format("{:{}}{}\n", "", indent, line);
    text.remove_prefix(std::min(text.size(), line.size() + 1));
  }
  return lines;
}

}  // namespace bagh
