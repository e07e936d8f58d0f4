#include "analysis/diagrams/diagram.hpp"

#include "engine/notation/catalog.hpp"
#include "engine/rules/moves.hpp"
#include "support/catch.hpp"
#include "support/drawn_everywhere.hpp"

namespace bagh {
namespace {

int occurrences_in(const std::string& text, const std::string& part) {
  int count = 0;
  for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) {
    ++count;
  }
  return count;
}

TEST_CASE("A diagram shows each piece, point and move, and users' text stays text") {
  for (const CatalogEntry& entry : catalog()) {
    const Game game = built_in_game(entry.name);
    const Position position = after(game, game.start(), legal_moves(game, game.start()).front());
    const std::vector<RatedMove> moves = rate_moves(DrawnEverywhere(game), position);
    const std::string svg = draw_diagram(game, position, moves, "<b>&\x01\xff");
    CHECK(occurrences_in(svg, "\"#tiger\"") == game.tigers());
    CHECK(occurrences_in(svg, "\"#goat\"") == 1);
    CHECK(occurrences_in(svg, ">=<") == std::ssize(moves));
    for (const Point point : game.board().points()) {
      CHECK(occurrences_in(svg, ">" + game.board().name(point) + "<") == 1);
    }
    CHECK_THAT(svg, has(R"(>&#60;b&#62;&#38;\x01\xff<)"));
  }
}

}  // namespace
}  // namespace bagh
