#include "analysis/diagrams/diagram.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <vector>

#include <fmt/format.h>

#include "analysis/diagrams/board_geometry.hpp"
#include "engine/notation/notation.hpp"
#include "engine/rules/moves.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

/// The closest points are this far apart: the first if the board then fits `board_span` from corner
/// to corner, and never less than the second. Every other size is chosen to fit that.
constexpr double wide_spacing = 110;
constexpr double narrow_spacing = 92;
constexpr double board_span = 900;
constexpr double page_margin = 64;
constexpr double piece_radius = 27;
constexpr double label_reach = 45;
constexpr double caption_height = 26;

// The pieces differ in outline as well as in colour, so that they survive a grey print.
constexpr std::string_view tiger_shape =
    R"(<g stroke="#3b2410" stroke-width="2" stroke-linecap="round" fill="#ef8f24">)"
    R"(<circle cx="-17" cy="-18" r="8"/><circle cx="17" cy="-18" r="8"/><circle r="24"/>)"
    R"(<ellipse cy="11" rx="11" ry="9" fill="#fff6e5" stroke="none"/>)"
    R"(<path d="M0-23v9M-8-22l2 6M8-22l-2 6M-23-1l8 2M23-1l-8 2M-22 8l7-1M22 8l-7-1" )"
    R"(stroke-width="3"/><path d="M-4 5h8l-4 5zM0 10v4" fill="#3b2410"/>)"
    R"(<circle cx="-9" cy="-5" r="2" fill="#3b2410"/><circle cx="9" cy="-5" r="2" fill="#3b2410"/>)"
    R"(</g>)";
constexpr std::string_view goat_shape =
    R"(<g stroke="#33404d" stroke-width="2" stroke-linejoin="round" fill="#ffffff">)"
    R"(<path d="M-10-13Q-12-24-20-27Q-5-27-3-15zM10-13Q12-24 20-27Q5-27 3-15z" fill="#9aa7b3"/>)"
    R"(<path d="M-11-11Q-24-11-25-1Q-16 0-11-4zM11-11Q24-11 25-1Q16 0 11-4zM-4 17L0 27L4 17z"/>)"
    R"(<path d="M-13-8Q-12-17 0-17Q12-17 13-8Q12 6 7 16Q0 22-7 16Q-12 6-13-8z"/>)"
    R"(<path d="M-3 12h6l-3 3z" fill="#33404d"/>)"
    R"(<circle cx="-6" cy="-4" r="1.2" fill="#33404d"/>)"
    R"(<circle cx="6" cy="-4" r="1.2" fill="#33404d"/></g>)";

std::string as_xml(std::string_view text) {
  std::string escaped;
  for (const char c : printable(text)) {
    const bool is_markup = c == '<' || c == '>' || c == '&' || c == '"' || c == '\'';
    escaped += is_markup ? fmt::format("&#{};", static_cast<int>(c)) : std::string(1, c);
  }
  return escaped;
}

/// Each point's spot, with the board's top left corner at the origin.
std::vector<Spot> lay_out_page(const Board& board) {
  std::vector<Spot> spots = roomy_places(board);
  double span = 0;
  for (const Spot a : spots) {
    for (const Spot b : spots) {
      span = std::max(span, std::abs(a - b));
    }
  }
  // Two points that all but touch must not shrink the rest to specks.
  const double closest = std::max(closest_distance(spots), span / 20);
  const double scale =
      std::clamp(board_span / span, narrow_spacing / closest, wide_spacing / closest);
  for (Spot& spot : spots) {
    spot *= scale;
  }
  return spots;
}

std::string svg_text(Spot at, int size, std::string_view colour, std::string_view text) {
  return fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" font-size=\"{}\" fill=\"{}\">{}</text>\n",
                     at.real(), at.imag() + size * 0.35, size, colour, as_xml(text));
}

std::string svg_line(Spot from, Spot to, std::string_view colour, int width) {
  return fmt::format(
      "<path d=\"M{:.1f} {:.1f}L{:.1f} {:.1f}\" stroke=\"{}\" stroke-width=\"{}\"/>\n", from.real(),
      from.imag(), to.real(), to.imag(), colour, width);
}

std::string svg_board(const Board& board, const std::vector<Spot>& spots) {
  std::string svg;
  for (const Point from : board.points()) {
    const Spot spot = spots[index_of(from)];
    for (const Point to : board.steps(from) & PointSet::first(index_of(from))) {
      svg += svg_line(spot, spots[index_of(to)], "#8a6b45", 2);
    }
    svg += fmt::format("<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"5\" fill=\"#8a6b45\"/>\n",
                       spot.real(), spot.imag());
    svg += svg_text(label_spot(board, spots, from, label_reach, piece_radius), 13, "#7a5f3e",
                    board.name(from));
  }
  return svg;
}

