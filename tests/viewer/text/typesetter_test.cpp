#include "viewer/text/typesetter.hpp"

#include <string>

#include "support/catch.hpp"
#include "viewer/text/characters.hpp"
#include "viewer/ui/line_breaks.hpp"

namespace bagh::viewer {

TEST_CASE("Consonants join into conjuncts in each script, also between Latin words") {
  // A zero-width non-joiner keeps the two apart, which is how they look if nothing shapes them.
  const auto [first, second] = GENERATE(table<std::string, std::string>(
      {{"क्", "ष"}, {"ক্", "ক"}, {"କ୍", "କ"}, {"ਪ੍", "ਰ"}, {"ஸ்", "ரீ"}, {"ಕ್", "ಕ"}}));
  const Typesetter typesetter;
  const Type type{40};
  if (typesetter.set(second, type).ink == typesetter.set("\U0010FFFD", type).ink) {
    SKIP("this test needs fonts for the scripts of India, such as fonts-noto-core");
  }
  const int joined = typesetter.width_of("C3 " + first + second + " B2", type);
  const int apart = typesetter.width_of("C3 " + first + "\u200C" + second + " B2", type);
  CHECK(joined < apart - 3);
  CHECK(typesetter.set("C3 " + first + second + " B2", type).width == joined);
}

TEST_CASE("A conjunct with its vowel sign is one character, and a stray byte is another") {
  const std::string text = "aक्षि\xff";
  CHECK(next_character(text, 1) == 13);
  CHECK(previous_character(text, 14) == 13);
  CHECK(previous_character(text, 13) == 1);
  CHECK(previous_code_point(text, 13) == 10);
  CHECK(shortened(text, [](std::string_view line) { return line.size() <= 15; }) == "a…");
}

TEST_CASE("A line breaks at a space or a newline, but never between a move and its number") {
  const std::string text = keep_moves_whole("Play 12. C3\nor A1. B2 9... A1B1");
  const auto lines = break_lines(text, [](std::string_view line) { return line.size() <= 10; });
  CHECK(lines ==
        std::vector<std::string_view>{"Play", "12.\u00A0C3", "or A1. B2", "9...\u00A0A1B1"});
}

}  // namespace bagh::viewer
