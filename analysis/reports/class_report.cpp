#include "analysis/reports/class_report.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "analysis/diagrams/diagram.hpp"
#include "analysis/diagrams/html.hpp"
#include "analysis/review/story_words.hpp"
#include "analysis/review/summary.hpp"
#include "analysis/words/game_words.hpp"
#include "engine/notation/notation.hpp"
#include "engine/records/movetext.hpp"

namespace bagh {
namespace {

constexpr std::string_view report_style = R"(@page { margin: 12mm }
body { max-width: 186mm; margin: 0 auto; font: 10pt/1.35 sans-serif; color: #000; background: #fff }
h1 { font-size: 16pt }
h2 { margin: 0; font-size: 12pt }
h1, h2, td, p { overflow-wrap: anywhere }
p { margin: 1mm 0 }
table { width: 100%; border-collapse: collapse }
th, td { padding: 1mm 2mm; border-bottom: 0.2mm solid #999; text-align: right }
th:nth-child(2), td:nth-child(2) { text-align: left }
section { margin-top: 8mm }
header, figure { break-inside: avoid }
.graph { display: block; width: 100%; font-size: 11px }
.turns { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 4mm }
figure { margin: 0; font-size: 9pt }
figure svg { display: block; width: 100%; height: auto }
figure svg > rect { fill: none }
small { color: #333 }
@media screen { body { padding: 4mm } }
)";

/// The forced kills after each move, over the kills that are made. A blunder has a mark.
std::string svg_graph(const Record& record, const Review& review) {
  constexpr double left = 24;
  constexpr double width = 676;
  constexpr double height = 90;
  constexpr double top = 14;
  const Game& game = record.game;
  const double step = width / static_cast<double>(review.moves.size() + 1);
  const auto y_of = [&](double level) { return top + (1 - level) * height; };
  std::string forced = fmt::format("M{} {}", left, y_of(0));
  std::string killed = forced;
  std::string marks;
  const auto add_bar = [&](const Position& position, Value value) {
    const GraphPoint point = graph_point(game, position, value);
    forced += fmt::format("V{:.1f}h{:.2f}", y_of(point.forced), step);
    killed += fmt::format("V{:.1f}h{:.2f}", y_of(point.killed), step);
  };
  add_bar(record.start(), review.start);
  for (const ReviewedMove& move : review.moves) {
    add_bar(record.moves[move.node].position, move.value);
    if (move.verdict == Verdict::blunder) {
      marks += fmt::format(R"(<text x="{:.1f}" y="10">??</text>)", left + (move.index + 1) * step);
    }
  }
  const int kills_apart = (game.captures_to_win() + 4) / 5;
  for (int kills = 0; kills <= game.captures_to_win(); kills += kills_apart) {
    marks += fmt::format(
        R"(<path d="M{0} {1:.1f}h{2}" stroke="#000" stroke-opacity="0.2"/><text x="10" y="{3:.1f}">{4}</text>)",
        left, y_of((kills + 1.0) / (game.captures_to_win() + 1)), width,
        y_of((kills + 1.0) / (game.captures_to_win() + 1)) + 4, kills);
  }
  return fmt::format(
      R"(<svg class="graph" viewBox="0 0 700 106" text-anchor="middle"><path d="{0}V{2}Z" fill="#f3c27d" stroke="#000"/><path d="{1}V{2}Z" fill="#b3480e"/>{3}</svg>)",
      forced, killed, y_of(0), marks);
}

}  // namespace

std::string ClassReport::text(const Message& words) const {
  return as_html(language_, words);
}

void ClassReport::add(std::int64_t number, const Record& record, const Review& review,
                      const Stories& stories) {
  const auto name = [&](Side side) {
    const std::string player = player_in(record, side);
    return player.empty() ? words_for(side)
                          : say("report.player", {{"name", player}, {"side", name_of(side)}});
  };
  const std::optional<std::string> title = record.tag("Title");
  games_ += fmt::format(
      "<section>\n<header><h2>{}. {}</h2>\n<p>{}</p>\n", number,
      text(say("report.pairing", {{"goats", name(Side::goats)}, {"tigers", name(Side::tigers)}})),
      text(listed({title.value_or(""), title_of(record.game, record.repetition),
                   review.result ? words_for(Value{*review.result}) : progress_of(record)})));
  if (!review.moves.empty()) {
    games_ += svg_graph(record, review) + "\n";
  }
  std::string turns;
  for (const Remark& remark :
       review.moves.empty() ? std::vector<Remark>() : summary_of(record, review)) {
    if (!remark.node) {
      games_ += fmt::format("<p>{}</p>\n", text(remark.words));
      continue;
    }
    const ReviewedMove& move = *std::ranges::find(review.moves, *remark.node, &ReviewedMove::node);
    const std::optional<Story>& story = stories.at(move.index);
    std::vector<DrawnMove> drawn{{move.move, true}};
    Message why;
    if (story) {
      const Move better = story->better.moves.front();
      drawn.push_back({better});
      why = sentences(
          {story->cause.theme == Theme::later ? hint_at(record.game, story->cause)
                                              : words_for(record.game, story->cause),
           story->cause.is_missed && story->cause.theme != Theme::later
               ? Message()
               : say("review.was-better", {{"moves", format_move(record.game, better)}})});
    }
    turns += fmt::format("<figure>{}<figcaption><b>{}</b> {}</figcaption></figure>\n",
                         draw_position(record.game, move.before, {}, {}, drawn), text(remark.words),
                         text(why));
  }
  games_ += fmt::format("</header>\n<div class=\"turns\">\n{}</div>\n</section>\n", turns);
}

void ClassReport::add_failure(const std::string& why) {
  games_ +=
      fmt::format("<section><p>{}</p></section>\n", text(say("report.failed", {{"why", why}})));
}

std::string ClassReport::standings(const ReviewTotals& totals) const {
  if (totals.players.empty()) {
    return "";
  }
  std::string table = "<table>\n<tr><th></th>";
  for (const std::string_view column :
       {"report.name", "report.points", "report.games", "report.won", "report.drawn", "report.lost",
        "report.accuracy", "report.blunders", "report.concessions"}) {
    table += fmt::format("<th>{}</th>", text(say(column)));
  }
  for (int place = 1; const PlayerTotals& player : totals.standings()) {
    const std::optional<double> accuracy = player.moves.accuracy();
    const std::optional<int> concessions = player.moves.concessions;
    table += fmt::format(
        "</tr>\n<tr><td>{}</td><td>{}</td><td>{}</td><td>{}</td><td>{}</td><td>{}</td><td>{}</td>"
        "<td>{}</td><td>{}</td><td>{}</td>",
        place++, text(player.name), player.points(), player.games, player.wins, player.draws,
        player.losses, accuracy ? fmt::format("{}%", std::floor(*accuracy * 100 + 1e-9)) : "",
        player.moves.blunders, concessions ? std::to_string(*concessions) : "");
  }
  return table + "</tr>\n</table>\n";
}

std::string ClassReport::html(const ReviewTotals& totals) const {
  const std::string title = text(say("report.title", {{"count", totals.games()}}));
  return fmt::format("{}<h1>{}</h1>\n<p>{}</p>\n{}<p><small>{}</small></p>\n{}</body>\n</html>\n",
                     html_head(language_, title, report_style), title,
                     text(say("report.results", {{"tigers", totals.tigers_won},
                                                 {"goats", totals.goats_won},
                                                 {"drawn", totals.drawn},
                                                 {"unfinished", totals.unfinished}})),
                     standings(totals),
                     text(sentences({say("report.legend"), say("review.legend")})), games_);
}

}  // namespace bagh
