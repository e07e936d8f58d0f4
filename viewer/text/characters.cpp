#include "viewer/text/characters.hpp"

#include <algorithm>

#include <hb.h>
#include <utf8.h>

namespace bagh::viewer {
namespace {

constexpr char32_t zero_width_non_joiner = 0x200C;
constexpr char32_t zero_width_joiner = 0x200D;

hb_unicode_general_category_t category_of(char32_t code) {
  return hb_unicode_general_category(hb_unicode_funcs_get_default(), code);
}

bool is_attached(char32_t code) {
  const hb_unicode_general_category_t category = category_of(code);
  return category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
         category == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK ||
         category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK || code == zero_width_non_joiner ||
         code == zero_width_joiner;
}

/// A virama makes a conjunct with the next consonant, but Tamil's is a dot that closes its letter.
bool joins_next_letter(char32_t code) {
  constexpr char32_t tamil_pulli = 0x0BCD;
  return code != tamil_pulli && hb_unicode_combining_class(hb_unicode_funcs_get_default(), code) ==
                                    HB_UNICODE_COMBINING_CLASS_VIRAMA;
}

}  // namespace

char32_t take_code_point(std::string_view& text) {
  constexpr char32_t replacement = 0xFFFD;
  const std::string_view longest = text.substr(0, 4);
  const char* next = longest.data();
  const char* const valid_end = utf8::find_invalid(next, next + longest.size());
  const char32_t code = valid_end == next ? replacement : utf8::next(next, valid_end);
  text.remove_prefix(std::max<std::size_t>(next - longest.data(), 1));
  return code;
}

std::size_t next_character(std::string_view text, std::size_t at) {
  std::string_view rest = text.substr(at);
  if (rest.empty()) {
    return at;
  }
  if (take_code_point(rest) == '\n') {
    return at + 1;
  }
  for (bool joins = false; !rest.empty();) {
    std::string_view after = rest;
    const char32_t code = take_code_point(after);
    const bool is_joined = joins && category_of(code) == HB_UNICODE_GENERAL_CATEGORY_OTHER_LETTER;
    if (!is_attached(code) && !is_joined) {
      break;
    }
    joins = joins_next_letter(code) || (joins && code == zero_width_joiner);
    rest = after;
  }
  return text.size() - rest.size();
}

std::string_view first_bytes(std::string_view text, std::size_t most) {
  if (text.size() <= most) {
    return text;
  }
  std::size_t end = 0;
  for (std::size_t next = 0; next <= most; next = next_character(text, next)) {
    end = next;
  }
  return text.substr(0, end);
}

std::size_t previous_character(std::string_view text, std::size_t at) {
  return at == 0 ? 0 : first_bytes(text, at - 1).size();
}

std::size_t previous_code_point(std::string_view text, std::size_t at) {
  std::size_t start = previous_character(text, at);
  for (std::string_view rest = text.substr(start, at - start); !rest.empty();
       take_code_point(rest)) {
    start = at - rest.size();
  }
  return start;
}

}  // namespace bagh::viewer