std::string svg_pieces(PointSet points, std::string_view shape, const std::vector<Spot>& spots) {
  std::string svg;
  for (const Point point : points) {
    const Spot spot = spots[index_of(point)];
    svg += fmt::format("<use xlink:href=\"#{}\" x=\"{:.1f}\" y=\"{:.1f}\"/>\n", shape, spot.real(),
                       spot.imag());
  }
  return svg;
}

/// A stack of counters, with a goat and the height on the top one. The number is dark on white, and
/// sized by a style of its own, so that a worksheet's style for text leaves it readable.
std::string svg_pile(Spot at, int height) {
  constexpr int most_counters = 5;
  constexpr double thickness = 3.5;
  const int counters = std::min(height, most_counters);
  const double top = -thickness * (counters - 1) / 2;
  std::string svg = fmt::format("<g class=\"pile\" transform=\"translate({:.1f} {:.1f})\">\n",
                                at.real(), at.imag() + top);
  for (int below = counters - 1; below >= 0; --below) {
    svg += fmt::format(
        "<circle cy=\"{:.1f}\" r=\"{}\" fill=\"#ffffff\" stroke=\"#33404d\" "
        "stroke-width=\"1.5\"/>\n",
        thickness * below, piece_radius);
  }
  return svg + fmt::format(
                   "<use xlink:href=\"#goat\" transform=\"translate(0 -12) scale(0.5)\"/>\n"
                   "<text y=\"21\" style=\"font-size:24px;font-weight:bold\" "
                   "fill=\"#1c242c\">{}</text>\n</g>\n",
                   height);
}

/// A placement's value lies on its point, a step's beside the piece, and a kill's past the victim.
std::string svg_value(const RatedMove& rated, Value best, const std::vector<Spot>& spots) {
  const Move move = rated.move;
  const Value value = rated.value;
  Spot at = spots[index_of(move.to)];
  if (!move.is_placement()) {
    const Spot from = spots[index_of(move.is_kill() ? move.victim : move.from)];
    at = from + std::polar(move.is_kill() ? 62.0 : 48.0, std::arg(at - from));
  }
  std::string label = draw_label(value, best);
  std::string_view colour = kills_conceded(best, value) > 0 ? "#8a6500" : "#5d6670";
  if (value.winner != Winner::draw) {
    const bool tigers = value.winner == Winner::tigers;
    label = (tigers ? "T" : "G") + (value.plies ? std::to_string(*value.plies) : "");
    colour = tigers ? "#b3480e" : "#17699c";
  }
  const double width = 12 + 8.0 * static_cast<double>(std::max<std::size_t>(label.size(), 2));
  return fmt::format(
             "<rect x=\"{:.1f}\" y=\"{:.1f}\" width=\"{}\" height=\"22\" rx=\"{}\" fill=\"{}\"/>\n",
             at.real() - width / 2, at.imag() - 11, width, move.is_kill() ? 0 : 11, colour) +
         svg_text(at, 13, "#ffffff", label);
}

/// An arrow, or a ring for a placement. A wrong move's is broken, so that it shows without colour.
std::string svg_move(const DrawnMove& drawn, const std::vector<Spot>& spots) {
  const std::string_view stroke =
      drawn.is_wrong ? R"(stroke="#c0281c" stroke-dasharray="9 7")" : R"(stroke="#17803c")";
  const Spot to = spots[index_of(drawn.move.to)];
  if (drawn.move.is_placement()) {
    return fmt::format(
        "<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"22\" fill=\"none\" stroke-width=\"6\" {}/>\n",
        to.real(), to.imag(), stroke);
  }
  const double angle = std::arg(spots[index_of(drawn.move.from)] - to);
  const auto at = [](Spot spot) { return fmt::format("{:.1f} {:.1f}", spot.real(), spot.imag()); };
  return fmt::format("<path d=\"M{0}L{1}M{2}L{1}L{3}\" fill=\"none\" stroke-width=\"6\" {4}/>\n",
                     at(spots[index_of(drawn.move.from)] - std::polar(28.0, angle)), at(to),
                     at(to + std::polar(22.0, angle - 0.5)), at(to + std::polar(22.0, angle + 0.5)),
                     stroke);
}

