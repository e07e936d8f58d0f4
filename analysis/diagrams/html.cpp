#include "analysis/diagrams/html.hpp"

#include "io/text.hpp"

namespace bagh {

std::string without_markup(std::string_view text, fmt::format_string<int> form) {
  std::string plain;
  for (const char c : text) {
    plain += c == '<' || c == '>' || c == '&' ? fmt::format(form, int{c}) : std::string(1, c);
  }
  return plain;
}

std::string as_html(const Language& language, const Message& words) {
  return without_markup(printable(language.text_of(words)), "&#{};");
}

std::string html_head(const Language& language, std::string_view title, std::string_view style) {
  return fmt::format(
      "{}\n<html lang=\"{}\">\n<head>\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width\">\n<title>{}</title>\n"
      "<style>\n{}</style>\n</head>\n<body>\n",
      html_start, language.tag(), title, style);
}

}  // namespace bagh
