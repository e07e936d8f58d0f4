#include "analysis/puzzles/worksheet.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "analysis/diagrams/diagram.hpp"
#include "analysis/diagrams/html.hpp"
#include "analysis/words/game_words.hpp"
#include "engine/notation/notation.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

constexpr std::size_t puzzles_to_a_sheet = 4;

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

class Sheets {
 public:
  Sheets(const Game& game, const Language& language) : game_(game), language_(language) {}

  std::string html(const Message& words) const { return as_html(language_, words); }

  std::string title(std::string_view key) const {
    return html(say(key, {{"game", title_of(game_)}}));
  }

  std::string question(const Puzzle& puzzle, std::size_t number) const {
    const Message state = sentences({sentence(words_for(puzzle.difficulty())),
                                     sentence(goats_in_play(game_, puzzle.position))});
    return fmt::format(
        "<article>\n<h2>{}. {}</h2>\n<p>{}</p>\n{}<p class=\"blank\">{}</p>\n</article>\n", number,
        html(task_of(puzzle)), html(state), draw_position(game_, puzzle.position),
        html(say("worksheet.answer")));
  }

  std::string answer(const Puzzle& puzzle) const {
    std::string line;
    for (const Move move : puzzle.solution) {
      const std::string name = html(format_move(game_, move));
      line += line.empty() ? "<b>" + name + "</b>" : " <span>" + name + "</span>";
    }
    const Message note = sentences(
        {say("puzzle.done",
             {{"goal", name_of(puzzle.goal)}, {"side", name_of(puzzle.position.to_move)}}),
         puzzle.also_right.empty()
             ? Message()
             : say("worksheet.also", {{"moves", format_moves(game_, puzzle.also_right)}}),
         puzzle.played.empty() ? Message() : say("worksheet.played", {{"move", puzzle.played}})});
    return fmt::format("<li>{}<br>{}</li>\n", line, html(note));
  }

  std::string footer() const {
    return html(
        sentences({say("worksheet.footer", {{"shed", game_.start().shed > 0}}),
                   game_.has_piles() ? say("rules.piles") : Message(),
                   game_.kills_compulsory() ? say("rules.killing-compulsory") : Message()}));
  }

 private:
  const Game& game_;
  const Language& language_;
};

}  // namespace

std::string format_worksheet(const Game& game, std::span<const Puzzle> puzzles,
                             const Language& language) {
  const Sheets sheets(game, language);
  const std::string title = sheets.title("worksheet.puzzles");
  std::string html = html_head(language, title, worksheet_style);
  for (std::size_t first = 0; first < puzzles.size(); first += puzzles_to_a_sheet) {
    html += fmt::format(
        "<section>\n<header><h1>{}</h1><p class=\"blank\">{}</p></header>\n"
        "<div class=\"puzzles\">\n",
        title, sheets.html(say("worksheet.name")));
    for (std::size_t i = first; i < std::min(first + puzzles_to_a_sheet, puzzles.size()); ++i) {
      html += sheets.question(puzzles[i], i + 1);
    }
    html += fmt::format("</div>\n<footer>{}</footer>\n</section>\n", sheets.footer());
  }
  html += fmt::format("<section id=\"answers\">\n<header><h1>{}</h1></header>\n<p>{}</p>\n<ol>\n",
                      sheets.title("worksheet.answers"), sheets.html(say("worksheet.key")));
  std::string json;
  for (const Puzzle& puzzle : puzzles) {
    html += sheets.answer(puzzle);
    json += without_markup(json_of(game, puzzle).line(), "\\u{:04x}");
  }
  return fmt::format("{}</ol>\n</section>\n{}{}</pre>\n</body>\n</html>\n", html,
                     worksheet_json_start, json);
}

std::string_view json_in_worksheet(std::string_view text) {
  const std::size_t start = text.find(worksheet_json_start);
  if (!text.starts_with(html_start) || start == std::string_view::npos) {
    return {};
  }
  text.remove_prefix(start + worksheet_json_start.size());
  return text.substr(0, text.find('<'));
}

}  // namespace bagh
