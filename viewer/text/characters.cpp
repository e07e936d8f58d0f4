#include "viewer/text/characters.hpp"

#include <algorithm>
#include <vector>

#include <pango/pango.h>

namespace bagh::viewer {
namespace {

/// Pango 1.50 would put a caret after a virama, inside the conjunct. Tamil's makes none.
bool is_conjunct(gunichar first, gunichar second) {
  constexpr int virama_class = 9;
  return g_unichar_combining_class(first) == virama_class && g_unichar_isalpha(second) != 0 &&
         g_unichar_get_script(first) != G_UNICODE_SCRIPT_TAMIL;
}

/// In order, with both ends of the text.
std::vector<std::size_t> caret_places(std::string_view bytes) {
  const std::string text = as_valid_utf8(bytes);
  std::vector<PangoLogAttr> breaks(g_utf8_strlen(text.c_str(), -1) + 1);
  pango_get_log_attrs(text.c_str(), -1, -1, nullptr, breaks.data(),
                      static_cast<int>(breaks.size()));
  std::vector<std::size_t> places{0};
  const char* at = text.c_str();
  for (std::size_t i = 1; i < breaks.size(); ++i) {
    const gunichar before = g_utf8_get_char(at);
    at = g_utf8_find_next_char(at, nullptr);
    if (breaks[i].is_cursor_position != 0 && !is_conjunct(before, g_utf8_get_char(at))) {
      places.push_back(at - text.c_str());
    }
  }
  return places;
}

}  // namespace

std::string as_valid_utf8(std::string_view text) {
  std::string valid(text);
  for (const char* at = valid.c_str();
       g_utf8_validate_len(at, valid.c_str() + valid.size() - at, &at) == 0;) {
    valid[at - valid.c_str()] = '?';
  }
  return valid;
}

std::size_t next_character(std::string_view text, std::size_t at) {
  const std::vector<std::size_t> places = caret_places(text);
  return at < text.size() ? *std::ranges::upper_bound(places, at) : at;
}

std::size_t previous_character(std::string_view text, std::size_t at) {
  const std::vector<std::size_t> places = caret_places(text);
  return at > 0 ? *(std::ranges::lower_bound(places, at) - 1) : at;
}

std::size_t previous_code_point(std::string_view text, std::size_t at) {
  const std::string valid = as_valid_utf8(text);
  return at > 0 ? g_utf8_prev_char(valid.c_str() + at) - valid.c_str() : at;
}

}  // namespace bagh::viewer
