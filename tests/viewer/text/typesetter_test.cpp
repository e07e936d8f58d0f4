#include "viewer/text/typesetter.hpp"

#include <algorithm>
#include <string>

#include "viewer/desk.hpp"
#include "viewer/text/characters.hpp"

namespace bagh::viewer {
namespace {

constexpr Type large_type{40};

struct IndianType {
  IndianType() {
    // The box that stands for a missing letter is as wide as any other.
    if (setter.width_of("र", large_type) == setter.width_of("ख", large_type)) {
      SKIP("this test needs fonts for the scripts of India, such as fonts-noto-core");
    }
  }

  Typesetter setter;
};

/// The lowest row with solid ink in the last few columns, counted from the baseline.
int foot_of_last_letter(const Ink& ink) {
  int foot = ink.top;
  for (int pixel = 0; pixel < ink.width * ink.height; ++pixel) {
    if (pixel % ink.width > ink.width - 12 && ink.rgba.at(4 * pixel + 3) > 127) {
      foot = ink.top + pixel / ink.width;
    }
  }
  return foot;
}

int weight_of(const Ink& ink) {
  int weight = 0;
  for (std::size_t alpha = 3; alpha < ink.rgba.size(); alpha += 4) {
    weight += ink.rgba[alpha];
  }
  return weight;
}

TEST_CASE_METHOD(IndianType,
                 "Consonants join into conjuncts in each script, also between Latin words") {
  // A zero-width non-joiner keeps the two apart, which is how they look if nothing shapes them.
  const auto [first, second] = GENERATE(table<std::string, std::string>(
      {{"क्", "ष"}, {"ক্", "ক"}, {"କ୍", "କ"}, {"ਪ੍", "ਰ"}, {"ஸ்", "ரீ"}, {"ಕ್", "ಕ"}}));
  const double joined = setter.width_of("C3 " + first + second + " B2", large_type);
  const double apart = setter.width_of("C3 " + first + "\u200C" + second + " B2", large_type);
  CHECK(joined < apart - 3);
}

TEST_CASE_METHOD(IndianType, "A Latin letter stands on the baseline, whatever script comes first") {
  const std::string before = GENERATE("", "बाघ ", "বাঘ ", "ਬਾਘ ", "புலி ");
  CHECK(foot_of_last_letter(setter.ink_of(before + "H", large_type)) == -1);
}

TEST_CASE_METHOD(IndianType, "Devanagari can be bold, and has the forms of its language") {
  CHECK(weight_of(setter.ink_of("बाघ", {40, true})) > 1.2 * weight_of(setter.ink_of("बाघ", {40})));
  setter.set_language("hi");
  const Ink hindi = setter.ink_of("झ५८", large_type);
  setter.set_language("ne");
  CHECK((setter.ink_of("झ५८", large_type).rgba != hindi.rgba));
}

TEST_CASE("A conjunct with its vowel sign is one character, and a stray byte is another") {
  const std::string text = "aक्षि\xff";
  CHECK(next_character(text, 1) == 13);
  CHECK(previous_character(text, 14) == 13);
  CHECK(previous_character(text, 13) == 1);
  CHECK(previous_code_point(text, 13) == 10);
  CHECK(next_character("க்க", 0) == 6);
}

TEST_CASE("A click finds the nearest place between characters, never one inside a conjunct") {
  const Typesetter setter;
  const std::string line = "aक्षिb";
  std::vector<std::size_t> places;
  for (int x = -10; x < setter.width_of(line, large_type) + 10; ++x) {
    places.push_back(setter.place_at(line, large_type, x));
  }
  places.erase(std::ranges::unique(places).begin(), places.end());
  CHECK(places == std::vector<std::size_t>{0, 1, 13, 14});
}

TEST_CASE("A line breaks at a space or a newline, in any script, and a long word where it must") {
  const Typesetter setter;
  const double width = setter.width_of("बाघ C3 मारता", large_type) + 1;
  CHECK(setter.lines_of("बाघ C3 मारता है।\n\n\xff<b>", large_type, width) ==
        std::vector<std::string_view>{"बाघ C3 मारता", "है।", "", "\xff<b>"});
  CHECK(setter.lines_of("HHHHH", large_type, setter.width_of("HHH", large_type) + 1) ==
        std::vector<std::string_view>{"HHH", "HH"});
}

TEST_CASE("A paragraph never parts a move from its number, though a sentence may end in a point") {
  const Desk desk;
  Robot robot = desk.open("len-choa");
  const Ui& ui = robot.window().ui();
  const auto lines_with = [&](const std::string& word) {
    const double width = ui.width_of("HHH " + word, Font::body) + 2;
    return ui.height_of("HHH " + word + " C3 HHH", Font::body, width) / line_height(Font::body);
  };
  CHECK(lines_with("12.") == 3);
  CHECK(lines_with("9...") == 3);
  CHECK(lines_with("A1.") == 2);
}

TEST_CASE("A line that lacks room ends in an ellipsis, and markup is only text") {
  const Typesetter setter;
  const double room = setter.width_of("HHH…", large_type) + 2;
  CHECK(std::abs(setter.ink_of("HHHHHHHH", large_type, room).width -
                 setter.ink_of("HHH…", large_type).width) <= 2);
  CHECK(setter.width_of("<b>H</b>", large_type) > 4 * setter.width_of("H", large_type));
}

}  // namespace
}  // namespace bagh::viewer
