#include "analysis/diagrams/diagram.hpp"

#include "analysis/puzzles/worksheet.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/notation.hpp"
#include "engine/rules/moves.hpp"
#include "support/catch.hpp"
#include "support/drawn_everywhere.hpp"
#include "support/words.hpp"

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
    CHECK(occurrences_in(svg, "\"#goat\"") == position.goats.size());
    CHECK(occurrences_in(svg, ">=<") == std::ssize(moves));
    for (const Point point : game.board().points()) {
      CHECK(occurrences_in(svg, ">" + game.board().name(point) + "<") == 1);
    }
    CHECK_THAT(svg, has(R"(>&#60;b&#62;&#38;\x01\xff<)"));
  }
}

TEST_CASE("A diagram and a worksheet give each pile its height, and its game no shed") {
  const Game game = built_in_game("sher-bakar-piles");
  const Position position = parse_position(game, "XXTXX/X[5]X[5]X/XXXXX/XGX[2]X/XXTXX g @0 c6");
  const std::vector<Puzzle> puzzles{{position, Goal::win, {legal_moves(game, position).front()}}};
  for (const std::string& picture :
       {draw_diagram(game, position), format_worksheet(game, puzzles, english())}) {
    CHECK(occurrences_in(picture, "class=\"pile\"") == 3);
    CHECK(occurrences_in(picture, ">5</text>") == 2);
    CHECK(occurrences_in(picture, ">2</text>") == 1);
    CHECK_THAT(picture, has("13 on the board, 6 killed") && !has("in the shed"));
  }
  const Game plain = built_in_game("bagh-chal");
  CHECK_THAT(draw_diagram(plain, plain.start()), has("20 in the shed, 0 killed"));
}

}  // namespace
}  // namespace bagh
