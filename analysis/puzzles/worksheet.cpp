#include "analysis/puzzles/worksheet.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "analysis/answers/json.hpp"
#include "analysis/diagrams/diagram.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/notation/notation.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

constexpr std::size_t puzzles_to_a_sheet = 4;
constexpr std::string_view worksheet_start = "<!DOCTYPE html>";
constexpr std::string_view worksheet_json_start = "<pre id=\"bagh-puzzles\" hidden>\n";

// A sheet must fit the width of A4 and the height of Letter: 186 by 255 mm within the margins.
constexpr std::string_view worksheet_style = R"(@page { margin: 12mm }
body { max-width: 186mm; margin: 0 auto; font: 11pt/1.3 sans-serif; color: #000; background: #fff }
section + section { break-before: page }
header { display: flex; gap: 6mm; align-items: baseline; margin-bottom: 4mm }
h1 { flex: 1; margin: 0; font-size: 15pt; overflow-wrap: anywhere }
h2 { margin: 0; font-size: 11pt }
p { margin: 0 }
.puzzles { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 5mm 6mm }
article, li { break-inside: avoid }
svg { display: block; width: 100%; height: 88mm }
svg > rect { fill: none }
svg text { fill: #000; font-size: 16px }
footer { margin-top: 4mm; font-size: 9pt }
.blank { padding-top: 3mm; border-bottom: 0.2mm solid #777; color: #444 }
header .blank { width: 60mm }
ol { padding-left: 12mm }
li { margin-bottom: 2.5mm }
li span { white-space: nowrap }
@media screen { section { margin: 12mm 4mm } }
)";

/// Each character that means something in HTML is put in that form, which has its code.
std::string without_markup(std::string_view text, fmt::format_string<int> form) {
  std::string plain;
  for (const char c : text) {
    plain += c == '<' || c == '>' || c == '&' ? fmt::format(form, int{c}) : std::string(1, c);
  }
  return plain;
}

std::string as_html(std::string_view text) {
  return without_markup(printable(text), "&#{};");
}

std::string worksheet_puzzle(const Game& game, const Puzzle& puzzle, std::size_t number) {
  return fmt::format(
      "<article>\n<h2>{}. {}</h2>\n<p>{}. {} in the shed, {} killed of {}.</p>\n{}"
      "<p class=\"blank\">Answer</p>\n</article>\n",
      number, task_of(puzzle), capitalised(name_of(puzzle.difficulty())), puzzle.position.shed,
      puzzle.position.killed, game.captures_to_win(), draw_diagram(game, puzzle.position));
}

std::string worksheet_answer(const Game& game, const Puzzle& puzzle) {
  std::string line;
  for (const Move move : puzzle.solution) {
    const std::string name = as_html(format_move(game, move));
    line += line.empty() ? "<b>" + name + "</b>" : " <span>" + name + "</span>";
  }
  return fmt::format("<li>{} ({})</li>\n", line,
                     puzzle.goal == Goal::win ? "wins" : "holds the draw");
}

std::string worksheet_footer(const Game& game) {
  return fmt::format(
      "A ply is one move by one side. Just one first move is right. Write it as {}A1B1.{}{}",
      game.start().shed > 0 ? "C3 for a goat from the shed, or as " : "",
      game.has_piles() ? " A number is the height of a pile of goats." : "",
      game.kills_compulsory() ? " The tigers must kill when they can." : "");
}

}  // namespace

std::string format_worksheet(const Game& game, std::span<const Puzzle> puzzles) {
  const std::string title = as_html(title_of(game));
  std::string html = fmt::format(
      "{}\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width\">\n<title>Puzzles: {}</title>\n"
      "<style>\n{}</style>\n</head>\n<body>\n",
      worksheet_start, title, worksheet_style);
  for (std::size_t first = 0; first < puzzles.size(); first += puzzles_to_a_sheet) {
    html += fmt::format(
        "<section>\n<header><h1>Puzzles: {}</h1><p class=\"blank\">Name</p></header>\n"
        "<div class=\"puzzles\">\n",
        title);
    for (std::size_t i = first; i < std::min(first + puzzles_to_a_sheet, puzzles.size()); ++i) {
      html += worksheet_puzzle(game, puzzles[i], i + 1);
    }
    html += fmt::format("</div>\n<footer>{}</footer>\n</section>\n", worksheet_footer(game));
  }
  html += fmt::format(
      "<section id=\"answers\">\n<header><h1>Answers: {}</h1></header>\n"
      "<p>The first move is the answer, and best play follows it. "
      "A killed goat's point is in brackets.</p>\n<ol>\n",
      title);
  std::string json;
  for (const Puzzle& puzzle : puzzles) {
    html += worksheet_answer(game, puzzle);
    json += without_markup(json_line(PuzzleAnswer{game, puzzle}), "\\u{:04x}");
  }
  return fmt::format("{}</ol>\n</section>\n{}{}</pre>\n</body>\n</html>\n", html,
                     worksheet_json_start, json);
}

std::string_view json_in_worksheet(std::string_view text) {
  const std::size_t start = text.find(worksheet_json_start);
  if (!text.starts_with(worksheet_start) || start == std::string_view::npos) {
    return {};
  }
  text.remove_prefix(start + worksheet_json_start.size());
  return text.substr(0, text.find('<'));
}

}  // namespace bagh