std::vector<std::string> caption_lines(const Game& game, const Position& position,
                                       std::span<const RatedMove> moves) {
  const std::optional<Ending> ending = ending_of(game, position);
  const std::string mover = capitalised(name_of(position.to_move));
  std::vector<std::string> lines{fmt::format(
      "{}; {}, {} killed.",
      ending ? "Game over: " + describe(game, *ending) : fmt::format("{} to move", mover),
      count_goats(game, position), position.killed)};
  if (!moves.empty()) {
    lines.front() += " " + describe(moves.front().value) + ".";
    const bool has_distances = std::ranges::all_of(moves, [](const RatedMove& rated) {
      return rated.value.winner == Winner::draw || rated.value.plies;
    });
    lines.push_back(fmt::format("T{0}, G{0}: tigers or goats win{1}.  Square: a kill.",
                                has_distances ? "9" : "", has_distances ? " in 9 plies" : ""));
    const auto draw = std::ranges::find_if(
        moves, [](const RatedMove& rated) { return rated.value.winner == Winner::draw; });
    if (draw != moves.end()) {
      const std::optional<int> kills = draw->value.forced_kills;
      lines.push_back(kills ? fmt::format("={}: {}.", *kills, to_lower(describe(draw->value)))
                            : "=: a draw.");
    }
    if (std::ranges::any_of(moves, [&](const RatedMove& rated) {
          return kills_conceded(moves.front().value, rated.value) > 0;
        })) {
      lines.back() +=
          position.to_move == Side::goats ? "  ?: it costs a goat." : "  ?: it lets a goat go.";
    }
  }
  return lines;
}

}  // namespace

std::string count_goats(const Game& game, const Position& position) {
  return game.has_piles() ? fmt::format("{} on the board", position.goats_on_board())
                          : fmt::format("{} in the shed", position.shed);
}

std::string draw_diagram(const Game& game, const Position& position,
                         std::span<const RatedMove> moves, const std::string& caption) {
  std::vector<std::string> lines = caption_lines(game, position, moves);
  if (!caption.empty()) {
    lines.insert(lines.begin(), caption);
  }
  return draw_position(game, position, moves, lines);
}

std::string draw_position(const Game& game, const Position& position,
                          std::span<const RatedMove> moves, std::span<const std::string> lines,
                          std::span<const DrawnMove> drawn) {
  const std::vector<Spot> spots = lay_out_page(game.board());
  Spot size;
  for (const Spot spot : spots) {
    size = {std::max(size.real(), spot.real()), std::max(size.imag(), spot.imag())};
  }
  std::size_t longest = 0;
  for (const std::string& line : lines) {
    longest = std::max(longest, line.size());
  }
  const double width = std::max(size.real() + 2 * page_margin, static_cast<double>(longest) * 8.2);
  const double height =
      size.imag() + 2 * page_margin + caption_height * static_cast<double>(lines.size()) + 8;

  std::string svg = fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" "
      "width=\"{0:.0f}\" height=\"{1:.0f}\" viewBox=\"0 0 {0:.0f} {1:.0f}\" role=\"img\" "
      "font-family=\"sans-serif\" text-anchor=\"middle\">\n"
      "<title>{2}: {3}</title>\n"
      "<defs>\n<g id=\"tiger\">{4}</g>\n<g id=\"goat\">{5}</g>\n</defs>\n"
      "<rect width=\"{0:.0f}\" height=\"{1:.0f}\" rx=\"12\" fill=\"#f6ead0\"/>\n"
      "<g transform=\"translate({6:.1f} {7})\">\n",
      width, height, as_xml(game.name()), format_position(game, position), tiger_shape, goat_shape,
      (width - size.real()) / 2, page_margin);
  svg += svg_board(game.board(), spots);
  svg += svg_pieces(position.tigers, "tiger", spots);
  svg += svg_pieces(position.goats - position.piles.points(), "goat", spots);
  for (const Point point : position.piles.points()) {
    svg += svg_pile(spots[index_of(point)], position.height(point));
  }
  for (const DrawnMove& each : drawn) {
    svg += svg_move(each, spots);
  }
  for (const RatedMove& rated : moves) {
    svg += svg_value(rated, moves.front().value, spots);
  }
  Spot at(size.real() / 2, size.imag() + page_margin + 8);
  for (const std::string& line : lines) {
    svg += svg_text(at, 14, "#3b2410", line);
    at += Spot(0, caption_height);
  }
  return svg + "</g>\n</svg>\n";
}

}  // namespace bagh
