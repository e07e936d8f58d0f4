#include <regex>

#include "support/catch.hpp"
#include "support/solving.hpp"
#include "viewer/desk.hpp"

namespace bagh::viewer {
namespace {

TEST_CASE("The window follows the desktop until a language is chosen, and remembers the choice") {
  const Desk desk;
  {
    Robot robot = desk.open("len-choa");
    robot.window().app().use_desktop_language("hi");
    robot.settle();
    CHECK(robot.text_in("language.name") == "हिन्दी");
    robot.click("language.name");
    robot.click("नेपाली");
    CHECK(robot.text_in("home.games") == "तपाईंका खेल");
  }
  Robot robot = desk.open("len-choa");
  CHECK(robot.text_in("language.name") == "नेपाली");
  robot.click("language.name");
  robot.click("language.desktop");
  CHECK(robot.text_in("home.games") == "Your games");
}

TEST_CASE("In every language each screen fits, and has no English and no gap left unfilled") {
  const Desk desk;
  const Game game = built_in_game("len-choa");
  solve_into(game, desk.paths.databases);
  const std::string tag = GENERATE(from_range(language_tags()));
  Robot robot = desk.open(game, GENERATE(least_canvas, tall_window));
  robot.window().app().use_desktop_language(tag);
  robot.settle();

  // Pictures are described to the Robot alone, as "goat on A1".
  const std::regex pictured(R"(.*( on|move to|banned|target) [A-Z]\d+)");
  const std::regex stray(tag == "en" ? "[{}]" : "[{}]|[a-z]{4}");
  const auto look_after = [&](std::initializer_list<const char*> clicks) {
    for (const char* const name : clicks) {
      CAPTURE(tag, name);
      robot.click(name);
      robot.send(PointerMove{});
      CHECK_THAT(robot.flaws(), Catch::Equals(""));
      const std::string words = std::regex_replace(robot.text(), pictured, "");
      CAPTURE(words);
      CHECK_FALSE(std::regex_search(std::regex_replace(words, std::regex("Enter"), ""), stray));
    }
  };
  look_after({"home.rules",    "button.close",         "home.level",      "button.cancel",
              "home.game",     "catalog.change-rules", "button.cancel",   "button.cancel",
              "home.openings", "button.back",          "home.puzzles",    "button.menu",
              "home.practice", "practice.from-start",  "button.back",     "home.goat",
              "play.hint",     "play.resign",          "play.resign-yes", "button.review",
              "explore.moves", "explore.notes",        "notes.names",     "button.done",
              "tools.edit",    "button.cancel",        "button.back",     "button.menu",
              "home.games",    "studies.tab",          "score.tab"});
}

}  // namespace
}  // namespace bagh::viewer
